"""Codenames positions written as one string."""

from games.codenames import play
from games.codenames.board import TEAM_IDENTITIES, Board, Grid, Identity, Team, Turn
from games.codenames.cards import word_card
from games.codenames.deck import pictures
from games.codenames.game import Game
from games.codenames.moves import GiveClue
from games.codenames.seating import PLACES, SIDES
from games.rules import Seat

ORANGE, VIOLET = Team
ORANGE_SPYMASTER, VIOLET_SPYMASTER, ORANGE_OPERATIVE, VIOLET_OPERATIVE = SEATS = tuple(
    Seat(player, place) for player, place in enumerate(PLACES, 1)
)
ORANGE_SIDE, VIOLET_SIDE = PARTNERS = tuple(Seat(n, side) for n, side in enumerate(SIDES, 1))

# Orange has 1 to 8, violet 9 to 15, the bystanders 16 to 19 and the assassin 20.
KEY = "o o o o o / o o o v v / v v v v v / b b b b a"


_LETTERS = {identity[0]: identity for identity in TEAM_IDENTITIES} | {"g": Identity.AGENT}


def _key(text):
    return tuple(_LETTERS[letter] for letter in text.replace("/", " ").split())


def position(key=KEY, *, turn=ORANGE, clue=None, relaxed=False, words="", language="en"):
    """The first cards are the `words`, and the others pictures."""
    key, cards = _key(key), (*map(word_card, filter(None, words.split(","))), *pictures())
    agents = {team.agent: key.count(team.agent) for team in Team}
    game = Game(Board(Grid(5, 4), cards[:20], agents, relaxed, language, (Turn(turn),)), key)
    return after(game, GiveClue(*clue)) if clue else game


def duet_position(turns=9):
    """The key's table in order. For orange and for violet, the cards are:

    1-3 agent, agent      4-8 agent, bystander          9 agent, assassin
    10-14 bystander, agent   15-21 bystander, bystander   22 bystander, assassin
    23 assassin, agent    24 assassin, bystander        25 assassin, assassin
    """
    orange = _key("g g g g g / g g g g b / b b b b b / b b b b b / b b a a a")
    violet = _key("g g g b b / b b b a g / g g g g b / b b b b b / b a g b a")
    cards, agents = tuple(pictures())[:25], {Identity.AGENT: 15}
    return Game(
        Board(Grid(5, 5), cards, agents, False, "en", (Turn(ORANGE),), turns), orange, violet
    )


def after(game, *moves, by=None):
    """Each move is made by whoever is to act, unless `by` names a seat."""
    for move in moves:
        seat = by or next(s for s in (*SEATS, *PARTNERS) if s.place in play.to_act(game.board))
        game = play.apply(game, seat, move)
    return game


def uncovered(game, identity):
    return [card for card in game.board.uncovered if game.key[card - 1] is identity]
