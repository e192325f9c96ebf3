"""What differs between a team game and a Duet. The modules `teams` and `duet` implement it."""

from typing import Protocol

from games.codenames import duet, teams
from games.codenames.board import Board, Clue, Ending, Identity, Outcome, Team, Turn
from games.codenames.game import Game
from games.codenames.seating import Place


class Mode(Protocol):
    """The rules in which a team game and a Duet differ."""

    def givers(self, board: Board) -> tuple[Place, ...]:
        """Return the places that may give this turn's clue."""

    def reviewers(self, board: Board) -> tuple[Place, ...]:
        """Return the places that decide on a doubtful clue. With none, its giver confirms it."""

    def guessers(self, board: Board) -> tuple[Place, ...]:
        """Return the places that guess in this turn."""

    def guesses_allowed(self, clue: Clue) -> int | None:
        """Return how many guesses a clue allows, or None if there is no limit."""

    def identify(self, game: Game, guessers: Team, card: int) -> Identity:
        """Return who is behind a card when this team or side guesses it."""

    def finished(self, game: Game) -> tuple[Team, ...]:
        """Return the sides that have nothing left to give clues for."""

    def outcome(self, board: Board) -> Outcome | None:
        """Return how the latest guess decided the game, or None if it goes on."""

    def ending(self, board: Board) -> Ending | None:
        """Return why the latest guess ended the turn, or None if it goes on."""

    def next_turn(self, board: Board) -> Turn:
        """Return the turn that follows the current one."""


def mode(board: Board) -> Mode:
    if board.duet:
        return duet
    return teams
