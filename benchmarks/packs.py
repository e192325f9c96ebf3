"""What large packs cost other servers: adding and removing one, a lobby's check, and a deal.

python -m benchmarks.packs
"""

import asyncio
import time
from collections.abc import Awaitable
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.uploads import peak_megabytes, reset_peak
from cogs.codenames import computers
from cogs.registry import hosted
from cogs.ui.language import language
from games.codenames.cards import photo_card, word_card
from games.codenames.computer import clue_fit
from games.codenames.rules import Codenames
from games.codenames.seating import Place
from matches.codenames.packs import MOST_PICTURES, MOST_WORDS, Packs
from matches.gate import Target
from matches.model import requests
from matches.model.table import Setup
from matches.services import Services

_JPEG = 60_000  # Bytes: about the largest that a photo is stored in.
_SERVER, _HOST, _RULES = 1, requests.Actor(1), Codenames()


async def _report(title: str, services: Services, work: Awaitable[object]) -> None:
    """Time some work, beside writes that each note how long they have taken."""
    reset_peak()
    began, longest, before = time.perf_counter(), 0.0, peak_megabytes()
    task = asyncio.ensure_future(work)
    while not task.done():
        asked = time.perf_counter()
        await services.database.write_unsynced("DELETE FROM notes WHERE name = 'none'")
        longest = max(longest, time.perf_counter() - asked)
        await asyncio.wait([task], timeout=0.001)
    await task
    took = time.perf_counter() - began
    print(
        f"{title:<62} {took * 1000:5.0f} ms, a write waited {longest * 1000:3.0f} ms,"
        f" +{peak_megabytes() - before:.0f} MB"
    )


async def _open_games(services: Services, games: int) -> None:
    request = requests.Open[Place](2, 1, Setup("en"), deal=True, fill=True)
    await services.gate.submit(Target(_RULES, 1), _HOST, request)
    await services.database.write(
        "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
        " INSERT INTO matches (game, server_id, channel_id, is_open, revision, shown_revision,"
        " table_json, state_json) SELECT game, n, n, 1, 1, 1, table_json, state_json"
        " FROM numbers, matches WHERE id = 1",
        games,
    )


async def _photos(services: Services, games: int) -> None:
    await _open_games(services, games)
    packs, rng = Packs(services.database), Random(1)
    jpegs = {f"{number:024x}": rng.randbytes(_JPEG) for number in range(MOST_PICTURES)}
    cards, beside = [photo_card(photo, "photo") for photo in jpegs], f"beside {games:,} games"
    await _report(f"Adding 500 photos {beside}", services, packs.add(_SERVER, "a", cards, jpegs, 1))
    await _report(f"Removing them {beside}", services, packs.remove(_SERVER, "a"))
    await packs.photos.store(jpegs)
    await _report(f"Sweeping 500 away {beside}", services, packs.photos.sweep())


async def _words(services: Services, count: int) -> None:
    packs, rng, names = Packs(services.database), Random(1), [f"pack {n}" for n in range(count)]
    for name in names:
        cards = [
            word_card("".join(rng.choices("abcdefghiklmnoprstuä", k=9))) for _ in range(MOST_WORDS)
        ]
        adding = packs.add(_SERVER, name, cards, {}, 1)
        await (_report("Adding 10,000 words", services, adding) if name == names[-1] else adding)
    target, setup = (
        Target(_RULES, 1),
        Setup("en", options={"cards": "words", "pack": ",".join(names)}),
    )
    await services.gate.submit(target, _HOST, requests.Open(_SERVER, 1, setup))
    lobby = (await services.gate.submit(target, _HOST, requests.Fill())).public()
    size = f"{count} packs of 10,000 words"
    await _report(
        f"A press in a lobby with a computer, {size}",
        services,
        computers.warnings(lobby, services, language("en")),
    )
    await _report(
        f"Dealing from {size}", services, services.gate.submit(target, _HOST, requests.Begin())
    )
    await _report("Removing 10,000 words", services, packs.remove(_SERVER, names[0]))


async def main() -> None:
    clue_fit.load("en")
    for case, size in ((_photos, 1000), (_photos, 10_000), (_words, 1), (_words, 10), (_words, 25)):
        with TemporaryDirectory() as folder:
            services = Services(
                Path(folder, "a.db"), hosted(), lambda: datetime.now(UTC), Random(1)
            )
            await services.database.open()
            await case(services, size)
            await services.database.close()


if __name__ == "__main__":
    asyncio.run(main())
