"""A player's turns in a finished game, each judged by what they knew when it began."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.codinca import coach
from games.codinca.altar import Element
from games.codinca.game import Board, Game, Hand, Turn, hand


class ReviewedTurn(NamedTuple):
    """A turn as it began and as it was played, and how a key could have been laid if none was."""

    board: Board
    hand: Hand
    played: Turn
    missed: coach.Way | None


def turns(course: Iterable[tuple[Game, Element | None]]) -> Iterator[ReviewedTurn]:
    """Review a player's turns, given each state of the game with the element that they held."""
    began: Game | None = None
    for game, held in course:
        for played in game.board.finished:
            if began and played.number == began.board.turn.number:
                yield _reviewed(began, played)
                began = None
        # A turn that changes hands goes into the review of whoever finishes it.
        on_turn = held is game.board.turn.element and not game.board.over
        began = (began or game) if on_turn else None


def _reviewed(began: Game, played: Turn) -> ReviewedTurn:
    board, own = began.board, hand(began, played.element)
    ghosts = board.players[played.element].ghosts
    missed = None if played.laid else coach.way_to_a_key(board, own, ghosts)
    return ReviewedTurn(board, own, played, missed)
