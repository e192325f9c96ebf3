"""The public side of a match, whichever game it is. Times are seconds since the epoch."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Generic

from games.rules import Choices, Level, P, Seat, Seats, is_computer, pack_names


@dataclass(frozen=True)
class Setup:
    language: str
    timer: int = 0  # Seconds a turn; 0 is no timer.
    options: Mapping[str, str] = field(default_factory=dict)  # The game's own.

    @property
    def choices(self) -> Choices:
        return {**self.options, "language": self.language}

    @property
    def packs(self) -> tuple[str, ...]:
        return pack_names(self.options)


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    ENDED = auto()


class Event(StrEnum):
    OPENED = auto()
    JOINED = auto()
    FILLED = auto()
    LEFT = auto()
    CONFIGURED = auto()
    SHUFFLED = auto()
    DEALT = auto()
    MOVED = auto()
    TIMED_OUT = auto()
    PAUSED = auto()
    DOZED_OFF = auto()
    RESUMED = auto()
    SUMMONED = auto()
    ANSWERED = auto()
    REPLACED = auto()
    STOP_PROPOSED = auto()
    STOPPED = auto()
    REMINDED = auto()
    EXPIRED = auto()


@dataclass(frozen=True)
class News:
    """The latest thing that happened."""

    event: Event
    player: int | None = None
    other: int | None = None


@dataclass(frozen=True)
class Countdown:
    seconds: float  # What was left when it last started or stopped.
    ends_at: float | None = None  # None while it waits.


@dataclass(frozen=True)
class Summons:
    """A player will be replaced unless they answer in time."""

    player: int
    successor: int | None
    until: float
    computer: Level | None = None  # Takes over in place of a successor.

    def without(self, successor: int) -> "Summons":
        return replace(self, successor=None) if self.successor == successor else self


@dataclass(frozen=True)
class Vote:
    player: int
    until: float


@dataclass(frozen=True)
class Table(Generic[P]):
    server: int
    channel: int
    host: int
    setup: Setup
    news: News
    changed_at: float
    active_at: float  # When a person last did something that keeps the game alive.
    phase: Phase = Phase.LOBBY
    seats: tuple[Seat[P], ...] = ()
    past: tuple[Seat[P], ...] = ()  # Every seat held since the deal, the latest last.
    languages: Mapping[int, str] = field(default_factory=dict)  # For each player's DMs.
    stand_ins: int = 0  # Built-in cards dealt because the packs were too small.
    cue: int = 0  # Goes up whenever the board must be posted afresh to be noticed.
    called: tuple[int, ...] = ()  # Who that post pings.
    countdown: Countdown | None = None
    time_outs: int = 0  # In a row.
    paused: bool = False
    slow_turns: int = 0  # For this many more turns it counts as a slow game.
    reminded: bool = False
    summonses: tuple[Summons, ...] = ()
    stop_vote: Vote | None = None
    levels: Mapping[int, Level] = field(default_factory=dict)  # Of the computers.
    computer_moves_at: float | None = None
    computer_has_moved: bool = False

    @property
    def slow(self) -> bool:
        return self.slow_turns > 0

    @property
    def people(self) -> list[int]:
        return [seat.player for seat in self.seats if not is_computer(seat.player)]

    @property
    def computers(self) -> list[Seat[P]]:
        return [seat for seat in self.seats if is_computer(seat.player)]

    def seat(self, player: int) -> Seat[P] | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def others(self, player: int) -> Seats[P]:
        return tuple(seat for seat in self.seats if seat.player != player)

    def players(self, *places: P) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.seats if seat.place in places)

    def has_person(self, place: P) -> bool:
        return not all(map(is_computer, self.players(place)))

    def summoned(self, player: int) -> bool:
        return any(summons.player == player for summons in self.summonses)
