"""What a player can do. `kind` tells the moves apart in the stored log."""

from dataclasses import dataclass
from typing import Literal

from games.codenames.board import Number


@dataclass(frozen=True)
class GiveClue:
    word: str
    number: Number
    meant: tuple[int, ...] = ()
    ask: bool = False  # Put it to the other spymaster first.
    insist: bool = False  # Where there is nobody to ask: give it despite the warning.
    kind: Literal["clue"] = "clue"


@dataclass(frozen=True)
class Verdict:
    question: int
    allow: bool
    kind: Literal["verdict"] = "verdict"


@dataclass(frozen=True)
class Guess:
    card: int
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True)
class Point:
    """Marks a card for the team to discuss."""

    card: int
    confirm: bool = False  # Guesses it instead, if this player has marked it.
    kind: Literal["point"] = "point"


@dataclass(frozen=True)
class Advise:
    """A computer tells its team what it makes of the clue."""

    cards: tuple[int, ...] = ()
    puzzled: bool = False
    kind: Literal["advise"] = "advise"


@dataclass(frozen=True)
class Pass:
    kind: Literal["pass"] = "pass"


Move = GiveClue | Verdict | Guess | Point | Advise | Pass
