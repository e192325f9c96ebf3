"""People who play together. What a group has achieved goes with any of its members."""

import json
from collections.abc import Collection

from matches.storage.database import Transaction

ID_OF = "(SELECT id FROM groups WHERE people = ?)"  # It takes a `key`.


def key(people: Collection[int]) -> str:
    """Name a group, whichever order its people come in."""
    return json.dumps(sorted(people))


def add(transaction: Transaction, people: Collection[int]) -> int:
    """Return a group's id, and store the group if it is new."""
    transaction.execute("INSERT OR IGNORE INTO groups (people) VALUES (?)", [key(people)])
    group: int = transaction.execute(f"SELECT {ID_OF}", [key(people)]).fetchone()[0]
    rows = [(player, group) for player in people]
    transaction.executemany("INSERT OR IGNORE INTO group_members VALUES (?, ?)", rows)
    return group


def forget(transaction: Transaction, player: int) -> None:
    """Delete the groups that have this player in them."""
    transaction.execute(
        "DELETE FROM groups WHERE id IN (SELECT group_id FROM group_members WHERE player_id = ?)",
        [player],
    )


def drop_unused(transaction: Transaction, tables: Collection[str]) -> None:
    """Delete the groups that are on no leaderboard, and in none of these tables."""
    used = " UNION ".join(f"SELECT group_id FROM {table}" for table in ("group_records", *tables))
    transaction.execute(f"DELETE FROM groups WHERE id NOT IN ({used})")
