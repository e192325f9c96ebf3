"""How the shared code reaches Codenames' own tables."""

import asyncio
from collections.abc import Collection, Sequence
from random import Random

from games.codenames import dealing
from games.codenames.missions import to_play
from games.codenames.options import Options
from games.codenames.scores import duet_score
from games.rules import PickedCards
from matches.codenames import missions
from matches.codenames.handed_keys import HandedKeys
from matches.codenames.packs import Packs
from matches.codenames.photos import Photos
from matches.codenames.readings import Readings
from matches.games import AnyMatch, Deal, GameStorage
from matches.storage.database import Database, Transaction

_DEALT_FROM = 4000  # Words. Sorting through more would hold other games up.


class CodenamesStorage(GameStorage):
    """The storage that deals from a server's packs, and prunes Codenames' own tables."""

    player_tables = ("handed_keys",)
    server_tables = ("packs", "readings")
    group_tables = ("missions",)

    async def pick_cards(
        self, database: Database, deal: Deal, seen: Sequence[str], rng: Random
    ) -> PickedCards:
        chosen, own_cards, settled = Options.read(deal.options), list[str](), {}
        if chosen.mission:
            won = missions.best_scores(database, deal.people)
            settled = {"mission": to_play(deal.options.get("mission"), won)}
            chosen = Options.read({**deal.options, **settled})
        else:
            which = rng.getrandbits(16) if chosen.packs else 0
            own_cards = await Packs(database).sample(deal.server, chosen.packs, _DEALT_FROM, which)
        # Large packs take too long to sort through for the event loop.
        picked = await asyncio.to_thread(dealing.lay_out, chosen, own_cards, seen, rng)
        return picked._replace(options=tuple(settled.items()))

    def count(self, transaction: Transaction, match: AnyMatch, group: Collection[int]) -> None:
        board = match.dealt_state.board
        if board.mission and (score := duet_score(board)):
            missions.add_win(transaction, group, board.mission, score.points)

    async def prune(self, database: Database, now: float) -> None:
        await HandedKeys(database).prune(now)
        await Readings(database).prune(now)
        await Photos(database).sweep()
