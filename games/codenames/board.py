"""All that lies open on the table. Nothing here can hold a secret."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Literal

UNLIMITED: Literal["unlimited"] = "unlimited"
Number = int | Literal["unlimited"]


class Identity(StrEnum):
    """Who is behind a card."""

    ORANGE = auto()
    VIOLET = auto()
    BYSTANDER = auto()
    ASSASSIN = auto()
    AGENT = auto()  # In Duet, where agents belong to everyone.


TEAM_IDENTITIES = (Identity.ORANGE, Identity.VIOLET, Identity.BYSTANDER, Identity.ASSASSIN)
DUET_IDENTITIES = (Identity.AGENT, Identity.BYSTANDER, Identity.ASSASSIN)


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
    side: Team


class Ending(StrEnum):
    MISS = auto()
    PASS = auto()
    NO_GUESSES_LEFT = auto()
    FACE_COMPLETE = auto()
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


@dataclass(frozen=True)
class Advice:
    """What a computer makes of the clue."""

    player: int
    cards: tuple[int, ...]  # Best first. With none, it would stop.
    puzzled: bool  # It does not know the word.


class Review(StrEnum):
    PENDING = auto()
    REJECTED = auto()


class Cause(StrEnum):
    ALL_FOUND = auto()
    ASSASSIN = auto()
    SUDDEN_DEATH = auto()
    STOPPED = auto()


@dataclass(frozen=True)
class Outcome:
    cause: Cause
    winner: Team | None = None  # In Duet, both sides share their fate.


@dataclass(frozen=True)
class Board:
    grid: Grid
    cards: tuple[str, ...]
    agents: Mapping[Identity, int]  # How many there were to find at the deal.
    relaxed: bool
    language: str
    turns: tuple[Turn, ...]  # The last is the current one.
    turn_limit: int | None = None  # Only Duet has one.
    finished: tuple[Team, ...] = ()
    marks: tuple[tuple[int, int], ...] = ()  # Player and card.
    advice: Advice | None = None
    review: Review | None = None
    outcome: Outcome | None = None
    solo: bool = False  # A Duet in which only one side ever guesses.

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
    def duet(self) -> bool:
        return self.turn_limit is not None

    @property
    def turns_left(self) -> int:
        """Counting the current one."""
        return (self.turn_limit or 0) - len(self.turns) + 1

    @property
    def sudden_death(self) -> bool:
        return self.duet and not self.turns_left

    @property
    def either_may_start(self) -> bool:
        return self.duet and len(self.turns) == 1 and not self.turn.clue

    @cached_property
    def misses(self) -> Mapping[int, Team]:
        """In Duet, the bystanders of just one side. The other side may still guess them."""
        if self.solo or not self.duet:
            return {}
        latest = {contact.card: contact for contact in self.contacts}
        guessed = Counter(contact.card for contact in self.contacts)
        return {
            card: contact.side
            for card, contact in latest.items()
            if contact.identity is Identity.BYSTANDER and guessed[card] == 1
        }

    @cached_property
    def covered(self) -> Mapping[int, Identity]:
        return {c.card: c.identity for c in self.contacts if c.card not in self.misses}

    @property
    def uncovered(self) -> list[int]:
        return [card for card in range(1, self.grid.size + 1) if card not in self.covered]

    def open_to(self, side: Team) -> list[int]:
        return [card for card in self.uncovered if self.misses.get(card) is not side]

    def guessers(self, turn: Turn) -> Team:
        """Who the clue of that turn is for."""
        return turn.team.other if self.duet else turn.team

    def agent_of(self, team: Team) -> Identity:
        return Identity.AGENT if self.duet else team.agent

    def left(self, agent: Identity) -> int:
        return self.agents[agent] - sum(contact.identity is agent for contact in self.contacts)
