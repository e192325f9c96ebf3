"""How the shared code reaches Codenames' own tables."""

import asyncio
from collections.abc import Sequence
from random import Random

from games.codenames import dealing
from games.codenames.options import Options
from games.rules import Choices, PickedCards
from matches.codenames.handed_keys import HandedKeys
from matches.codenames.packs import Packs
from matches.codenames.photos import Photos
from matches.codenames.readings import Readings
from matches.games import GameStorage
from matches.storage.database import Database

_DEALT_FROM = 4000  # Words. Sorting through more would hold other games up.


class CodenamesStorage(GameStorage):
    """The storage that deals from a server's packs, and prunes Codenames' own tables."""

    player_tables = ("handed_keys",)
    server_tables = ("packs", "readings")

    async def pick_cards(
        self, database: Database, server: int, options: Choices, seen: Sequence[str], rng: Random
    ) -> PickedCards:
        chosen = Options.read(options)
        which = rng.getrandbits(16) if chosen.packs else 0
        own_cards = await Packs(database).sample(server, chosen.packs, _DEALT_FROM, which)
        # Large packs take too long to sort through for the event loop.
        return await asyncio.to_thread(dealing.lay_out, chosen, own_cards, seen, rng)

    async def prune(self, database: Database, now: float) -> None:
        await HandedKeys(database).prune(now)
        await Readings(database).prune(now)
        await Photos(database).sweep()
