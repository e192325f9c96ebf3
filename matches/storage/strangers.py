"""Who is looking for a stranger, who is playing with one, and who has blocked whom."""

import hashlib
import sqlite3
from collections.abc import Collection
from itertools import permutations
from typing import NamedTuple

from games.refusal import Illegal
from games.rules import M, P
from matches.model import timeouts
from matches.model.refusals import Reason
from matches.model.requests import Open, Request
from matches.model.table import Phase, Table
from matches.storage.database import Database, Transaction

BLOCKS_FOR_A_BAN = 3  # By different people, within one period.
BAN = 30 * timeouts.DAY  # That period, and then the length of the ban.

_SEARCHES = "SELECT player_id, game, language, channel_id, message_id, until FROM searches"


class Search(NamedTuple):
    """A player's search for a stranger."""

    player: int
    game: str
    language: str
    channel: int  # Their DM with the bot.
    message: int  # The one there that shows the search.
    until: float


def hashed(player: int) -> str:
    """Name a player in a block, which must outlast their `forget-me` as their id need not."""
    return hashlib.sha256(f"blocked {player}".encode()).hexdigest()


def save(transaction: Transaction, match_id: int, table: Table[P], request: Request[P, M]) -> None:
    """Note who is playing, along with a move. A pairing fails if either player is not free."""
    if isinstance(request, Open):
        players, is_rematch = list(table.dms), bool(request.seats)
        ended = transaction.execute("DELETE FROM searches WHERE player_id IN (?, ?)", players)
        if ended.rowcount < len(players) and not is_rematch:
            raise Illegal(Reason.STRANGER_UNAVAILABLE)
        try:
            transaction.executemany(
                "INSERT INTO strangers (match_id, player_id, channel_id) VALUES (?, ?, ?)",
                [(match_id, player, dm) for player, dm in table.dms.items()],
            )
        except sqlite3.IntegrityError:
            raise Illegal(Reason.STRANGER_UNAVAILABLE) from None
    playing = table.people if table.phase is Phase.PLAYING else ()
    transaction.executemany(
        "UPDATE strangers SET playing = 0 WHERE match_id = ? AND player_id = ?",
        [(match_id, player) for player in table.dms if player not in playing],
    )


def keep_blockable(transaction: Transaction, match_id: int, forgotten: Collection[int]) -> None:
    """Before an ended match is deleted for one stranger's sake, let the other still block them."""
    query = "SELECT player_id FROM strangers WHERE match_id = ?"
    players = [player for (player,) in transaction.execute(query, [match_id])]
    for player, other in permutations(players, 2):
        if player not in forgotten:
            transaction.execute(
                "INSERT OR IGNORE INTO forgotten_strangers"
                " SELECT ?, id, ?, ended_at FROM matches WHERE id = ?",
                (player, hashed(other), match_id),
            )


class StrangerStore:
    """Reads and changes the searches and blocks of all processes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def channel_of(self, player: int) -> int | None:
        """Return the table's `channel` of the player's running game with a stranger, if any."""
        query = (
            "SELECT matches.channel_id FROM strangers JOIN matches ON id = match_id"
            " WHERE player_id = ? AND playing"
        )
        return next((channel for (channel,) in self._database.look_up(query, player)), None)

    async def search_of(self, player: int, now: float) -> Search | None:
        """Return the player's search, unless it has run out."""
        rows = self._database.look_up(f"{_SEARCHES} WHERE player_id = ? AND until > ?", player, now)
        return Search(*rows[0]) if rows else None

    async def searches(self, now: float) -> list[Search]:
        """List the searches that have not run out, oldest first."""
        rows = await self._database.read(f"{_SEARCHES} WHERE until > ? ORDER BY until", now)
        return [Search(*row) for row in rows]

    async def add_search(self, search: Search) -> None:
        """Store a search, unless its player has just been paired."""
        await self._database.write(
            "INSERT OR REPLACE INTO searches SELECT ?1, ?2, ?3, ?4, ?5, ?6"
            " WHERE NOT EXISTS (SELECT 1 FROM strangers WHERE player_id = ?1 AND playing)",
            *search,
        )

    async def end_search(self, player: int) -> Search | None:
        """Delete the player's search, and return it if there was one."""
        ended = await self._database.transact(_take, "player_id = ?", player)
        return ended[0] if ended else None

    async def end_old_searches(self, now: float) -> list[Search]:
        """Delete the searches that have run out, and return them."""
        return await self._database.transact(_take, "until <= ?", now)

    async def stranger_in(self, match_id: int, player: int) -> str | None:
        """Return the hash that stands for the player's partner in a match, if they had one."""
        query = "SELECT player_id FROM strangers WHERE match_id = ?"
        players = {each for (each,) in self._database.look_up(query, match_id)}
        if player in players:
            return hashed((players - {player}).pop())
        query = "SELECT stranger FROM forgotten_strangers WHERE player_id = ? AND match_id = ?"
        return next((each for (each,) in self._database.look_up(query, player, match_id)), None)

    async def block(self, player: int, stranger: str, now: float) -> None:
        """Store that a player has blocked someone whom `stranger_in` has named."""
        statement = "INSERT OR IGNORE INTO blocks VALUES (?, ?, ?)"
        await self._database.write(statement, player, stranger, now)

    async def kept_apart(self, one: int, other: int) -> bool:
        """Say whether either player has blocked the other."""
        query = "SELECT 1 FROM blocks WHERE player_id = ? AND blocked = ?"
        both_ways = ((one, hashed(other)), (other, hashed(one)))
        return any(self._database.look_up(query, *pair) for pair in both_ways)

    async def banned_until(self, player: int, now: float) -> float | None:
        """Say until when the player may not search, if too many have blocked them."""
        query = "SELECT blocked_at FROM blocks WHERE blocked = ? ORDER BY blocked_at"
        times: list[float] = [at for (at,) in self._database.look_up(query, hashed(player))]
        runs = zip(times, times[BLOCKS_FOR_A_BAN - 1 :], strict=False)
        until = max((last + BAN for first, last in runs if last - first <= BAN), default=now)
        return until if until > now else None


def _take(transaction: Transaction, condition: str, value: float) -> list[Search]:
    rows = transaction.execute(f"{_SEARCHES} WHERE {condition}", [value]).fetchall()
    transaction.execute(f"DELETE FROM searches WHERE {condition}", [value])
    return [Search(*row) for row in rows]
