"""The games that a process hosts. Code that finds a match by its id must take any of them."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from games.rules import Choices, PickedCards, Rules
from matches.model.match import Match
from matches.storage.database import Database, Transaction

AnyRules = Rules[Any, Any, Any, Any, Any]
AnyMatch = Match[Any, Any, Any, Any, Any]


class Deal(NamedTuple):
    """Where and for whom cards are picked."""

    server: int
    channel: int
    options: Choices
    people: Collection[int]


class GameStorage:
    """What a game stores besides its matches. A game that stores nothing uses this as it is."""

    player_tables: ClassVar[Sequence[str]] = ()  # Cleared by `player_id` for forget-me.
    server_tables: ClassVar[Sequence[str]] = ()  # Cleared by `server_id` after the bot has left.
    group_tables: ClassVar[Sequence[str]] = ()  # A group is kept while its `group_id` is in one.

    async def pick_cards(
        self, database: Database, deal: Deal, seen: Sequence[str], rng: Random
    ) -> PickedCards:
        """Pick the cards for a deal, given those that the channel has seen."""
        return PickedCards()

    def count(self, transaction: Transaction, match: AnyMatch, group: Collection[int]) -> None:
        """Store what a `group` has achieved in a game that it played together to its end."""

    async def prune(self, database: Database, now: float) -> None:
        """Delete what is no longer needed; this is called every hour."""


class HostedGame(NamedTuple):
    """A game's rules with its storage."""

    rules: AnyRules
    storage: GameStorage = GameStorage()
