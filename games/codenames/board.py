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
    """The person behind a card, as the key shows it."""

    ORANGE = auto()
    VIOLET = auto()
    BYSTANDER = auto()
    ASSASSIN = auto()
    AGENT = auto()  # In Duet, where agents belong to everyone.


TEAM_IDENTITIES = (Identity.ORANGE, Identity.VIOLET, Identity.BYSTANDER, Identity.ASSASSIN)
DUET_IDENTITIES = (Identity.AGENT, Identity.BYSTANDER, Identity.ASSASSIN)


class Team(StrEnum):
    """One of the two teams, or one of the two sides in Duet."""

    ORANGE = auto()
    VIOLET = auto()

    @property
    def other(self) -> "Team":
        """The opposing team, or the partner's side in Duet."""
        return Team.VIOLET if self is Team.ORANGE else Team.ORANGE

    @property
    def agent(self) -> Identity:
        """The identity of this team's agents in a team game."""
        return Identity(self.value)


@dataclass(frozen=True)
class Grid:
    """The shape in which the cards are laid out."""

    columns: int
    rows: int

    @property
    def size(self) -> int:
        """The number of cards."""
        return self.columns * self.rows


@dataclass(frozen=True)
class Clue:
    """A word, and the number of cards that it is for."""

    word: str
    number: Number


@dataclass(frozen=True)
class Contact:
    """A guess, and who turned out to be behind the card."""

    card: int  # From 1, in reading order.
    identity: Identity
    player: int
    side: Team


class Ending(StrEnum):
    """The reason why a turn ended."""

    MISS = auto()
    PASS = auto()
    NO_GUESSES_LEFT = auto()
    FACE_COMPLETE = auto()
    TIME_OUT = auto()


@dataclass(frozen=True)
class Turn:
    """A clue and the guesses that follow it. `team` is the one that gives the clue."""

    team: Team
    clue: Clue | None = None
    allowed: int | None = None  # Guesses in all; None is no limit.
    contacts: tuple[Contact, ...] = ()
    ending: Ending | None = None
    giver: int | None = None  # The player who gave the clue.

    @property
    def guesses_left(self) -> int | None:
        """The number of guesses still allowed, or None if there is no limit."""
        return None if self.allowed is None else self.allowed - len(self.contacts)


@dataclass(frozen=True)
class Advice:
    """The cards that a computer suggests to its team for the current clue."""

    player: int
    cards: tuple[int, ...]  # Best first. With none, it would stop.
    puzzled: bool  # It does not know the word.


class Review(StrEnum):
    """The state of a clue that was put to the other spymaster for approval."""

    PENDING = auto()
    REJECTED = auto()


class Cause(StrEnum):
    """The reason why a game ended."""

    ALL_FOUND = auto()
    ASSASSIN = auto()
    SUDDEN_DEATH = auto()
    STOPPED = auto()


@dataclass(frozen=True)
class Outcome:
    """The way a game ended, and who won it."""

    cause: Cause
    winner: Team | None = None  # None in Duet, where both sides win or lose together.


@dataclass(frozen=True)
class Board:
    """The part of a game that everyone may see."""

    grid: Grid
    cards: tuple[str, ...]
    agents: Mapping[Identity, int]  # How many there were to find at the deal.
    relaxed: bool
    language: str
    turns: tuple[Turn, ...]  # The last is the current one.
    turn_limit: int | None = None  # Only Duet has one.
    finished: tuple[Team, ...] = ()  # The Duet sides that have nothing left to give clues for.
    marks: tuple[tuple[int, int], ...] = ()  # Player and card.
    advice: Advice | None = None
    review: Review | None = None
    outcome: Outcome | None = None
    solo: bool = False  # A Duet in which only one side ever guesses.
    trio: bool = False  # One operative guesses for both teams.
    one_word: bool = False  # No clue but one plain word is allowed, even if its giver insists.
    mission: str | None = None  # Its id, if this Duet is one.
    mistake_limit: int | None = None  # Only a mission allows fewer mistakes than turns.

    @property
    def turn(self) -> Turn:
        """The current turn."""
        return self.turns[-1]

    @property
    def winner(self) -> Team | None:
        """The team that has won, or None in a running game, a stopped one or a Duet."""
        return self.outcome.winner if self.outcome else None

    @property
    def contacts(self) -> list[Contact]:
        """All guesses of the game, oldest first."""
        return [contact for turn in self.turns for contact in turn.contacts]

    @property
    def duet(self) -> bool:
        """Whether this is a Duet rather than a team game."""
        return self.turn_limit is not None

    @cached_property
    def _unspent(self) -> tuple[int, int]:
        """The turns and the allowed mistakes that a Duet's finished turns have left."""
        turns = self.turn_limit or 0
        mistakes = turns if self.mistake_limit is None else self.mistake_limit
        for turn in self.turns[:-1]:
            missed = turn.ending is Ending.MISS
            turns = max(0, turns - (2 if missed and not mistakes else 1))
            mistakes = min(turns, max(0, mistakes - missed))
        return turns, mistakes

    @property
    def turns_left(self) -> int:
        """The number of turns left in a Duet, counting the current one."""
        return self._unspent[0]

    @property
    def mistakes_left(self) -> int:
        """How many more turns of a Duet a bystander may end before that costs two."""
        return self._unspent[1]

    @property
    def sudden_death(self) -> bool:
        """Whether a Duet has run out of turns, so that the sides guess without clues."""
        return self.duet and not self.turns_left

    @property
    def either_may_start(self) -> bool:
        """Whether a Duet is waiting for its first clue, which either side may give."""
        return self.duet and len(self.turns) == 1 and not self.turn.clue

    @cached_property
    def misses(self) -> Mapping[int, Team]:
        """The Duet cards that just one side has guessed as a bystander, each with that side.

        The other side may still guess them.
        """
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
        """The cards that nobody can guess any more, each with its identity."""
        return {c.card: c.identity for c in self.contacts if c.card not in self.misses}

    @property
    def uncovered(self) -> list[int]:
        """The numbers of the cards that are still in play."""
        return [card for card in range(1, self.grid.size + 1) if card not in self.covered]

    def open_to(self, side: Team) -> list[int]:
        """List the cards that this side may still guess."""
        return [card for card in self.uncovered if self.misses.get(card) is not side]

    def guessers(self, turn: Turn) -> Team:
        """Return the team or side that guesses in that turn."""
        return turn.team.other if self.duet else turn.team

    def agent_of(self, team: Team) -> Identity:
        """Return the identity of the cards that this team or side must find."""
        return Identity.AGENT if self.duet else team.agent

    def left(self, agent: Identity) -> int:
        """Count the agents of this identity that have not been found."""
        return self.agents[agent] - sum(contact.identity is agent for contact in self.contacts)
