"""The ways in which an uploaded list could be read, while its owner has yet to choose."""

from collections.abc import Sequence

from games.refusal import Illegal
from matches.codenames.refusals import Reason
from matches.model.timeouts import DAY
from matches.storage.database import Database


class Readings:
    """Holds those of each server's latest upload, as JSON."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, server: int, upload: int, readings: Sequence[str], now: float) -> None:
        """Store an upload's readings by their positions, in place of the server's earlier ones."""
        await self._database.write("DELETE FROM readings WHERE server_id = ?", server)
        for number, reading in enumerate(readings):  # One at a time, since each can be large.
            statement = "INSERT INTO readings VALUES (?, ?, ?, ?, ?)"
            await self._database.write(statement, server, upload, number, reading, now)

    async def chosen(self, server: int, upload: int, number: int) -> str:
        """Return one of them, or refuse if it is gone."""
        query = (
            "SELECT reading_json FROM readings WHERE server_id = ? AND upload_id = ? AND number = ?"
        )
        if not (rows := await self._database.read(query, server, upload, number)):
            raise Illegal(Reason.QUESTION_EXPIRED)
        return str(rows[0][0])

    async def prune(self, now: float) -> None:
        """Delete those that are over a day old."""
        await self._database.write("DELETE FROM readings WHERE asked_at < ?", now - DAY)
