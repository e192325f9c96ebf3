"""Totals for each server, game and period, so that no leaderboard has to add up results."""

import json
from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from games.rules import PlayerResult, Result
from matches.storage import groups
from matches.storage.database import Database, Transaction

UNSCORED = "unscored"  # As a period: the games played together before groups were ranked.

_IN_A_PERIOD = "WHERE server_id = ? AND game = ? AND period = ?"


class Period(StrEnum):
    """The time that a leaderboard covers, in UTC."""

    ALL = auto()
    MONTH = auto()
    TODAY = auto()

    def on(self, day: int) -> str:
        """Return the period as it is stored. Past ones sort before the current month."""
        today = date.fromordinal(day).isoformat()
        return {Period.ALL: "all", Period.MONTH: today[:7], Period.TODAY: today}[self]


class Scope(NamedTuple):
    """Which games a total counts."""

    server: int
    game: str
    period: str = "all"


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


class LeadingGroup(NamedTuple):
    """A line of the leaderboard for games that are played together."""

    people: list[int]
    played: int
    won: int
    points: int
    best: int


def add(
    transaction: Transaction, scope: Scope, results: Sequence[PlayerResult], *, computers: bool
) -> None:
    """Count a game for each of its players."""
    transaction.executemany(
        "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)"
        " ON CONFLICT (server_id, game, period, role, player_id, with_computers) DO UPDATE"
        " SET played = played + 1, won = won + excluded.won, tied = tied + excluded.tied",
        [
            (*scope, role, player, computers, result is Result.WIN, result is Result.TIE)
            for player, role, result, *_ in results
        ],
    )


def add_together(transaction: Transaction, scope: Scope, results: Sequence[PlayerResult]) -> None:
    """Count a game for the group of people who played it together."""
    group, shared = groups.add(transaction, [each.player for each in results]), results[0]
    transaction.execute(
        "INSERT INTO group_records VALUES (?, ?, ?, ?, 1, ?, ?, ?)"
        " ON CONFLICT (server_id, game, period, group_id) DO UPDATE"
        " SET played = played + 1, won = won + excluded.won, points = points + excluded.points,"
        " best = max(best, excluded.best)",
        (*scope, group, shared.result is Result.WIN, shared.score, shared.score),
    )


class Records:
    """Reads the totals. Games with a computer at the table are counted apart.

    A ranking names its index, or SQLite may read the whole period by the primary key and sort it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, scope: Scope, role: str, player: int, *, computers: bool = False) -> Record:
        """Return a player's totals, in games among people or in those with `computers`."""
        query = (
            f"SELECT played, won, tied FROM records {_IN_A_PERIOD}"
            " AND role = ? AND player_id = ? AND with_computers = ?"
        )
        rows = await self._database.read(query, *scope, role, player, computers)
        return Record(*rows[0]) if rows else Record()

    async def leaders(self, scope: Scope, role: str, count: int) -> list[Leader]:
        """List those who have won most games among people, best first."""
        query = (
            f"SELECT player_id, played, won FROM records INDEXED BY records_by_rank {_IN_A_PERIOD}"
            " AND role = ? AND NOT with_computers ORDER BY won DESC, played, player_id LIMIT ?"
        )
        return [Leader(*row) for row in await self._database.read(query, *scope, role, count)]

    async def leading_groups(self, scope: Scope, count: int) -> list[LeadingGroup]:
        """List the groups of people who have scored most points together, best first."""
        query = (
            "SELECT people, played, won, points, best FROM group_records"
            f" INDEXED BY group_records_by_rank JOIN groups ON id = group_id {_IN_A_PERIOD}"
            " ORDER BY points DESC, played, group_id LIMIT ?"
        )
        rows = await self._database.read(query, *scope, count)
        return [LeadingGroup(json.loads(people), *totals) for people, *totals in rows]
