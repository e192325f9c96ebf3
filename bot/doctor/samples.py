"""One of each kind of message that the bot sends, from made-up games."""

from collections.abc import AsyncIterator
from random import Random

from cogs.codenames import companion
from cogs.keycard.help import help_message
from cogs.keycard.operator import Operator
from cogs.keycard.settings import ServerSettings
from cogs.match.actions import more_panel
from cogs.match.board import Reader, board_message
from cogs.match.cog import AnyGameCog
from cogs.match.computers import computers_panel
from cogs.match.lobby import lobby_message, options_panel
from cogs.ui.language import language
from cogs.ui.message import Message
from games.codenames.options import SMALL
from games.codenames.teams import make_key
from games.rules import ComputerTurn, Level
from matches.games import AnyMatch, AnyRules
from matches.model import flow
from matches.model.requests import Actor, Begin, Entry, Join, Open, Play
from matches.model.table import Setup
from matches.services import Services

_HOST = Actor(1)


def lobby(rules: AnyRules) -> AnyMatch:
    """Make a lobby with all the players that it needs."""
    match = flow.advance(rules, None, Entry(_HOST, Open(1, 1, Setup("en")), 0))
    while match.vacancies:
        match = flow.advance(rules, match, Entry(Actor(len(match.table.seats) + 1), Join(), 0))
    return match


def dealt(rules: AnyRules) -> AnyMatch:
    """Make a game that has just been dealt."""
    return flow.advance(rules, lobby(rules), Entry(_HOST, Begin(), 0))


def _after_a_move(match: AnyMatch) -> AnyMatch:
    player = match.waiting[0]
    turn = ComputerTurn(
        match.public().view, match.secret(player), match.seat_of(player).place, Level.EASY
    )
    move = Play(match.rules.think(turn, Random(0)))
    return flow.advance(match.rules, match, Entry(Actor(player), move, 0))


async def samples(
    games: list[AnyGameCog], services: Services, operator: Operator
) -> AsyncIterator[tuple[str, Message]]:
    """Yield each message with its name. Their buttons belong to no match."""
    _ = language("en")
    for game in games:
        presenter, rules = game.presenter, game.presenter.rules
        waiting, match = lobby(rules).public(), dealt(rules)
        yield f"{rules.name} lobby", lobby_message(presenter, waiting)
        yield f"{rules.name} options", await options_panel(presenter, waiting, services, _)
        if rules.has_computer:
            yield f"{rules.name} computers", computers_panel(presenter, waiting, Level.NORMAL, _)
            match = _after_a_move(match)  # In Codenames, that brings the grid of buttons.
        yield f"{rules.name} board", board_message(presenter, match.public())
        yield f"{rules.name} more", more_panel(presenter, match.public(), _HOST.id, _)
        yield f"{rules.name} rules", presenter.lesson({}, _)
        if presenter.secrets:
            reader = Reader(_HOST.id, match.secret(_HOST.id), panel=True)
            yield f"{rules.name} secret", board_message(presenter, match.public(), reader)
    yield "key for a real table", companion.key_panel(make_key(SMALL, Random(0)), _)
    yield "settings", await ServerSettings("keycard", games).panel(services, 0, _)
    yield "help", help_message(games, operator, _, on_server=True)
