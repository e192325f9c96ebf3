"""What reading a file gives, and why it can be refused."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

_NAMED = 40  # Of the things left out for one reason. The rest are only counted.
_LONGEST_NAME = 60


class Reason(Enum):
    """Why a whole upload is refused."""

    TEXT_TOO_LARGE = auto()
    UPLOAD_TOO_LARGE = auto()
    PICTURE_TOO_LARGE = auto()
    TOO_MANY_FILES = auto()
    BAD_ZIP = auto()
    TOO_COSTLY = auto()


class Dropped(StrEnum):
    """Why a part of an upload is left out."""

    TWICE = auto()
    HEADING = auto()
    COMMENT = auto()
    NUMBERING = auto()
    OTHER_COLUMN = auto()
    NO_LETTER = auto()
    TOO_LONG = auto()
    UNDRAWABLE = auto()
    OTHER_TYPE = auto()
    NOT_A_PICTURE = auto()
    UNREADABLE = auto()
    NOT_TEXT = auto()
    BAD_JSON = auto()


@dataclass
class LeftOut:
    """For each reason, how much was left out, and the first of it."""

    names: dict[Dropped, list[str]] = field(default_factory=dict)
    counts: Counter[Dropped] = field(default_factory=Counter)

    def add(self, reason: Dropped, names: Iterable[str]) -> None:
        """Note these, but for the empty ones."""
        for name in filter(None, names):
            self.counts[reason] += 1
            if len(named := self.names.setdefault(reason, [])) < _NAMED:
                named.append(name[:_LONGEST_NAME])

    def __add__(self, other: "LeftOut") -> "LeftOut":
        names = {
            reason: (self.names.get(reason, []) + other.names.get(reason, []))[:_NAMED]
            for reason in (*self.names, *other.names)
        }
        return LeftOut(names, self.counts + other.counts)


class Way(StrEnum):
    """A way in which a list can be read."""

    EVERYTHING = auto()
    BELOW_FIRST_ROW = auto()
    COLUMN = auto()
    COLUMN_BELOW_TITLE = auto()
    SHEET = auto()
    WHOLE_LINES = auto()
    SPLIT_AT_SPACES = auto()


class Reading(NamedTuple):
    """The words of a list if it is read in one way, and what that leaves out."""

    words: list[str]
    left_out: LeftOut
    way: Way = Way.EVERYTHING
    title: str = ""  # Of the column, the first row or the sheet.


class Photo(NamedTuple):
    """A picture as it is stored."""

    description: str
    jpeg: bytes
