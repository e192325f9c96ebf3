"""The questions that team play and Duet answer differently. Each is a module."""

from typing import Protocol

from games.codenames import duet, teams
from games.codenames.board import Board, Clue, Ending, Identity, Outcome, Team, Turn
from games.codenames.game import Game
from games.codenames.seating import Place


class Mode(Protocol):
    def givers(self, board: Board) -> tuple[Place, ...]: ...

    def reviewers(self, board: Board) -> tuple[Place, ...]:
        """Who decides on a doubtful clue. If nobody does, its giver confirms it."""

    def guessers(self, board: Board) -> tuple[Place, ...]: ...

    def guesses_allowed(self, clue: Clue) -> int | None: ...

    def identify(self, game: Game, guessers: Team, card: int) -> Identity: ...

    def finished(self, game: Game) -> tuple[Team, ...]:
        """The sides that have nothing left to give clues for."""

    def outcome(self, board: Board) -> Outcome | None:
        """Whether the latest guess decided the game."""

    def ending(self, board: Board) -> Ending | None:
        """Whether the latest guess ended the turn."""

    def next_turn(self, board: Board) -> Turn: ...


def mode(board: Board) -> Mode:
    if board.duet:
        return duet
    return teams
