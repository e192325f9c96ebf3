"""Games played and won, for each server, game, role and player."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules import Result
from matches.database import Database, Transaction


class Record(NamedTuple):
    player: int
    played: int
    won: int


async def add(transaction: Transaction, server: int, game: str, results: Sequence[Result]) -> None:
    for result in results:
        await transaction.execute(
            "INSERT INTO records VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE"
            " SET played = played + 1, won = won + excluded.won",
            (server, game, result.role, result.player, result.won),
        )


class Records:
    _OF_A_ROLE = (
        "SELECT player_id, played, won FROM records WHERE server_id = ? AND game = ? AND role = ?"
    )

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, server: int, game: str, role: str, player: int) -> Record:
        query = f"{self._OF_A_ROLE} AND player_id = ?"
        rows = await self._database.read(query, server, game, role, player)
        return Record(*rows[0]) if rows else Record(player, 0, 0)

    async def leaders(self, server: int, game: str, role: str, count: int) -> list[Record]:
        query = f"{self._OF_A_ROLE} ORDER BY won DESC, played, player_id LIMIT ?"
        return [Record(*row) for row in await self._database.read(query, server, game, role, count)]
