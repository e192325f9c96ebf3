"""A server's own packs of words and photos."""

from collections.abc import Sequence
from typing import NamedTuple

from games.refusal import Illegal
from matches.model.refusals import Reason
from matches.storage.database import Database, Transaction

MOST_PACKS = 25
MOST_WORDS = 10_000
MOST_PICTURES = 500

_SWEEP = """
    DELETE FROM photos
    WHERE NOT EXISTS (SELECT 1 FROM pack_cards WHERE photo_id = photos.id)
    AND NOT EXISTS (
        SELECT 1 FROM matches WHERE is_open AND instr(state_json, photos.id)
        UNION ALL
        SELECT 1 FROM matches
        WHERE (shown_revision < revision OR letters_owed) AND instr(state_json, photos.id)
    )
"""


class PackCard(NamedTuple):
    fingerprint: str
    card: str
    jpeg: bytes | None = None  # Of a photo, whose id is its likeness.


class Pack(NamedTuple):
    name: str
    words: int
    pictures: int


def check_size(words: int, pictures: int) -> None:
    if words > MOST_WORDS:
        raise Illegal(Reason.TOO_MANY_WORDS, limit=MOST_WORDS)
    if pictures > MOST_PICTURES:
        raise Illegal(Reason.TOO_MANY_PICTURES, limit=MOST_PICTURES)


def check_room(name: str, names: Sequence[str]) -> None:
    if name not in names and len(names) >= MOST_PACKS:
        raise Illegal(Reason.TOO_MANY_PACKS, limit=MOST_PACKS)


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, server: int) -> list[Pack]:
        query = (
            "SELECT name, COUNT(*) - COUNT(photo_id), COUNT(photo_id) FROM packs"
            " JOIN pack_cards ON pack_id = id WHERE server_id = ? GROUP BY name ORDER BY name"
        )
        return [Pack(*row) for row in await self._database.read(query, server)]

    async def cards(self, server: int, *names: str) -> list[str]:
        query = (
            "SELECT card FROM packs JOIN pack_cards ON pack_id = id"
            " WHERE server_id = ? AND name = ? ORDER BY pack_cards.rowid"
        )
        return [
            card for name in names for (card,) in await self._database.read(query, server, name)
        ]

    async def photos(self, ids: Sequence[str]) -> dict[str, bytes]:
        query = f"SELECT id, jpeg FROM photos WHERE id IN ({', '.join('?' * len(ids))})"
        return dict(await self._database.read(query, *ids))

    async def add(self, server: int, name: str, cards: Sequence[PackCard]) -> list[PackCard]:
        """All of them or none. Returns those that the pack did not have yet."""
        async with self._database.transaction() as transaction:
            pack = await _pack_id(transaction, server, name)
            query = "SELECT likeness, photo_id FROM pack_cards WHERE pack_id = ?"
            held = {row[0]: row[1] for row in await transaction.execute_fetchall(query, [pack])}
            new = [card for card in cards if card.fingerprint not in held]
            photos = [(card.fingerprint, card.jpeg) for card in new if card.jpeg]
            pictures = len(photos) + sum(photo is not None for photo in held.values())
            check_size(len(held) + len(new) - pictures, pictures)
            await transaction.executemany("INSERT OR IGNORE INTO photos VALUES (?, ?)", photos)
            await transaction.executemany(
                "INSERT INTO pack_cards VALUES (?, ?, ?, ?)",
                [(pack, c.fingerprint, c.card, c.fingerprint if c.jpeg else None) for c in new],
            )
        return new

    async def remove(self, server: int, name: str) -> None:
        async with self._database.transaction() as transaction:
            statement = "DELETE FROM packs WHERE server_id = ? AND name = ?"
            await transaction.execute(statement, (server, name))
            await transaction.execute(_SWEEP)

    async def sweep(self) -> None:
        """Delete the photos that were kept only for games that have ended since."""
        await self._database.write(_SWEEP)


async def _pack_id(transaction: Transaction, server: int, name: str) -> int:
    query = "SELECT name, id FROM packs WHERE server_id = ?"
    ids = {row[0]: row[1] for row in await transaction.execute_fetchall(query, [server])}
    check_room(name, list(ids))
    if name in ids:
        return int(ids[name])
    statement = "INSERT INTO packs (server_id, name) VALUES (?, ?)"
    return (await transaction.execute(statement, (server, name))).lastrowid or 0
