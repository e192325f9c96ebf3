"""The photos of all packs. They go in and out a few at a time, so that no move waits for long."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeVar

from matches.storage.database import Database

_T = TypeVar("_T")

_PHOTOS_AT_ONCE = 10
_MATCHES_AT_ONCE = 100
_IN_NO_PACK = "NOT EXISTS (SELECT 1 FROM pack_cards WHERE photo_id = photos.id)"


def _batches(items: Sequence[_T], size: int) -> Iterator[tuple[Sequence[_T], str]]:
    """Yield each batch with its placeholders."""
    for start in range(0, len(items), size):
        batch = items[start : start + size]
        yield batch, ", ".join("?" * len(batch))


class Photos:
    """Holds JPEGs by their hashes. A photo stays while a pack or an open game has it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, ids: Sequence[str]) -> dict[str, bytes]:
        """Return the JPEGs of these photos by id."""
        found: dict[str, bytes] = {}
        for batch, marks in _batches(ids, 25):
            query = f"SELECT id, jpeg FROM photos WHERE id IN ({marks})"
            found |= dict(await self._database.read(query, *batch))
        return found

    async def store(self, jpegs: Mapping[str, bytes]) -> None:
        """Store photos that a pack is about to get."""
        for batch, _ in _batches(list(jpegs.items()), _PHOTOS_AT_ONCE):
            rows = ", ".join(["(?, ?)"] * len(batch))
            values = (value for row in batch for value in row)
            await self._database.write(f"INSERT OR IGNORE INTO photos VALUES {rows}", *values)

    async def release(self, ids: Collection[str]) -> None:
        """Delete those of these photos that no pack and no game has any more."""
        unused = sorted(set(ids) - await self._in_games()) if ids else []
        for batch, marks in _batches(unused, _PHOTOS_AT_ONCE):
            statement = f"DELETE FROM photos WHERE id IN ({marks}) AND {_IN_NO_PACK}"
            await self._database.write(statement, *batch)

    async def sweep(self) -> None:
        """Delete the photos that were kept only for games that have ended since."""
        query = f"SELECT id, {_IN_NO_PACK} FROM photos WHERE id > ? ORDER BY id LIMIT 2000"
        last, loose = "", list[str]()
        while rows := await self._database.read(query, last):
            last = rows[-1][0]
            loose += [photo for photo, in_no_pack in rows if in_no_pack]
        await self.release(loose)

    async def _in_games(self) -> set[str]:
        """Those of the games that are open, or whose last board or DM is still owed."""
        query = (
            "SELECT id FROM matches WHERE is_open UNION ALL"
            " SELECT id FROM matches WHERE shown_revision < revision OR letters_owed"
        )
        matches, shown = [match for (match,) in await self._database.read(query)], set[str]()
        for batch, marks in _batches(matches, _MATCHES_AT_ONCE):
            query = f"SELECT state_json FROM matches WHERE id IN ({marks}) AND instr(state_json, ?)"
            for (state,) in await self._database.read(query, *batch, '"photo:'):
                shown.update(re.findall(r'"photo:(\w+):', state))
        return shown
