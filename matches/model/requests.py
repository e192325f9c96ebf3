"""What can be asked of a match, and by whom. `kind` tells requests apart in the stored log."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal

from games.rules import Level, M, P, Seat
from matches.model.table import Setup


@dataclass(frozen=True)
class Actor:
    id: int
    language: str = "en"
    moderator: bool = False


SCHEDULER = Actor(0)


@dataclass(frozen=True)
class Open(Generic[P]):
    server: int
    channel: int
    setup: Setup
    seats: tuple[Seat[P], ...] = ()  # Those of a rematch.
    languages: tuple[tuple[int, str], ...] = ()
    slow_turns: int = 0
    deal: bool = False
    levels: tuple[tuple[int, Level], ...] = ()
    kind: Literal["open"] = "open"


@dataclass(frozen=True)
class Join(Generic[P]):
    among: tuple[P, ...] = ()  # Empty: anywhere.
    kind: Literal["join"] = "join"


@dataclass(frozen=True)
class AddComputer(Generic[P]):
    level: Level = Level.NORMAL
    among: tuple[P, ...] = ()
    kind: Literal["computer"] = "computer"


@dataclass(frozen=True)
class Fill:
    """Computers take all the seats that play is waiting for."""

    kind: Literal["fill"] = "fill"


@dataclass(frozen=True)
class Leave:
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True)
class Replace:
    player: int
    successor: int | None = None
    computer: Level | None = None  # Takes over in place of a successor.
    kind: Literal["replace"] = "replace"


@dataclass(frozen=True)
class Answer:
    """A summoned player is still here."""

    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Configure:
    values: Mapping[str, str]
    kind: Literal["configure"] = "configure"


@dataclass(frozen=True)
class Shuffle:
    kind: Literal["shuffle"] = "shuffle"


@dataclass(frozen=True)
class Begin:
    kind: Literal["begin"] = "begin"


@dataclass(frozen=True)
class Play(Generic[M]):
    move: M
    kind: Literal["play"] = "play"


@dataclass(frozen=True)
class Pause:
    kind: Literal["pause"] = "pause"


@dataclass(frozen=True)
class Resume:
    kind: Literal["resume"] = "resume"


@dataclass(frozen=True)
class Stop:
    kind: Literal["stop"] = "stop"


@dataclass(frozen=True)
class Wake:
    """A deadline has come."""

    kind: Literal["wake"] = "wake"


@dataclass(frozen=True)
class Recover:
    """The bot is back, having been down since that time."""

    since: float
    kind: Literal["recover"] = "recover"


Request = (
    Open[P]
    | Join[P]
    | AddComputer[P]
    | Fill
    | Leave
    | Replace
    | Answer
    | Configure
    | Shuffle
    | Begin
    | Play[M]
    | Pause
    | Resume
    | Stop
    | Wake
    | Recover
)
AnyRequest = Request[Any, Any]


@dataclass(frozen=True)
class Entry(Generic[P, M]):
    """A line of the move log: a request with all that decided its result."""

    actor: Actor
    request: Request[P, M]
    at: float
    seed: int = 0
    cards: tuple[str, ...] = ()
    stand_ins: int = 0


AnyEntry = Entry[Any, Any]
