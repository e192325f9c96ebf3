"""All that lies open on the table. Nothing here can hold a secret."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

UNLIMITED: Literal["unlimited"] = "unlimited"
Number = int | Literal["unlimited"]


class Identity(StrEnum):
    """Who is behind a card."""

    ORANGE = auto()
    VIOLET = auto()
    BYSTANDER = auto()
    ASSASSIN = auto()


class Team(StrEnum):
    ORANGE = auto()
    VIOLET = auto()

    @property
    def other(self) -> "Team":
        return Team.VIOLET if self is Team.ORANGE else Team.ORANGE

    @property
    def agent(self) -> Identity:
        return Identity(self.value)


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    @property
    def size(self) -> int:
        return self.columns * self.rows


@dataclass(frozen=True)
class Clue:
    word: str
    number: Number


@dataclass(frozen=True)
class Contact:
    """A guess, and who it turned out to be."""

    card: int  # From 1, in reading order.
    identity: Identity
    player: int


class Ending(StrEnum):
    MISS = auto()
    PASS = auto()
    NO_GUESSES_LEFT = auto()
    TIME_OUT = auto()


@dataclass(frozen=True)
class Turn:
    team: Team
    clue: Clue | None = None
    allowed: int | None = None  # Guesses in all; None is no cap.
    contacts: tuple[Contact, ...] = ()
    ending: Ending | None = None

    @property
    def guesses_left(self) -> int | None:
        return None if self.allowed is None else self.allowed - len(self.contacts)


class Review(StrEnum):
    PENDING = auto()
    REJECTED = auto()


@dataclass(frozen=True)
class Outcome:
    winner: Team | None  # None if the game was stopped.
    by_assassin: bool = False


@dataclass(frozen=True)
class Board:
    grid: Grid
    cards: tuple[str, ...]
    agents: Mapping[Team, int]  # How many each team had to find at the deal.
    relaxed: bool
    turns: tuple[Turn, ...]  # The last is the current one.
    marks: tuple[tuple[int, int], ...] = ()  # Player and card.
    review: Review | None = None
    outcome: Outcome | None = None

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def winner(self) -> Team | None:
        return self.outcome.winner if self.outcome else None

    @property
    def contacts(self) -> list[Contact]:
        return [contact for turn in self.turns for contact in turn.contacts]

    @property
    def covered(self) -> dict[int, Identity]:
        return {contact.card: contact.identity for contact in self.contacts}

    @property
    def uncovered(self) -> list[int]:
        covered = self.covered
        return [card for card in range(1, self.grid.size + 1) if card not in covered]

    def agents_left(self, team: Team) -> int:
        return self.agents[team] - sum(c.identity is team.agent for c in self.contacts)
