"""What a server's managers chose with `/keycard settings`."""

from matches.storage.database import Database


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, server: int) -> dict[str, str]:
        """Only what was chosen; the rest keeps its default."""
        query = "SELECT name, value FROM preferences WHERE server_id = ?"
        return dict(await self._database.read(query, server))

    async def choose(self, server: int, name: str, value: str) -> None:
        statement = "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)"
        await self._database.write(statement, server, name, value)
