"""How stored data goes: at a player's wish, after a server is left, and with age."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from games.refusal import Refusal
from matches.games import GameStorage
from matches.model import next_game, timeouts
from matches.shard import Shard
from matches.storage import groups, puzzles, results, strangers
from matches.storage.database import Database, Transaction
from matches.storage.matches import MatchStore

AFTER_LEAVING = 30 * timeouts.DAY

_LAST_LOOK = 10 * timeouts.MINUTE  # Time enough to show how a game ended.
_BATCH = 20  # Matches deleted at once. Moves wait for no more than one batch.

_PLAYER_TABLES = (
    "records",
    "results",
    "ratings",
    "letters",
    "searches",
    "blocks",
    "forgotten_strangers",
    "screen_readers",
    "attempts",
    "streaks",
    "solvers",
)
_SERVER_TABLES = (
    "decks",
    "records",
    "group_records",
    "results",
    "ratings",
    "preferences",
    "solvers",
)
_APPEARS_IN = "SELECT match_id FROM appearances WHERE player_id = ?"
# Outside servers, the id of a channel tells who played, so it goes with its last match.
_UNUSED_DECKS = (
    "DELETE FROM decks WHERE server_id = 0"
    " AND NOT EXISTS (SELECT 1 FROM matches WHERE matches.channel_id = decks.channel_id)"
)


class Privacy:
    """Deletes data as PRIVACY.md promises, in the games' own tables too."""

    def __init__(
        self, database: Database, matches: MatchStore, games: Sequence[GameStorage]
    ) -> None:
        self._matches = matches
        self._database = database
        self._games = games
        self._server_tables = (*_SERVER_TABLES, *(t for game in games for t in game.server_tables))

    async def open_matches(self, player: int) -> list[int]:
        """List the ids of the lobbies and running games that hold this player's id."""
        query = f"SELECT id FROM matches WHERE is_open AND id IN ({_APPEARS_IN})"
        return [match_id for (match_id,) in await self._database.read(query, player)]

    async def forget(self, player: int) -> None:
        """Delete a player's data, except in running games, which must know who saw which key."""
        await self._database.transact(self._delete_player, player)
        await self._forget_matches(f"+ended_at IS NOT NULL AND id IN ({_APPEARS_IN})", player)
        await self._database.write(_UNUSED_DECKS)

    async def forgotten_in(self, match_id: int) -> set[int]:
        """Return those whose id a match still holds, though they have asked to be forgotten."""
        query = "SELECT player_id FROM appearances WHERE match_id = ? AND forgotten"
        return {player for (player,) in await self._database.read(query, match_id)}

    async def is_on(self, server: int) -> bool:
        """Say whether the bot is recorded as being on a server."""
        query = "SELECT 1 FROM servers WHERE id = ? AND left_at IS NULL"
        return bool(self._database.look_up(query, server))

    async def note_server(self, server: int, left_at: float | None) -> None:
        """Record that the bot has left a server, or with None that it is there."""
        await self._database.write("INSERT OR REPLACE INTO servers VALUES (?, ?)", server, left_at)

    async def note_servers(self, shard: Shard, present: Collection[int], now: float) -> None:
        """Record the servers that the bot was added to or removed from while it was down.

        A server that has data but is not listed never had the bot, and counts as left now. What was
        played outside servers has the id 0, which is never left.
        """
        tables = ("matches", *self._server_tables)
        with_data = " UNION ".join(f"SELECT DISTINCT server_id AS id FROM {t}" for t in tables)
        ours = shard.serving("id")
        query = f"SELECT id FROM ({with_data} EXCEPT SELECT id FROM servers) WHERE id AND {ours}"
        unlisted = {server for (server,) in await self._database.read(query)}
        query = f"SELECT id FROM servers WHERE left_at IS NULL AND {ours}"
        listed = {server for (server,) in await self._database.read(query)}
        here = set(present)
        changes = [
            (server, None if server in here else now) for server in unlisted | (listed ^ here)
        ]
        if changes:
            statement = "INSERT OR REPLACE INTO servers VALUES (?, ?)"
            await self._database.transact(lambda writer: writer.executemany(statement, changes))

    async def prune(self, now: float, keep: float) -> int:
        """Delete what has had its time, and count the matches. Ended ones get `keep` seconds."""
        forgotten = "id IN (SELECT match_id FROM appearances WHERE forgotten) AND +ended_at < ?"
        deleted = await self._forget_matches(forgotten, now - _LAST_LOOK)
        deleted += await self._delete_matches("ended_at < ?", now - keep)
        await self._database.write("DELETE FROM forgotten_strangers WHERE ended_at < ?", now - keep)
        query = "SELECT id FROM servers WHERE left_at < ?"
        for (server,) in await self._database.read(query, now - AFTER_LEAVING):
            deleted += await self._delete_matches("server_id = ?", server)
            await self._database.transact(self._delete_server, server)
        await self._database.write(_UNUSED_DECKS)
        await puzzles.prune(self._database, now)
        await results.prune(self._database, now)
        for game in self._games:
            await game.prune(self._database, now)
        return deleted

    def _delete_player(self, transaction: Transaction, player: int) -> None:
        for table in (*_PLAYER_TABLES, *(t for game in self._games for t in game.player_tables)):
            transaction.execute(f"DELETE FROM {table} WHERE player_id = ?", [player])
        groups.forget(transaction, player)
        transaction.execute("UPDATE appearances SET forgotten = 1 WHERE player_id = ?", [player])

    def _delete_server(self, transaction: Transaction, server: int) -> None:
        for table in self._server_tables:
            transaction.execute(f"DELETE FROM {table} WHERE server_id = ?", [server])
        transaction.execute("DELETE FROM servers WHERE id = ?", [server])
        groups.drop_unused(transaction, [t for game in self._games for t in game.group_tables])

    async def _forget_matches(self, condition: str, value: float) -> int:
        """Of a channel's latest game the others' seats stay, so that they can still play on."""
        query = (
            "SELECT id, channel_id < 0 FROM matches AS own"
            f" WHERE {condition} AND NOT is_open AND (channel_id < 0 OR NOT EXISTS"
            " (SELECT 1 FROM matches WHERE channel_id = own.channel_id AND id > own.id))"
        )
        for match_id, among_strangers in await self._database.read(query, value):
            forgotten = await self.forgotten_in(match_id)
            if among_strangers:
                await self._database.transact(strangers.keep_blockable, match_id, forgotten)
                continue
            with suppress(Refusal):
                match = await self._matches.by_id(match_id)
                if match and (table := next_game.without(match.table, forgotten)):
                    await self._matches.reduce_to(match, table)
        return await self._delete_matches(condition, value)

    async def _delete_matches(self, condition: str, value: float) -> int:
        deleted, query = 0, f"SELECT id FROM matches WHERE {condition} LIMIT {_BATCH}"
        while batch := [match_id for (match_id,) in await self._database.read(query, value)]:
            marks = ", ".join("?" * len(batch))
            await self._database.write(f"DELETE FROM matches WHERE id IN ({marks})", *batch)
            deleted += len(batch)
        return deleted
