"""All that `matches` offers, wired together."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from games.rules import AnyRules
from matches.codenames.daily import Daily
from matches.codenames.packs import Packs
from matches.flood import FloodLimit
from matches.gate import Clock, Gate
from matches.storage.database import Database
from matches.storage.matches import MatchStore
from matches.storage.outbox import Outbox
from matches.storage.preferences import Preferences
from matches.storage.privacy import Privacy
from matches.storage.records import Records


class Services:
    def __init__(self, path: Path, games: Iterable[AnyRules], clock: Clock, rng: Random) -> None:
        self.database = Database(path)
        self.store = MatchStore(self.database, games)
        self.packs = Packs(self.database)
        self.flood = FloodLimit()
        self.gate = Gate(self.store, self.packs, self.flood, clock, rng)
        self.daily = Daily(self.database, self.flood, clock, rng)
        self.rng = rng
        self.outbox = Outbox(self.database)
        self.preferences = Preferences(self.database)
        self.records = Records(self.database)
        self.privacy = Privacy(self.database)
