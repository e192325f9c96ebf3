"""What a game must provide to have a daily puzzle."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from games.rules import M, S, V

Z = TypeVar("Z")  # A day's puzzle. `S` is one player's state in it, and `V` what they may see.


class Score(NamedTuple):
    """The result of an attempt. Fewer steps rank first, and then fewer misses."""

    solved: bool
    steps: int
    misses: int


class PuzzleRules(ABC, Generic[Z, S, M, V]):
    """A puzzle for one player, as pure functions that raise a `Refusal` for a wrong move."""

    game: ClassVar[str]

    @abstractmethod
    def deal(self, weekday: int, rng: Random) -> Z:
        """Make the puzzle for a day of the week, where Monday is 0."""

    @abstractmethod
    def begin(self, puzzle: Z, language: str) -> S:
        """Start an attempt."""

    @abstractmethod
    def apply(self, puzzle: Z, state: S, move: M) -> S:
        """Return the state after a move."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """Return a number whose change outdates the old buttons."""

    @abstractmethod
    def view(self, state: S) -> V:
        """Return what the player may see."""

    @abstractmethod
    def score(self, state: S) -> Score | None:
        """Return the result, once the attempt is over."""

    def counts(self, before: S, after: S) -> bool:
        """Say whether a move did more than could be repeated without end, as a mark can."""
        return True
