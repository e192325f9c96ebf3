"""What a game must provide to be hosted."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

P = TypeVar("P")
S = TypeVar("S")
M = TypeVar("M")
V = TypeVar("V")
X = TypeVar("X")


class Level(StrEnum):
    """How well a computer plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def is_computer(player: int) -> bool:
    """People have their Discord ids. The computers of a match count down from -1."""
    return player < 0


@dataclass(frozen=True)
class Seat(Generic[P]):
    """A player in a place, such as orange spymaster or fire."""

    player: int
    place: P
    chosen: bool = False  # The player asked for this very place.


Seats = tuple[Seat[P], ...]
Choices = Mapping[str, str]  # The value of each option that was chosen, and the language.


def pack_names(options: Choices) -> tuple[str, ...]:
    return tuple(filter(None, options.get("pack", "").split(",")))


@dataclass(frozen=True)
class Status(Generic[P]):
    turn: int  # From 1. A new number restarts the timer and outdates the old buttons.
    to_act: tuple[P, ...]  # Empty once the game is over.
    sides: int  # This many time-outs in a row are a full round.
    timed: bool = True


@dataclass(frozen=True)
class ComputerTurn(Generic[P, V, X]):
    """All that a computer is told: what a person in its place would see."""

    view: V
    secret: X | None
    place: P
    level: Level
    advising: bool = False  # A person shares the place, and so makes the moves.


class PickedCards(NamedTuple):
    cards: tuple[str, ...]
    seen: tuple[str, ...]  # What the channel should remember for its next game.
    stand_ins: int = 0  # Built-in cards that made up for packs that were too small.


class Result(NamedTuple):
    player: int
    role: str
    won: bool


class Rules(ABC, Generic[P, S, M, V, X]):
    """Pure functions over frozen states. What is not allowed raises a `Refusal`."""

    name: ClassVar[str]
    place_type: ClassVar[Any]
    state_type: ClassVar[Any]
    move_type: ClassVar[Any]
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # The first value is the default.
    takes_packs: ClassVar[bool] = False  # Their names are the option `pack`, comma-separated.

    @abstractmethod
    def place(
        self,
        options: Choices,
        player: int,
        among: Sequence[P],
        seats: Seats[P],
        past: Seats[P],
        state: S | None,
    ) -> P:
        """Where to seat a player who would take any place `among` these, or any at all.

        `seats` are the other players', and `past` all that were held since the deal.
        """

    @abstractmethod
    def vacancies(self, options: Choices, seats: Seats[P], *, dealt: bool) -> tuple[P, ...]:
        """The places that must be filled before play can begin or go on."""

    def arrange(self, options: Choices, seats: Seats[P]) -> Seats[P]:
        """Tidy the lobby after someone came or went, or an option changed."""
        return seats

    def shuffle(self, options: Choices, seats: Seats[P], rng: Random) -> Seats[P]:
        return seats

    def rotate(self, options: Choices, seats: Seats[P]) -> Seats[P]:
        """The seats for a rematch."""
        return seats

    def draw(
        self, options: Choices, own_cards: Sequence[str], seen: Sequence[str], rng: Random
    ) -> PickedCards:
        """Take cards from a deck that lasts from game to game. `own_cards` is the server's own."""
        return PickedCards((), ())

    @abstractmethod
    def deal(self, options: Choices, seats: Seats[P], cards: Sequence[str], rng: Random) -> S: ...

    @abstractmethod
    def apply(self, state: S, seat: Seat[P], move: M) -> S:
        """The next state. It records what happened, so a board can be told after a restart."""

    @abstractmethod
    def unseat(self, state: S, seat: Seat[P], *, succeeded: bool) -> S:
        """A player gives up their place, which someone else takes if `succeeded`."""

    @abstractmethod
    def time_out(self, state: S) -> S: ...

    @abstractmethod
    def stop(self, state: S) -> S:
        """End the game without a winner."""

    @abstractmethod
    def status(self, state: S) -> Status[P]: ...

    @abstractmethod
    def results(self, state: S, seats: Seats[P], past: Seats[P]) -> list[Result]:
        """Who won and who lost a game that was played to its end."""

    @abstractmethod
    def view(self, state: S) -> V:
        """What everyone may see."""

    @abstractmethod
    def secret(self, state: S, place: P) -> X | None:
        """What only this place may see."""

    def speaks_first(self, view: V, *, advising: bool) -> bool:
        """Whether a computer acts although a person could, in its own place or in another."""
        return False

    @abstractmethod
    def think(self, turn: ComputerTurn[P, V, X], rng: Random) -> M:
        """A computer's next move. It can be slow, so it is called off the event loop."""


AnyRules = Rules[Any, Any, Any, Any, Any]
