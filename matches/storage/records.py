"""Games played, won and tied, for each server, game, role and player."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules import PlayerResult, Result
from matches.storage.database import Database, Transaction

_OF_A_ROLE = "FROM records WHERE server_id = ? AND game = ? AND role = ?"


class Record(NamedTuple):
    """One player's totals in one role."""

    played: int = 0
    won: int = 0
    tied: int = 0


class Leader(NamedTuple):
    """A line of the leaderboard."""

    player: int
    played: int
    won: int


def add(
    transaction: Transaction,
    server: int,
    game: str,
    results: Sequence[PlayerResult],
    *,
    computers: bool,
) -> None:
    transaction.executemany(
        "INSERT INTO records (server_id, game, role, player_id, with_computers, played, won, tied)"
        " VALUES (?, ?, ?, ?, ?, 1, ?, ?)"
        " ON CONFLICT (server_id, game, role, player_id, with_computers) DO UPDATE"
        " SET played = played + 1, won = won + excluded.won, tied = tied + excluded.tied",
        [
            (server, game, role, player, computers, result is Result.WIN, result is Result.TIE)
            for player, role, result in results
        ],
    )


class Records:
    """Reads the statistics. Games with a computer at the table are counted apart."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(
        self, server: int, game: str, role: str, player: int, *, computers: bool = False
    ) -> Record:
        """Return a player's totals, in games among people or in those with `computers`."""
        query = f"SELECT played, won, tied {_OF_A_ROLE} AND player_id = ? AND with_computers = ?"
        rows = await self._database.read(query, server, game, role, player, computers)
        return Record(*rows[0]) if rows else Record()

    async def leaders(self, server: int, game: str, role: str, count: int) -> list[Leader]:
        """List those who have won most games among people, best first."""
        query = (
            f"SELECT player_id, played, won {_OF_A_ROLE} AND NOT with_computers"
            " ORDER BY won DESC, played, player_id LIMIT ?"
        )
        return [Leader(*row) for row in await self._database.read(query, server, game, role, count)]
