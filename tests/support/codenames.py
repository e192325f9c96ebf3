"""Codenames positions written as one string."""

from games.codenames import play
from games.codenames.board import Board, Grid, Identity, Team, Turn
from games.codenames.deck import pictures
from games.codenames.game import Game
from games.codenames.moves import GiveClue
from games.codenames.seating import PLACES
from games.rules import Seat

ORANGE, VIOLET = Team
ORANGE_SPYMASTER, VIOLET_SPYMASTER, ORANGE_OPERATIVE, VIOLET_OPERATIVE = SEATS = tuple(
    Seat(player, place) for player, place in enumerate(PLACES, 1)
)

# Orange has 1 to 8, violet 9 to 15, the bystanders 16 to 19 and the assassin 20.
KEY = "o o o o o / o o o v v / v v v v v / b b b b a"


def position(key=KEY, *, turn=ORANGE, clue=None, relaxed=False):
    letters = {identity[0]: identity for identity in Identity}
    identities = tuple(letters[letter] for letter in key.replace("/", " ").split())
    agents = {team: identities.count(team.agent) for team in Team}
    board = Board(Grid(5, 4), tuple(pictures())[:20], agents, relaxed, (Turn(turn),))
    game = Game(board, identities)
    return after(game, GiveClue(*clue)) if clue else game


def after(game, *moves, by=None):
    """Each move is made by whoever is to act, unless `by` names a seat."""
    for move in moves:
        seat = by or SEATS[PLACES.index(play.to_act(game.board))]
        game = play.apply(game, seat, move)
    return game


def uncovered(game, identity):
    return [card for card in game.board.uncovered if game.key[card - 1] is identity]
