"""The public side of a match, whichever game it is. Times are seconds since the epoch."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Generic, NamedTuple

from games.rules import Choices, Level, P, Seat, Seats, is_computer


@dataclass(frozen=True)
class Setup:
    """What the host chose for a match."""

    language: str
    timer: int = 0  # Seconds a turn; 0 is no timer.
    options: Mapping[str, str] = field(default_factory=dict)  # The game's own.
    defaults: Mapping[str, str] | None = None  # The server's when it opened, to notice a change.

    @property
    def choices(self) -> Choices:
        """The options and the language, as the rules take them."""
        return {**self.options, "language": self.language}


class Phase(StrEnum):
    """How far a match has come."""

    LOBBY = auto()
    PLAYING = auto()
    ENDED = auto()


class Event(StrEnum):
    """What can happen to a match. The values are stored."""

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
    PAUSED_ITSELF = "dozed_off"
    RESUMED = auto()
    SUMMONED = auto()
    ANSWERED = auto()
    REPLACED = auto()
    STOP_PROPOSED = auto()
    STOPPED = auto()
    REMINDED = auto()
    EXPIRED = auto()
    OVERDUE = auto()
    FORGOTTEN = auto()


@dataclass(frozen=True)
class News:
    """The latest thing that happened."""

    event: Event
    player: int | None = None
    other: int | None = None


@dataclass(frozen=True)
class Countdown:
    """The turn timer."""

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
        """Return a copy that does not count on this player to take over."""
        return replace(self, successor=None) if self.successor == successor else self


@dataclass(frozen=True)
class Vote:
    """A player's wish, such as to stop, which waits for a second one."""

    player: int
    until: float


@dataclass(frozen=True)
class Strangers:
    """What only a game between strangers has."""

    due_at: float | None = None  # When the current turn should be over. None once one has gone.
    overdue: bool = False
    again: Vote | None = None  # To play again, after the end.


class Location(NamedTuple):
    """Where a board is shown."""

    server: int  # 0 outside servers.
    channel: int
    reader: int | None = None  # In the bot's DM with a player: that player, who alone sees it.


@dataclass(frozen=True)
class Table(Generic[P]):
    """Who sits where, with which options and timers. Its fields' names are stored."""

    server: int  # 0 outside servers.
    channel: int  # Strangers share none, and have a negative number in its place.
    host: int
    setup: Setup
    news: News
    changed_at: float
    active_at: float  # When a person last did something that keeps the game alive.
    phase: Phase = Phase.LOBBY
    seats: tuple[Seat[P], ...] = ()
    past: tuple[Seat[P], ...] = ()  # Every seat held since the deal, the latest last.
    languages: Mapping[int, str] = field(default_factory=dict)  # For each player's DMs.
    stand_ins: int = 0  # As in `PickedCards`.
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
    unseen_since: float | None = None  # No board can be shown, so clocks and computers wait.
    dms: Mapping[int, int] = field(default_factory=dict)  # By player, if it is played in their DM.
    strangers: Strangers | None = None
    sitting_out: tuple[int, ...] = ()  # Who has left since the end, and so is not in the next game.

    @property
    def locations(self) -> list[Location]:
        """Where its boards are. A player who leaves their own is shown that, and no more."""
        if not self.dms:
            return [Location(self.server, self.channel)]
        readers = (*self.people, self.news.player)
        return [Location(0, dm, player) for player, dm in self.dms.items() if player in readers]

    def is_shown_in(self, channel: int) -> bool:
        """Say whether it has a board in this channel."""
        return any(location.channel == channel for location in self.locations)

    @property
    def slow(self) -> bool:
        """Whether moves are expected to take hours, so that players get more time."""
        return self.slow_turns > 0 or self.strangers is not None

    @property
    def is_sign_up(self) -> bool:
        """Whether it is a lobby of several people, who may have joined for a later hour."""
        return self.phase is Phase.LOBBY and len(self.people) > 1

    @property
    def people(self) -> list[int]:
        """The seated players who are not computers."""
        return [seat.player for seat in self.seats if not is_computer(seat.player)]

    @property
    def computers(self) -> list[Seat[P]]:
        """The seats that computers hold."""
        return [seat for seat in self.seats if is_computer(seat.player)]

    def seat(self, player: int) -> Seat[P] | None:
        """Return the player's seat, if they have one."""
        return next((seat for seat in self.seats if seat.player == player), None)

    def seat_kept_for(self, player: int) -> Seat[P] | None:
        """Find the seat in which a computer has stood in for this player since they went."""
        held = [seat.place for seat in self.past if seat.player == player]
        if not held or is_computer(player) or self.seat(player) or self.has_person(held[-1]):
            return None
        people = [s.player for s in self.past if s.place == held[-1] and not is_computer(s.player)]
        stand_ins = (seat for seat in self.computers if seat.place == held[-1])
        return next(stand_ins, None) if people[-1] == player else None

    def others(self, player: int) -> Seats[P]:
        """Return all seats but this player's."""
        return tuple(seat for seat in self.seats if seat.player != player)

    def players(self, *places: P) -> tuple[int, ...]:
        """List the players in these places."""
        return tuple(seat.player for seat in self.seats if seat.place in places)

    def has_person(self, place: P) -> bool:
        """Say whether someone other than a computer sits in this place."""
        return not all(map(is_computer, self.players(place)))

    def summoned(self, player: int) -> bool:
        """Say whether this player must answer to keep their seat."""
        return any(summons.player == player for summons in self.summonses)
