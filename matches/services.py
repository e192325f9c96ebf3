"""All that `matches` offers to every game, wired together."""

import asyncio
from collections.abc import Iterable
from pathlib import Path
from random import Random

from matches.flood import FloodLimit
from matches.games import HostedGame
from matches.gate import Clock, Gate
from matches.matchmaking import Matchmaking
from matches.storage.database import Database
from matches.storage.matches import MatchStore
from matches.storage.outbox import Outbox
from matches.storage.preferences import Preferences
from matches.storage.privacy import Privacy
from matches.storage.records import Records
from matches.storage.strangers import StrangerStore


class Services:
    """The gate and the stores of one process, which every cog is handed."""

    def __init__(
        self,
        path: Path,
        games: Iterable[HostedGame],
        clock: Clock,
        rng: Random,
        *,
        strangers: bool = True,
    ) -> None:
        by_name = {game.rules.name: game for game in games}
        self.database = Database(path)
        self.store = MatchStore(self.database, by_name)
        self.flood = FloodLimit()
        self.gate = Gate(self.store, self.flood, clock, rng)
        self.rng = rng
        # Work that has been answered and can wait takes turns here, so that a crowd delays no move.
        self.queue = asyncio.Lock()
        # One recap is drawn at a time, so that a board waits for one part of it at most.
        self.recaps = asyncio.Lock()
        self.outbox = Outbox(self.database)
        self.preferences = Preferences(self.database)
        self.strangers = StrangerStore(self.database)
        self.matchmaking = Matchmaking(
            self.strangers, self.store, self.gate, by_name, rng, enabled=strangers
        )
        self.records = Records(self.database)
        self.privacy = Privacy(
            self.database, self.store, [game.storage for game in by_name.values()]
        )
