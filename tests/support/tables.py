"""Matches advanced by hand, without a database."""

from random import Random

from games.codenames.rules import Codenames
from games.codinca.rules import Codinca
from matches.model import computers, deadlines, flow
from matches.model.requests import SCHEDULER, Actor, Begin, Entry, Join, Open, Play, Wake
from matches.model.table import Setup

CODENAMES, CODINCA = Codenames(), Codinca()
HOST, SECOND, THIRD, FOURTH, ONLOOKER = (Actor(player) for player in range(1, 6))
MODERATOR = Actor(6, moderator=True)


class Sitting:
    def __init__(self, rules, players=1, timer=0, **options):
        self.rules, self.match, self.now, self.log = rules, None, 1000.0, []
        self.do(HOST, Open(1, 1, Setup("en", timer, options)))
        for player in range(2, players + 1):
            self.do(Actor(player), Join())

    @property
    def table(self):
        return self.match.table

    @property
    def on_turn(self):
        return Actor(self.match.public().waiting[0])

    def do(self, actor, request, seed=1):
        entry = Entry(actor, request, self.now, seed)
        self.match = flow.advance(self.rules, self.match, entry)
        self.log.append(entry)

    def wait(self, seconds):
        """Let time pass, and every deadline in it fire."""
        until = self.now + seconds
        while (deadline := deadlines.next_deadline(self.table)) and deadline <= until:
            self.now = deadline
            if deadlines.is_computers_move(self.table, self.now):
                actor, turn = computers.on_move(self.match)
                self.do(actor, Play(self.rules.think(turn, Random(len(self.log)))))
            else:
                self.do(SCHEDULER, Wake())
        self.now = until


def dealt(rules, players, timer=0, **options):
    sitting = Sitting(rules, players, timer, **options)
    sitting.do(HOST, Begin())
    return sitting
