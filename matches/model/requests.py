"""What can be asked of a match, and by whom. `kind` tells requests apart in the stored log."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, Literal

from games.rules import Level, M, P, Seat
from matches.model.table import Setup


@dataclass(frozen=True)
class Actor:
    """Whoever makes a request."""

    id: int
    language: str = "en"
    moderator: bool = False


SCHEDULER = Actor(0)


@dataclass(frozen=True)
class Open(Generic[P]):
    """Open a lobby, or a rematch."""

    server: int
    channel: int
    setup: Setup
    seats: tuple[Seat[P], ...] = ()  # Those of a rematch.
    languages: tuple[tuple[int, str], ...] = ()
    slow_turns: int = 0
    deal: bool = False
    levels: tuple[tuple[int, Level], ...] = ()
    dms: tuple[tuple[int, int], ...] = ()  # Each player with their DM, if it is played there.
    strangers: bool = False
    fill: bool = False  # As in `Begin`.
    host: int | None = None  # Unless it is whoever opens it.
    reseat: bool = False  # The seats are from a game with other options.
    level: Level = Level.NORMAL  # Of the computers that `fill`.
    kind: Literal["open"] = "open"


@dataclass(frozen=True)
class Join(Generic[P]):
    """Take a seat, or change seats."""

    among: tuple[P, ...] = ()  # Empty: anywhere.
    kind: Literal["join"] = "join"


@dataclass(frozen=True)
class AddComputer(Generic[P]):
    """Seat one computer."""

    level: Level = Level.NORMAL
    among: tuple[P, ...] = ()
    kind: Literal["computer"] = "computer"


@dataclass(frozen=True)
class Fill:
    """Computers take all the seats that play is waiting for."""

    kind: Literal["fill"] = "fill"


@dataclass(frozen=True)
class Leave:
    """Give up one's seat."""

    kind: Literal["leave"] = "leave"


@dataclass(frozen=True)
class SitOut:
    """Stay out of the next game, after the end of this one."""

    kind: Literal["sit-out"] = "sit-out"


@dataclass(frozen=True)
class Replace:
    """Take a player out, and perhaps seat a successor."""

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
    """Change options in the lobby."""

    values: Mapping[str, str]
    kind: Literal["configure"] = "configure"


@dataclass(frozen=True)
class Shuffle:
    """Seat everyone anew at random."""

    ratings: tuple[tuple[int, float], ...] = ()  # Of the seated players, to even out the teams.
    kind: Literal["shuffle"] = "shuffle"


@dataclass(frozen=True)
class Begin:
    """Deal and start to play."""

    fill: bool = False  # First seat a computer in each vacancy.
    kind: Literal["begin"] = "begin"


@dataclass(frozen=True)
class Play(Generic[M]):
    """Make a move of the game."""

    move: M
    kind: Literal["play"] = "play"


@dataclass(frozen=True)
class Pause:
    """Pause the game and its timer."""

    kind: Literal["pause"] = "pause"


@dataclass(frozen=True)
class Resume:
    """Go on after a pause."""

    kind: Literal["resume"] = "resume"


@dataclass(frozen=True)
class Stop:
    """End the game without a result, or vote for that."""

    kind: Literal["stop"] = "stop"


@dataclass(frozen=True)
class ReplaceStranger:
    """Let a computer take over from a stranger who is overdue."""

    kind: Literal["replace-stranger"] = "replace-stranger"


@dataclass(frozen=True)
class Block:
    """End a game with a stranger at once."""

    kind: Literal["block"] = "block"


@dataclass(frozen=True)
class AskAgain:
    """Ask a stranger for another game, after the end of this one."""

    kind: Literal["again"] = "again"


@dataclass(frozen=True)
class Wake:
    """A deadline has come."""

    kind: Literal["wake"] = "wake"


@dataclass(frozen=True)
class Recover:
    """The bot is back, having been down since that time, or its clock has been changed."""

    since: float
    kind: Literal["recover"] = "recover"


@dataclass(frozen=True)
class Unseen:
    """No board can be brought up to date, so clocks and computers must wait."""

    kind: Literal["unseen"] = "unseen"


@dataclass(frozen=True)
class Seen:
    """A board can be shown again."""

    kind: Literal["seen"] = "seen"


Request = (
    Open[P]
    | Join[P]
    | AddComputer[P]
    | Fill
    | Leave
    | SitOut
    | Replace
    | Answer
    | Configure
    | Shuffle
    | Begin
    | Play[M]
    | Pause
    | Resume
    | Stop
    | ReplaceStranger
    | Block
    | AskAgain
    | Wake
    | Recover
    | Unseen
    | Seen
)

AFTER_THE_END = (SitOut, AskAgain)  # A match that has ended takes only these.


@dataclass(frozen=True)
class Entry(Generic[P, M]):
    """A line of the move log: a request with all that decided its result."""

    actor: Actor
    request: Request[P, M]
    at: float
    seed: int = 0
    cards: tuple[str, ...] = ()
    stand_ins: int = 0
    options: tuple[tuple[str, str], ...] = ()  # Like the cards and stand-ins, from `PickedCards`.
