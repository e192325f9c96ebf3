"""All that `matches` offers, wired together."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from games.rules import AnyRules
from matches.database import Database
from matches.gate import Clock, Gate
from matches.outbox import Outbox
from matches.packs import Packs
from matches.preferences import Preferences
from matches.records import Records
from matches.store import MatchStore


class Services:
    def __init__(self, path: Path, games: Iterable[AnyRules], clock: Clock, rng: Random) -> None:
        self.database = Database(path)
        self.store = MatchStore(self.database, games)
        self.packs = Packs(self.database)
        self.gate = Gate(self.store, self.packs, clock, rng)
        self.rng = rng
        self.outbox = Outbox(self.database)
        self.preferences = Preferences(self.database)
        self.records = Records(self.database)
