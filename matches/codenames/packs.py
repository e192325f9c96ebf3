"""A server's own packs of words and photos."""

from collections.abc import Sequence
from typing import NamedTuple

from games.refusal import Illegal
from matches.codenames.refusals import Reason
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
    """A card to be stored in a pack."""

    fingerprint: str  # What makes two cards the same. Its column is `likeness`.
    card: str
    jpeg: bytes | None = None  # Of a photo, whose id is its fingerprint.


class Pack(NamedTuple):
    """A pack's name and size."""

    name: str
    words: int
    pictures: int


def check_size(words: int, pictures: int) -> None:
    """Refuse a pack of so many words or pictures if that is too many."""
    if words > MOST_WORDS:
        raise Illegal(Reason.TOO_MANY_WORDS, limit=MOST_WORDS)
    if pictures > MOST_PICTURES:
        raise Illegal(Reason.TOO_MANY_PICTURES, limit=MOST_PICTURES)


def check_room(name: str, names: Sequence[str]) -> None:
    """Refuse a new pack if the server already has as many as it may."""
    if name not in names and len(names) >= MOST_PACKS:
        raise Illegal(Reason.TOO_MANY_PACKS, limit=MOST_PACKS)


class Packs:
    """Reads and changes the packs of all servers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, server: int) -> list[Pack]:
        """List a server's packs by name."""
        query = (
            "SELECT name, COUNT(*) - COUNT(photo_id), COUNT(photo_id) FROM packs"
            " JOIN pack_cards ON pack_id = id WHERE server_id = ? GROUP BY name ORDER BY name"
        )
        return [Pack(*row) for row in await self._database.read(query, server)]

    async def cards(self, server: int, *names: str) -> list[str]:
        """List the card ids in these packs of a server, in the order they were added."""
        query = (
            "SELECT card FROM packs JOIN pack_cards ON pack_id = id"
            " WHERE server_id = ? AND name = ? ORDER BY pack_cards.rowid"
        )
        return [
            card for name in names for (card,) in await self._database.read(query, server, name)
        ]

    async def photos(self, ids: Sequence[str]) -> dict[str, bytes]:
        """Return the JPEGs of these photos by id."""
        query = f"SELECT id, jpeg FROM photos WHERE id IN ({', '.join('?' * len(ids))})"
        return dict(await self._database.read(query, *ids))

    async def add(self, server: int, name: str, cards: Sequence[PackCard]) -> list[PackCard]:
        """Add all of the cards or none, and return those that the pack did not have yet."""
        return await self._database.transact(_add, server, name, cards)

    async def remove(self, server: int, name: str) -> None:
        """Delete a pack, and those of its photos that no game still shows."""

        def delete(transaction: Transaction) -> None:
            statement = "DELETE FROM packs WHERE server_id = ? AND name = ?"
            transaction.execute(statement, (server, name))
            transaction.execute(_SWEEP)

        await self._database.transact(delete)

    async def sweep(self) -> None:
        """Delete the photos that were kept only for games that have ended since."""
        await self._database.write(_SWEEP)


def _add(
    transaction: Transaction, server: int, name: str, cards: Sequence[PackCard]
) -> list[PackCard]:
    pack = _pack_id(transaction, server, name)
    query = "SELECT likeness, photo_id FROM pack_cards WHERE pack_id = ?"
    held = dict(transaction.execute(query, [pack]))
    new = [card for card in cards if card.fingerprint not in held]
    photos = [(card.fingerprint, card.jpeg) for card in new if card.jpeg]
    pictures = len(photos) + sum(photo is not None for photo in held.values())
    check_size(len(held) + len(new) - pictures, pictures)
    transaction.executemany("INSERT OR IGNORE INTO photos VALUES (?, ?)", photos)
    transaction.executemany(
        "INSERT INTO pack_cards VALUES (?, ?, ?, ?)",
        [(pack, c.fingerprint, c.card, c.fingerprint if c.jpeg else None) for c in new],
    )
    return new


def _pack_id(transaction: Transaction, server: int, name: str) -> int:
    ids = dict(transaction.execute("SELECT name, id FROM packs WHERE server_id = ?", [server]))
    check_room(name, list(ids))
    if name in ids:
        return int(ids[name])
    statement = "INSERT INTO packs (server_id, name) VALUES (?, ?)"
    return transaction.execute(statement, (server, name)).lastrowid or 0
