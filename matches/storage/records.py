"""Games played and won, for each server, game, role and player."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules import Result
from matches.storage.database import Database, Transaction


class Record(NamedTuple):
    player: int
    played: int
    won: int


async def add(
    transaction: Transaction, server: int, game: str, results: Sequence[Result], *, computers: bool
) -> None:
    await transaction.executemany(
        "INSERT INTO records VALUES (?, ?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE"
        " SET played = played + 1, won = won + excluded.won",
        [(server, game, result.role, result.player, result.won, computers) for result in results],
    )


class Records:
    _OF_A_ROLE = (
        "SELECT player_id, played, won FROM records WHERE server_id = ? AND game = ? AND role = ?"
    )

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(
        self, server: int, game: str, role: str, player: int, *, computers: bool = False
    ) -> Record:
        query = f"{self._OF_A_ROLE} AND player_id = ? AND with_computers = ?"
        rows = await self._database.read(query, server, game, role, player, computers)
        return Record(*rows[0]) if rows else Record(player, 0, 0)

    async def leaders(self, server: int, game: str, role: str, count: int) -> list[Record]:
        """In games among people."""
        query = (
            f"{self._OF_A_ROLE} AND NOT with_computers ORDER BY won DESC, played, player_id LIMIT ?"
        )
        return [Record(*row) for row in await self._database.read(query, server, game, role, count)]
