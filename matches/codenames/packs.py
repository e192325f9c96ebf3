"""A server's own packs of words and photos."""

import asyncio
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.codenames.cards import photo_of, word_of
from games.codenames.spelling import Words, spellings
from games.refusal import Illegal
from matches.codenames.photos import Photos
from matches.codenames.refusals import Reason
from matches.storage.database import Database, Transaction

MOST_PACKS = 25
MOST_WORDS = 10_000
MOST_PICTURES = 500
MOST_PICTURES_OF_A_SERVER = 2000

_PACK = "pack_id = (SELECT id FROM packs WHERE server_id = ? AND name = ?)"
_SIZES = (
    "SELECT name, (SELECT COUNT(*) FROM pack_cards WHERE pack_id = id),"
    " (SELECT COUNT(*) FROM pack_cards WHERE pack_id = id AND photo_id IS NOT NULL)"
    " FROM packs WHERE server_id = ? ORDER BY name"
)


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


def check_room(packs: Sequence[Pack], name: str, *, words: int = 0, pictures: int = 0) -> None:
    """Refuse to add so much to a pack. A server that is over its quota may still add words."""
    held = next((pack for pack in packs if pack.name == name), Pack(name, 0, 0))
    if held not in packs and len(packs) >= MOST_PACKS:
        raise Illegal(Reason.TOO_MANY_PACKS, limit=MOST_PACKS)
    check_size(held.words + words, held.pictures + pictures)
    total = sum(pack.pictures for pack in packs)
    if pictures and total + pictures > MOST_PICTURES_OF_A_SERVER:
        raise Illegal(Reason.SERVER_IS_FULL, limit=MOST_PICTURES_OF_A_SERVER, count=total)


def _likeness(card: str) -> str:
    """What no two cards of a pack share."""
    return photo_of(card) or min(spellings(word_of(card) or card))


def _new_ones(held: Sequence[str], cards: Sequence[str]) -> dict[str, str]:
    """The cards that are not held yet, by their likeness. An older release stored another one."""
    words = Words(filter(None, map(word_of, held)))
    photos, new = set(map(photo_of, held)), dict[str, str]()
    for card in cards:
        if words.add(word) if (word := word_of(card)) else photo_of(card) not in photos:
            new.setdefault(_likeness(card), card)
    return new


class Packs:
    """Reads and changes the packs of all servers. A server's changes must come one at a time."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.photos = Photos(database)

    async def of(self, server: int) -> list[Pack]:
        """List a server's packs by name."""
        rows = await self._database.read(_SIZES, server)
        return [Pack(name, cards - pictures, pictures) for name, cards, pictures in rows]

    async def cards(self, server: int, name: str) -> list[str]:
        """List the card ids in a pack, in the order they were added."""
        query = f"SELECT card FROM pack_cards WHERE {_PACK} ORDER BY rowid"
        return [card for (card,) in await self._database.read(query, server, name)]

    async def sample(
        self, server: int, names: Sequence[str], most: int, which: int = 0
    ) -> list[str]:
        """List the cards in these packs, thinned out evenly to about so many words and pictures.

        Each number `which` gives another share of them.
        """
        chosen = [pack for pack in await self.of(server) if pack.name in names] if names else []
        words = math.ceil(sum(pack.words for pack in chosen) / most) or 1
        pictures = math.ceil(sum(pack.pictures for pack in chosen) / most) or 1
        query = (
            f"SELECT card FROM pack_cards WHERE {_PACK}"
            " AND (rowid + ?) % iif(photo_id IS NULL, ?, ?) = 0 ORDER BY rowid"
        )
        return [
            card
            for pack in chosen
            for (card,) in await self._database.read(
                query, server, pack.name, which, words, pictures
            )
        ]

    async def add(
        self, server: int, name: str, cards: Sequence[str], jpegs: Mapping[str, bytes], upload: int
    ) -> list[str]:
        """Add all of the cards or none, and return those that the pack did not have yet."""
        new = await asyncio.to_thread(_new_ones, await self.cards(server, name), cards)
        photos = {photo: jpegs[photo] for photo in new if photo in jpegs}
        check_room(await self.of(server), name, words=len(new) - len(photos), pictures=len(photos))
        await self.photos.store(photos)
        rows = [(likeness, card, photo_of(card), upload) for likeness, card in new.items()]

        def add(transaction: Transaction) -> None:
            statement = "INSERT OR IGNORE INTO packs (server_id, name) VALUES (?, ?)"
            transaction.execute(statement, (server, name))
            query = "SELECT id FROM packs WHERE server_id = ? AND name = ?"
            (pack,) = transaction.execute(query, (server, name)).fetchone()
            statement = f"INSERT OR IGNORE INTO pack_cards VALUES ({pack}, ?, ?, ?, ?)"
            transaction.executemany(statement, rows)
            # Again, in case the hourly sweep has come between.
            transaction.executemany("INSERT OR IGNORE INTO photos VALUES (?, ?)", photos.items())

        if new:
            await self._database.transact(add)
        return list(new.values())

    async def replace(self, server: int, name: str, old: str, new: str) -> None:
        """Put another word or description in a card's place, unless the pack has that word."""
        others = [card for card in await self.cards(server, name) if card != old]
        if not await asyncio.to_thread(_new_ones, others, [new]):
            raise Illegal(Reason.WORD_IS_THERE, text=word_of(new))
        statement = f"UPDATE pack_cards SET likeness = ?, card = ? WHERE {_PACK} AND card = ?"
        await self._database.write(statement, _likeness(new), new, server, name, old)

    async def remove(self, server: int, name: str) -> None:
        """Delete a pack."""
        await self._delete(server, name, "?", True)

    async def remove_card(self, server: int, name: str, card: str) -> None:
        """Delete one card of a pack."""
        await self._delete(server, name, "card = ?", card)

    async def undo(self, server: int, name: str, upload: int) -> list[str]:
        """Delete the cards that an upload has added, and return them."""
        return await self._delete(server, name, "upload_id = ?", upload)

    async def _delete(self, server: int, name: str, condition: str, value: object) -> list[str]:
        """A pack goes with its last card, and a photo once no game shows it."""
        where, values = f"FROM pack_cards WHERE {_PACK} AND {condition}", (server, name, value)
        cards = [card for (card,) in await self._database.read(f"SELECT card {where}", *values)]

        def delete(transaction: Transaction) -> None:
            transaction.execute(f"DELETE {where}", values)
            transaction.execute(
                "DELETE FROM packs WHERE server_id = ? AND name = ?"
                " AND NOT EXISTS (SELECT 1 FROM pack_cards WHERE pack_id = id)",
                (server, name),
            )

        await self._database.transact(delete)
        await self.photos.release([photo for card in cards if (photo := photo_of(card))])
        return cards
