"""How stored data goes: at a player's wish, after a server is left, and with age."""

from collections.abc import Collection

from matches.model import timeouts
from matches.shard import Shard
from matches.storage.database import Database

AFTER_LEAVING = 30 * timeouts.DAY

_LAST_LOOK = 10 * timeouts.MINUTE  # Time enough to show how a game ended.
_BATCH = 20  # Matches deleted at once. Moves wait for no more than one batch.

_OF_A_PLAYER = ("records", "attempts", "streaks", "solvers", "letters")
_OF_A_SERVER = ("decks", "records", "preferences", "packs", "solvers")
_APPEARS_IN = "SELECT match_id FROM appearances WHERE player_id = ?"


class Privacy:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def open_matches(self, player: int) -> list[int]:
        query = f"SELECT id FROM matches WHERE is_open AND id IN ({_APPEARS_IN})"
        return [match for (match,) in await self._database.read(query, player)]

    async def forget(self, player: int) -> None:
        """A running game keeps the id to its end: it must know who has seen which key."""
        await self._delete_matches(f"+ended_at IS NOT NULL AND id IN ({_APPEARS_IN})", player)
        async with self._database.transaction() as transaction:
            for table in _OF_A_PLAYER:
                await transaction.execute(f"DELETE FROM {table} WHERE player_id = ?", [player])
            statement = "UPDATE appearances SET forgotten = 1 WHERE player_id = ?"
            await transaction.execute(statement, [player])

    async def note_server(self, server: int, left_at: float | None) -> None:
        await self._database.write("INSERT OR REPLACE INTO servers VALUES (?, ?)", server, left_at)

    async def note_servers(self, shard: Shard, present: Collection[int], now: float) -> None:
        """Take stock, since the bot may have been added or removed while it was down."""
        query = f"SELECT id FROM servers WHERE left_at IS NULL AND {shard.serving('id')}"
        known = {server for (server,) in await self._database.read(query)}
        changes = [(server, now if server in known else None) for server in known ^ set(present)]
        if changes:
            async with self._database.transaction() as transaction:
                await transaction.executemany(
                    "INSERT OR REPLACE INTO servers VALUES (?, ?)", changes
                )

    async def prune(self, now: float, keep: float) -> int:
        """Returns how many matches went. Finished ones are kept for `keep` seconds."""
        forgotten = "id IN (SELECT match_id FROM appearances WHERE forgotten) AND +ended_at < ?"
        deleted = await self._delete_matches(forgotten, now - _LAST_LOOK)
        deleted += await self._delete_matches("ended_at < ?", now - keep)
        query = "SELECT id FROM servers WHERE left_at < ?"
        for (server,) in await self._database.read(query, now - AFTER_LEAVING):
            deleted += await self._delete_matches("server_id = ?", server)
            async with self._database.transaction() as transaction:
                for table in _OF_A_SERVER:
                    await transaction.execute(f"DELETE FROM {table} WHERE server_id = ?", [server])
                await transaction.execute("DELETE FROM servers WHERE id = ?", [server])
        return deleted

    async def _delete_matches(self, condition: str, value: float) -> int:
        deleted, query = 0, f"SELECT id FROM matches WHERE {condition} LIMIT {_BATCH}"
        while batch := [match for (match,) in await self._database.read(query, value)]:
            marks = ", ".join("?" * len(batch))
            await self._database.write(f"DELETE FROM matches WHERE id IN ({marks})", *batch)
            deleted += len(batch)
        return deleted
