"""What a game must provide to be hosted."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from games.refusal import Illegal

# The five types that a game brings, always in this order. Shared code is generic in them, so
# mypy refuses another game's move, or a state where only a view may go.
P = TypeVar("P")  # A place at the table, such as orange spymaster or fire.
S = TypeVar("S")  # The state of play, secrets included.
M = TypeVar("M")  # A move.
V = TypeVar("V")  # The view: what everyone may see of the state.
X = TypeVar("X")  # A secret: what only one place may see.


class Reason(Enum):
    """Why the default seating refuses a player."""

    NO_FREE_SEAT = auto()


class Level(StrEnum):
    """How well a computer plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def is_computer(player: int) -> bool:
    """Tell a match's computers, whose ids count down from -1, from people's Discord ids."""
    return player < 0


@dataclass(frozen=True)
class Seat(Generic[P]):
    """A player in a place."""

    player: int
    place: P
    chosen: bool = False  # The player asked for this very place.


Seats = tuple[Seat[P], ...]
Choices = Mapping[str, str]  # The value of each option that was chosen, and the language.


@dataclass(frozen=True)
class Status(Generic[P]):
    """Whose turn it is."""

    turn: int  # From 1. A new number restarts the timer and outdates the old buttons.
    to_act: tuple[P, ...]  # Empty once the game is over.
    sides: int  # This many time-outs in a row are a full round.
    timed: bool = True


@dataclass(frozen=True)
class ComputerTurn(Generic[P, V, X]):
    """All that a computer is told when it must move: what a person in its place would see."""

    view: V
    secret: X | None
    place: P
    level: Level
    advising: bool = False  # A person shares the place, and so makes the moves.


class PickedCards(NamedTuple):
    """The cards for one game, from a deck that a channel works through game after game."""

    cards: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()  # What the channel should remember for its next game.
    stand_ins: int = 0  # How many of the cards make up for too few of the chosen kind.
    options: tuple[tuple[str, str], ...] = ()  # Settled with them, such as a group's mission.


class Result(Enum):
    """How a game ended for one player."""

    WIN = auto()
    LOSS = auto()
    TIE = auto()


class PlayerResult(NamedTuple):
    """What a finished game adds to one player's statistics."""

    player: int
    role: str
    result: Result
    side: str = ""  # Those who share one are rated as a team. Without one, a player is not rated.
    score: int | None = None  # Of a game that all play together, which ranks them as a group.


class Rules(ABC, Generic[P, S, M, V, X]):
    """A game as pure functions over frozen states, which raise a `Refusal` for what is not allowed.

    The defaults suit a game with one player in each place, no secrets and no computer player.
    """

    name: ClassVar[str]
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # The first value is the default.
    # The options with which two strangers play it. None: they cannot.
    for_strangers: ClassVar[Choices | None] = None
    uses_language: ClassVar[bool] = False  # Its players must understand each other's words.

    def accepts(self, option: str, value: str) -> bool:
        """Say whether a host may give an option this value."""
        return value in self.options.get(option, ())

    # Seats.

    @abstractmethod
    def places(self, options: Choices) -> Sequence[P]:
        """List the places at the table."""

    def choose_place(
        self,
        options: Choices,
        player: int,
        among: Sequence[P],
        seats: Seats[P],
        past: Seats[P],
        state: S | None,
    ) -> P:
        """Choose where to seat a player who would take any place `among` these, or any at all.

        `seats` are the other players', and `past` all that were held since the deal.
        """
        for place in self.vacancies(options, seats, dealt=state is not None):
            if place in among or not among:
                return place
        raise Illegal(Reason.NO_FREE_SEAT)

    def vacancies(self, options: Choices, seats: Seats[P], *, dealt: bool) -> tuple[P, ...]:
        """List the places that must be filled before play can begin or go on."""
        taken = [seat.place for seat in seats]
        return tuple(place for place in self.places(options) if place not in taken)

    def arrange(self, options: Choices, seats: Seats[P]) -> Seats[P]:
        """Tidy the lobby's seats after someone came or went, or an option changed."""
        return seats

    def shuffle(
        self, options: Choices, seats: Seats[P], rng: Random, ratings: Mapping[int, float]
    ) -> Seats[P]:
        """Give the players new places at random, in teams that are even by their `ratings`."""
        return seats

    def rotate(self, options: Choices, seats: Seats[P]) -> Seats[P]:
        """Give the players their places for a rematch."""
        return seats

    def next_options(self, options: Choices, state: S) -> Choices:
        """Return the options with which the lobby after this game opens."""
        return options

    # Play.

    @abstractmethod
    def deal(self, options: Choices, seats: Seats[P], cards: Sequence[str], rng: Random) -> S:
        """Make the first state, with the `cards` that the game's storage picked, if any."""

    @abstractmethod
    def apply(self, state: S, seat: Seat[P], move: M) -> S:
        """Return the state after a move, which must record the move for the board to report it."""

    @abstractmethod
    def time_out(self, state: S) -> S:
        """Return the state after the turn timer has run out."""

    def unseat(self, state: S, seat: Seat[P], *, succeeded: bool) -> S:
        """Return the state after a player has left a place, which another takes if `succeeded`."""
        return state

    def stop(self, state: S) -> S:
        """Return the state after the game was stopped before its end."""
        return state

    @abstractmethod
    def status(self, state: S) -> Status[P]:
        """Say whose turn it is."""

    @abstractmethod
    def results(self, state: S, seats: Seats[P], past: Seats[P]) -> list[PlayerResult]:
        """Say who won, lost or tied a game that was played to its end."""

    @abstractmethod
    def view(self, state: S) -> V:
        """Return what everyone may see."""

    def secret(self, state: S, place: P) -> X | None:
        """Return what only this place may see, if anything."""
        return None

    # The computer player.

    @property
    def has_computer(self) -> bool:
        """Whether the game implements `think`."""
        return type(self).think is not Rules.think

    def think(self, turn: ComputerTurn[P, V, X], rng: Random) -> M:
        """Choose a computer's next move; this may be slow, as it runs off the event loop."""
        raise NotImplementedError

    def moves_before_people(self, view: V, *, advising: bool) -> bool:
        """Say whether a computer acts although a person could, in its own place or in another."""
        return False
