"""All that `matches` offers, wired together."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from games.rules import AnyRules
from matches.daily import Daily
from matches.database import Database
from matches.flood import Flood
from matches.gate import Clock, Gate
from matches.outbox import Outbox
from matches.packs import Packs
from matches.preferences import Preferences
from matches.privacy import Privacy
from matches.records import Records
from matches.store import MatchStore


class Services:
    def __init__(self, path: Path, games: Iterable[AnyRules], clock: Clock, rng: Random) -> None:
        self.database = Database(path)
        self.store = MatchStore(self.database, games)
        self.packs = Packs(self.database)
        self.flood = Flood()
        self.gate = Gate(self.store, self.packs, self.flood, clock, rng)
        self.daily = Daily(self.database, self.flood, clock, rng)
        self.rng = rng
        self.outbox = Outbox(self.database)
        self.preferences = Preferences(self.database)
        self.records = Records(self.database)
        self.privacy = Privacy(self.database)
