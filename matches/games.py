"""The games that a process hosts. Code that finds a match by its id must take any of them."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from games.rules import Choices, PickedCards, Rules
from matches.model.match import Match
from matches.storage.database import Database

AnyRules = Rules[Any, Any, Any, Any, Any]
AnyMatch = Match[Any, Any, Any, Any, Any]


class GameStorage:
    """What a game stores besides its matches. A game that stores nothing uses this as it is."""

    player_tables: ClassVar[Sequence[str]] = ()  # Cleared by `player_id` for forget-me.
    server_tables: ClassVar[Sequence[str]] = ()  # Cleared by `server_id` after the bot has left.

    async def pick_cards(
        self, database: Database, server: int, options: Choices, seen: Sequence[str], rng: Random
    ) -> PickedCards:
        """Pick the cards for a deal, given those that the channel has seen."""
        return PickedCards()

    async def prune(self, database: Database, now: float) -> None:
        """Delete what is no longer needed; this is called every hour."""


class HostedGame(NamedTuple):
    """A game's rules with its storage."""

    rules: AnyRules
    storage: GameStorage = GameStorage()
