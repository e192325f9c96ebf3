"""What a player can do. `kind` tells the moves apart in the stored log."""

from dataclasses import dataclass
from typing import Literal

from games.codenames.board import Number


@dataclass(frozen=True)
class GiveClue:
    """The move that gives a clue, and may note the cards that it is `meant` for."""

    word: str
    number: Number
    meant: tuple[int, ...] = ()
    ask: bool = False  # Put it to the other spymaster first.
    insist: bool = False  # Where there is nobody to ask: give it despite the warning.
    kind: Literal["clue"] = "clue"


@dataclass(frozen=True)
class Verdict:
    """The move that allows or rejects the other spymaster's clue."""

    question: int
    allow: bool
    kind: Literal["verdict"] = "verdict"


@dataclass(frozen=True)
class Guess:
    """The move that guesses a card."""

    card: int
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True)
class Point:
    """The move that marks a card for the team to discuss."""

    card: int
    confirm: bool = False  # Guesses it instead, if this player has marked it.
    kind: Literal["point"] = "point"


@dataclass(frozen=True)
class Unmark:
    """The move that takes a player's mark back."""

    kind: Literal["unmark"] = "unmark"


@dataclass(frozen=True)
class Advise:
    """The move with which a computer suggests cards, or says that it does not know the clue."""

    cards: tuple[int, ...] = ()
    puzzled: bool = False
    kind: Literal["advise"] = "advise"


@dataclass(frozen=True)
class Pass:
    """The move that stops guessing and ends the turn."""

    kind: Literal["pass"] = "pass"


Move = GiveClue | Verdict | Guess | Point | Unmark | Advise | Pass
