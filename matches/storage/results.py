"""One dated result for each player of a finished game, and all that is counted with it."""

from typing import NamedTuple

from games.rules import Result
from matches.games import AnyMatch, GameStorage
from matches.model import flow
from matches.storage import ratings, records
from matches.storage.database import Database, Transaction
from matches.storage.puzzles import day_of
from matches.storage.records import Period, Scope

KEPT_DAYS = 400  # A year, and time to look back on it.

_RECENT = 100  # Games in which a best partner is looked for.
_BATCH = 500  # Rows deleted at once. Moves wait for no more than one batch.
_LATEST = (
    "SELECT * FROM results WHERE player_id = ? AND server_id = ? AND game = ?"
    " AND with_computers = 0 ORDER BY id DESC LIMIT ?"
)


class Partner(NamedTuple):
    """Someone on a player's side, with their games together."""

    player: int
    played: int
    won: int


def count(transaction: Transaction, storage: GameStorage, match: AnyMatch) -> None:
    """Store the results of a match that has just ended, with the totals and the ratings."""
    table, game, day = match.table, match.rules.name, day_of(match.table.changed_at)
    query = "SELECT player_id FROM appearances WHERE match_id = ? AND forgotten"
    forgotten = {player for (player,) in transaction.execute(query, [match.id])}
    everyone = flow.results(match)
    results = [each for each in everyone if each.player not in forgotten]
    computers = table.computer_has_moved or bool(table.computers)
    link = None if table.strangers else match.id
    transaction.executemany(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (player, table.server, game, day, role, computers, result.name, score, link, side)
            for player, role, result, side, score in results
        ],
    )
    as_a_group = bool(results) and results[0].score is not None and results == everyone
    for scope in (Scope(table.server, game, period.on(day)) for period in Period):
        records.add(transaction, scope, results, computers=computers)
        if as_a_group and table.server and not computers:  # Nobody is ranked outside servers.
            records.add_together(transaction, scope, results)
    if not computers:
        ratings.update(transaction, table.server, game, everyone, forgotten)
    if as_a_group:
        storage.count(transaction, match, [each.player for each in results])


async def form(database: Database, scope: Scope, player: int, games: int) -> list[Result]:
    """List how a player's latest games among people ended, newest first."""
    query = f"SELECT result FROM ({_LATEST}) ORDER BY id DESC"
    rows = await database.read(query, player, scope.server, scope.game, games)
    return [Result[name] for (name,) in rows]


async def best_partner(database: Database, scope: Scope, player: int) -> Partner | None:
    """Find with whom a player has won most of their recent games, if with anyone."""
    query = (
        f"SELECT other.player_id, COUNT(*) AS played, SUM(own.result = 'WIN') AS won"
        f" FROM ({_LATEST}) AS own JOIN results AS other USING (match_id, side)"
        " WHERE other.player_id != own.player_id GROUP BY other.player_id HAVING won"
        " ORDER BY won DESC, played, other.player_id LIMIT 1"
    )
    rows = await database.read(query, player, scope.server, scope.game, _RECENT)
    return Partner(*rows[0]) if rows else None


async def _delete(database: Database, table: str, key: str, rows: str, before: object) -> None:
    """Delete in batches what `rows` selects, which is SQL that takes the cut-off `before`."""
    batch = f"SELECT {key} FROM {rows} LIMIT {_BATCH}"
    while await database.read(batch, before):
        await database.write(f"DELETE FROM {table} WHERE ({key}) IN ({batch})", before)


async def prune(database: Database, now: float) -> None:
    """Delete old results, and the totals of past months."""
    oldest = f"(SELECT id, day FROM results ORDER BY id LIMIT {_BATCH}) WHERE day < ?"
    await _delete(database, "results", "id", oldest, day_of(now) - KEPT_DAYS)
    for table, own in (("records", "role, player_id"), ("group_records", "group_id")):
        key, past = f"server_id, game, period, {own}", f"{table} WHERE period < ?"
        await _delete(database, table, key, past, Period.MONTH.on(day_of(now)))
