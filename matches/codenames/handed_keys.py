"""Keys for a real table that one spymaster has handed to the other."""

from matches.model import timeouts
from matches.storage.database import Database


class HandedKeys:
    """Keeps each key for a day, for the one player whom it was handed to."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, number: int, player: int, key: str, now: float) -> None:
        """Keep a key under a number that is not in use."""
        statement = "INSERT OR IGNORE INTO handed_keys VALUES (?, ?, ?, ?)"
        await self._database.write(statement, number, player, key, now)

    async def find(self, number: int, player: int) -> str | None:
        """Return that key if it is still kept, and is for this player."""
        query = "SELECT key FROM handed_keys WHERE id = ? AND player_id = ?"
        rows = await self._database.read(query, number, player)
        return rows[0][0] if rows else None

    async def prune(self, now: float) -> None:
        """Delete the keys that are over a day old."""
        await self._database.write(
            "DELETE FROM handed_keys WHERE handed_at < ?", now - timeouts.DAY
        )
