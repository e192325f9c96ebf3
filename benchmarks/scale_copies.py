"""Fills a database with copies of a few real games. It finds tables and columns by itself."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple


class Copy(NamedTuple):
    original: int  # The channel whose latest game is copied. It is alone on its server.
    server: int
    channel: int


# What a copy has of its own, by column. Its players are new too, so the standings grow.
_OWN = {
    "id": "NULL",
    "match_id": "copy.id",
    "server_id": "copy.server",
    "channel_id": "copy.channel",
    "player_id": "source.player_id + (copy.id << 32)",
    "interaction_id": "source.interaction_id + (copy.id << 32)",
    "table_json": "json_set(table_json, '$.server', copy.server, '$.channel', copy.channel)",
}

# A row belongs to a game through the first of these columns that it has.
_BELONGS = {"match_id": "id", "channel_id": "channel_id", "server_id": "server_id"}


def _copy_rows(database: sqlite3.Connection, table: str) -> None:
    columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    own, belongs = _OWN, _BELONGS
    if table == "matches":
        own, belongs = _OWN | {"id": "copy.id"}, {"id": "id"}
    if link := next((column for column in belongs if column in columns), None):
        values = ", ".join(own.get(column, f"source.{column}") for column in columns)
        database.execute(f"CREATE TEMP TABLE source AS SELECT * FROM {table}")
        database.execute(
            f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) SELECT {values} FROM copy"
            " CROSS JOIN original ON original.channel_id = copy.original"
            f" CROSS JOIN source ON source.{link} = original.{belongs[link]}"
        )
        database.execute("DROP TABLE source")


def multiply(path: Path, copies: Iterable[Copy]) -> tuple[int, int]:
    """Returns how many games are running and how many finished."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(
            "PRAGMA cache_size = -200000; PRAGMA journal_mode = OFF;"  # The bot sets its own again.
            "CREATE TEMP TABLE original AS"
            " SELECT MAX(id) AS id, channel_id, server_id FROM matches GROUP BY channel_id;"
            "CREATE TEMP TABLE copy (id INTEGER PRIMARY KEY, original, server, channel);"
        )
        [(last,)] = database.execute("SELECT MAX(id) FROM matches")
        rows = ((number, *copy) for number, copy in enumerate(copies, last + 1))
        database.executemany("INSERT INTO copy VALUES (?, ?, ?, ?)", rows)
        for (table,) in list(database.execute("SELECT name FROM sqlite_master WHERE type='table'")):
            _copy_rows(database, table)
        [(running, finished)] = database.execute(
            "SELECT SUM(is_open), SUM(NOT is_open) FROM matches"
        )
    return running, finished
