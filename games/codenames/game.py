"""A game with its secrets, and the views of it that players are shown."""

from dataclasses import dataclass, replace
from typing import Any

from games.codenames.board import Board, Clue, Identity, Team

Key = tuple[Identity, ...]


@dataclass(frozen=True)
class Proposal:
    """A clue that waits for the other spymaster's approval."""

    clue: Clue
    meant: tuple[int, ...]


@dataclass(frozen=True)
class Game:
    """The whole state of a game: the board, the key and the other secrets."""

    board: Board
    key: Key
    back: Key | None = None  # In Duet, orange sees the key and violet its back.
    meant: tuple[tuple[int, ...], ...] = ()  # For each clue given, the cards it was for.
    proposal: Proposal | None = None
    proposals: int = 0  # Numbers them, so that a late answer cannot allow a newer word.

    def face(self, team: Team) -> Key:
        """Return the key as this team sees it; in Duet, each side has its own face."""
        return self.back if self.back and team is Team.VIOLET else self.key

    def targets(self, team: Team) -> list[int]:
        """List the cards that this team still has to give clues for."""
        agent = self.board.agent_of(team)
        return [card for card in self.board.uncovered if self.face(team)[card - 1] is agent]

    def with_board(self, **changes: Any) -> "Game":
        """Return a copy with these fields of the board changed."""
        return replace(self, board=replace(self.board, **changes))

    def with_turn(self, **changes: Any) -> "Game":
        """Return a copy with these fields of the current turn changed."""
        *earlier, turn = self.board.turns
        return self.with_board(turns=(*earlier, replace(turn, **changes)))


@dataclass(frozen=True)
class RevealedBoard:
    """The board with its key and the cards that each clue was for, as shown after the game."""

    board: Board
    key: Key
    back: Key | None
    meant: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Question:
    """A clue word that the other spymaster asks to have approved.

    `number` counts the game's questions; it is not the clue's number.
    """

    number: int
    word: str


@dataclass(frozen=True)
class KeyCard:
    """The secret view of a spymaster, or of a side in Duet."""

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
