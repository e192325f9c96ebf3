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
    back: Key | None = None  # In Duet, orange sees the key and violet its back.
    meant: tuple[tuple[int, ...], ...] = ()  # For each clue given, the cards it was for.
    proposal: Proposal | None = None
    proposals: int = 0  # Numbers them, so that a late answer cannot allow a newer word.

    def face(self, team: Team) -> Key:
        return self.back if self.back and team is Team.VIOLET else self.key

    def targets(self, team: Team) -> list[int]:
        """The cards that this team gives its clues for."""
        agent = self.board.agent_of(team)
        return [card for card in self.board.uncovered if self.face(team)[card - 1] is agent]

    def with_board(self, **changes: Any) -> "Game":
        return replace(self, board=replace(self.board, **changes))

    def with_turn(self, **changes: Any) -> "Game":
        *earlier, turn = self.board.turns
        return self.with_board(turns=(*earlier, replace(turn, **changes)))


@dataclass(frozen=True)
class RevealedBoard:
    """What everyone sees once the game is over."""

    board: Board
    key: Key
    back: Key | None
    meant: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Question:
    number: int
    word: str


@dataclass(frozen=True)
class KeyCard:
    """What a spymaster sees, or a side in Duet."""

    board: Board
    key: Key
    team: Team
    targets: tuple[int, ...]
    question: Question | None  # From the other spymaster.


View = Board | RevealedBoard


def view(game: Game) -> View:
    return (
        RevealedBoard(game.board, game.key, game.back, game.meant)
        if game.board.outcome
        else game.board
    )


def key_card(game: Game, team: Team) -> KeyCard:
    question = None
    if game.proposal and team is not game.board.turn.team:
        question = Question(game.proposals, game.proposal.clue.word)
    return KeyCard(game.board, game.face(team), team, tuple(game.targets(team)), question)
