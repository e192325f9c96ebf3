"""What a game must provide to be hosted."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

PlaceT = TypeVar("PlaceT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
SecretT = TypeVar("SecretT")


class Level(StrEnum):
    """How well a computer plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def is_computer(player: int) -> bool:
    """People have their Discord ids. The computers of a match count down from -1."""
    return player < 0


@dataclass(frozen=True)
class Seat(Generic[PlaceT]):
    """A player in a place, such as orange spymaster or fire."""

    player: int
    place: PlaceT
    chosen: bool = False  # The player asked for this very place.


Seats = tuple[Seat[PlaceT], ...]
Choices = Mapping[str, str]  # The value of each option that was chosen, and the language.


def pack_names(options: Choices) -> tuple[str, ...]:
    return tuple(filter(None, options.get("pack", "").split(",")))


@dataclass(frozen=True)
class Status(Generic[PlaceT]):
    turn: int  # From 1. A new number restarts the timer and outdates the old buttons.
    to_act: tuple[PlaceT, ...]  # Empty once the game is over.
    sides: int  # This many time-outs in a row are a full round.
    timed: bool = True


@dataclass(frozen=True)
class Outlook(Generic[PlaceT, ViewT, SecretT]):
    """All that a computer is told: what a person in its place would see."""

    view: ViewT
    secret: SecretT | None
    place: PlaceT
    level: Level
    advising: bool = False  # A person shares the place, and so makes the moves.


class Draw(NamedTuple):
    cards: tuple[str, ...]
    seen: tuple[str, ...]  # What the channel should remember for its next game.
    stand_ins: int = 0  # Built-in cards that made up for packs that were too small.


class Result(NamedTuple):
    player: int
    role: str
    won: bool


class Rules(ABC, Generic[PlaceT, StateT, MoveT, ViewT, SecretT]):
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
        among: Sequence[PlaceT],
        seats: Seats[PlaceT],
        past: Seats[PlaceT],
        state: StateT | None,
    ) -> PlaceT:
        """Where to seat a player who would take any place `among` these, or any at all.

        `seats` are the other players', and `past` all that were held since the deal.
        """

    @abstractmethod
    def vacancies(
        self, options: Choices, seats: Seats[PlaceT], *, dealt: bool
    ) -> tuple[PlaceT, ...]:
        """The places that must be filled before play can begin or go on."""

    def arrange(self, options: Choices, seats: Seats[PlaceT]) -> Seats[PlaceT]:
        """Tidy the lobby after someone came or went, or an option changed."""
        return seats

    def shuffle(self, options: Choices, seats: Seats[PlaceT], rng: Random) -> Seats[PlaceT]:
        return seats

    def rotate(self, options: Choices, seats: Seats[PlaceT]) -> Seats[PlaceT]:
        """The seats for a rematch."""
        return seats

    def draw(
        self, options: Choices, stock: Sequence[str], seen: Sequence[str], rng: Random
    ) -> Draw:
        """Take cards from a deck that lasts from game to game. `stock` is the server's own."""
        return Draw((), ())

    @abstractmethod
    def deal(
        self, options: Choices, seats: Seats[PlaceT], cards: Sequence[str], rng: Random
    ) -> StateT: ...

    @abstractmethod
    def apply(self, state: StateT, seat: Seat[PlaceT], move: MoveT) -> StateT:
        """The next state. It records what happened, so a board can be told after a restart."""

    @abstractmethod
    def unseat(self, state: StateT, seat: Seat[PlaceT], *, succeeded: bool) -> StateT:
        """A player gives up their place, which someone else takes if `succeeded`."""

    @abstractmethod
    def time_out(self, state: StateT) -> StateT: ...

    @abstractmethod
    def stop(self, state: StateT) -> StateT:
        """End the game without a winner."""

    @abstractmethod
    def status(self, state: StateT) -> Status[PlaceT]: ...

    @abstractmethod
    def results(self, state: StateT, seats: Seats[PlaceT], past: Seats[PlaceT]) -> list[Result]:
        """Who won and who lost a game that was played to its end."""

    @abstractmethod
    def view(self, state: StateT) -> ViewT:
        """What everyone may see."""

    @abstractmethod
    def secret(self, state: StateT, place: PlaceT) -> SecretT | None:
        """What only this place may see."""

    def speaks_first(self, view: ViewT, *, advising: bool) -> bool:
        """Whether a computer acts although a person could, in its own place or in another."""
        return False

    @abstractmethod
    def think(self, outlook: Outlook[PlaceT, ViewT, SecretT], rng: Random) -> MoveT:
        """A computer's next move. It can be slow, so it is called off the event loop."""


AnyRules = Rules[Any, Any, Any, Any, Any]
