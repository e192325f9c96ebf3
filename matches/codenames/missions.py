"""Each group's progress through the missions, wherever its people play."""

from collections.abc import Collection

from matches.storage import groups
from matches.storage.database import Database, Transaction


def add_win(transaction: Transaction, people: Collection[int], mission: str, score: int) -> None:
    transaction.execute(
        "INSERT INTO missions VALUES (?, ?, ?) ON CONFLICT (group_id, mission)"
        " DO UPDATE SET best = max(best, excluded.best)",
        (groups.add(transaction, people), mission, score),
    )


def best_scores(database: Database, people: Collection[int]) -> dict[str, int]:
    """Return the best score in each mission that just these people have won."""
    query = f"SELECT mission, best FROM missions WHERE group_id = {groups.ID_OF}"
    return dict(database.look_up(query, groups.key(people)))
