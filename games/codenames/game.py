"""A game with its secrets, and the views through which they get out."""

from dataclasses import dataclass, replace
from typing import Any

from games.codenames.board import Board, Clue, Identity, Team

Key = tuple[Identity, ...]


@dataclass(frozen=True)
class Proposal:
    """A clue that waits for the other spymaster."""

    clue: Clue
    meant: tuple[int, ...]


@dataclass(frozen=True)
class Game:
    board: Board
    key: Key
    meant: tuple[tuple[int, ...], ...] = ()  # For each clue given, the cards it was for.
    proposal: Proposal | None = None
    proposals: int = 0  # Numbers them, so that a late answer cannot allow a newer word.

    def with_board(self, **changes: Any) -> "Game":
        return replace(self, board=replace(self.board, **changes))

    def with_turn(self, **changes: Any) -> "Game":
        *earlier, turn = self.board.turns
        return self.with_board(turns=(*earlier, replace(turn, **changes)))


@dataclass(frozen=True)
class Debrief:
    """What everyone sees once the game is over."""

    board: Board
    key: Key
    meant: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Question:
    number: int
    word: str


@dataclass(frozen=True)
class Briefing:
    """What a spymaster sees."""

    board: Board
    key: Key
    team: Team
    question: Question | None = None  # From the other spymaster.

    @property
    def targets(self) -> list[int]:
        return [card for card in self.board.uncovered if self.key[card - 1] is self.team.agent]


def view(game: Game) -> Board | Debrief:
    return Debrief(game.board, game.key, game.meant) if game.board.outcome else game.board


def briefing(game: Game, team: Team) -> Briefing:
    if game.proposal and team is not game.board.turn.team:
        return Briefing(
            game.board, game.key, team, Question(game.proposals, game.proposal.clue.word)
        )
    return Briefing(game.board, game.key, team)
