"""Matches and their move logs in the database."""

import json
import logging
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from pydantic import ConfigDict, TypeAdapter, ValidationError

from games.refusal import Refusal
from games.rules import AnyRules
from matches.model import deadlines, flow
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import AnyEntry, Entry, Play
from matches.model.table import Phase, Table
from matches.shard import Shard
from matches.storage import records
from matches.storage.database import Database, Transaction

log = logging.getLogger(__name__)


class Formats(NamedTuple):
    table: TypeAdapter[Table[Any]]
    state: TypeAdapter[Any]
    entry: TypeAdapter[AnyEntry]


@cache
def formats_of(rules: type[AnyRules]) -> Formats:
    table: Any = Table
    entry: Any = Entry
    return Formats(
        TypeAdapter(table[rules.place_type]),
        # An error would otherwise quote the state, secrets and all, in the log.
        TypeAdapter(rules.state_type | None, config=ConfigDict(hide_input_in_errors=True)),
        TypeAdapter(entry[rules.place_type, rules.move_type]),
    )


class MatchStore:
    def __init__(self, database: Database, games: Iterable[AnyRules]) -> None:
        self._database = database
        self._games = {rules.name: rules for rules in games}
        for rules in self._games.values():
            formats_of(type(rules))  # Slow to build, so not during the first move.

    async def _find(self, condition: str, value: int) -> Match | None:
        query = f"SELECT id, game, revision, table_json, state_json FROM matches WHERE {condition}"
        for number, game, revision, table, state in await self._database.read(query, value):
            try:
                rules = self._games[game]
                formats = formats_of(type(rules))
                table = formats.table.validate_json(table)
                return Match(rules, table, formats.state.validate_json(state), number, revision)
            except (KeyError, ValidationError):
                log.warning("Match %d cannot be read. `keycard doctor` lists such games", number)
                raise Refusal(Reason.UNREADABLE) from None
        return None

    async def by_id(self, match: int) -> Match | None:
        return await self._find("id = ?", match)

    async def open_in(self, channel: int) -> Match | None:
        return await self._find("channel_id = ? AND is_open", channel)

    async def latest_in(self, channel: int) -> Match | None:
        return await self._find("channel_id = ? ORDER BY id DESC LIMIT 1", channel)

    async def log(self, match: Match) -> list[AnyEntry]:
        query = "SELECT entry_json FROM moves WHERE match_id = ? ORDER BY revision"
        entries = formats_of(type(match.rules)).entry
        return [entries.validate_json(row) for (row,) in await self._database.read(query, match.id)]

    async def seen(self, channel: int, game: str) -> list[str]:
        query = "SELECT seen_json FROM decks WHERE channel_id = ? AND game = ?"
        rows = await self._database.read(query, channel, game)
        return json.loads(rows[0][0]) if rows else []

    async def count_open(self) -> int:
        return int((await self._database.read("SELECT COUNT(*) FROM matches WHERE is_open"))[0][0])

    async def due_by(self, time: float, shard: Shard) -> list[int]:
        query = (
            f"SELECT id FROM matches WHERE deadline <= ? AND {shard.serving()} ORDER BY deadline"
        )
        return [match for (match,) in await self._database.read(query, time)]

    async def next_deadline(self, after: float, shard: Shard) -> float | None:
        query = f"SELECT MIN(deadline) FROM matches WHERE deadline > ? AND {shard.serving()}"
        deadline: float | None = (await self._database.read(query, after))[0][0]
        return deadline

    async def postpone(self, match: int, until: float) -> None:
        """Its deadline rests until then, or until its next move."""
        await self._database.write("UPDATE matches SET deadline = ? WHERE id = ?", until, match)

    async def set_aside(self, match: int, now: float) -> None:
        """For an unreadable one. Unless a move is made after all, it is pruned as if ended."""
        statement = "UPDATE matches SET deadline = NULL, ended_at = ? WHERE id = ?"
        await self._database.write(statement, now, match)

    async def give_up_on(self, channel: int, now: float) -> None:
        """Close the channel's match without reading it. It is kept as long as any other."""
        await self._database.write(
            "UPDATE matches SET is_open = 0, deadline = NULL, shown_revision = revision,"
            " letters_owed = 0, ended_at = ? WHERE channel_id = ? AND is_open",
            now,
            channel,
        )

    async def clear_channel(self, channel: int) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute("DELETE FROM matches WHERE channel_id = ?", [channel])
            await transaction.execute("DELETE FROM decks WHERE channel_id = ?", [channel])

    async def save(
        self, match: Match, entry: AnyEntry, interaction: int | None, seen: Sequence[str]
    ) -> Match:
        """Commit a move with all that follows from it, or none of it."""
        table = match.table
        async with self._database.transaction() as transaction:
            match = await _write(transaction, replace(match, revision=match.revision + 1))
            line = formats_of(type(match.rules)).entry.dump_json(entry).decode()
            try:
                await transaction.execute(
                    "INSERT INTO moves VALUES (?, ?, ?, ?)",
                    (match.id, match.revision, interaction, line),
                )
            except sqlite3.IntegrityError:
                raise Refusal(Reason.ALREADY_DONE) from None
            if seen:
                await transaction.execute(
                    "INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?)",
                    (table.channel, match.rules.name, table.server, json.dumps(seen)),
                )
            if not isinstance(entry.request, Play):
                await _note_appearances(transaction, match, entry)
            if table.phase is Phase.ENDED:
                await _count_results(transaction, match)
        return match


async def _note_appearances(transaction: Transaction, match: Match, entry: AnyEntry) -> None:
    table, actor = match.table, entry.actor.id
    named = {actor, *table.people, *(summons.successor for summons in table.summonses)}
    # Whoever comes back to a match after asking to be forgotten is counted again.
    await transaction.executemany(
        "INSERT INTO appearances (match_id, player_id) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET forgotten = 0 WHERE player_id = ?",
        [(match.id, player, actor) for player in named if player],
    )


async def _count_results(transaction: Transaction, match: Match) -> None:
    query = "SELECT player_id FROM appearances WHERE match_id = ? AND forgotten"
    forgotten = {player for (player,) in await transaction.execute_fetchall(query, [match.id])}
    results = [result for result in flow.results(match) if result.player not in forgotten]
    computers = match.table.computer_has_moved or bool(match.table.computers)
    await records.add(
        transaction, match.table.server, match.rules.name, results, computers=computers
    )


async def _write(transaction: Transaction, match: Match) -> Match:
    table, formats = match.table, formats_of(type(match.rules))
    values = (
        table.phase is not Phase.ENDED,
        match.revision,
        deadlines.next_deadline(table),
        table.changed_at if table.phase is Phase.ENDED else None,
        formats.table.dump_json(table).decode(),
        formats.state.dump_json(match.state).decode(),
    )
    if match.id:
        statement = (
            "UPDATE matches SET is_open = ?, revision = ?, deadline = ?, ended_at = ?,"
            " table_json = ?, state_json = ? WHERE id = ? AND revision = ?"
        )
        cursor = await transaction.execute(statement, (*values, match.id, match.revision - 1))
    else:
        statement = (
            "INSERT OR IGNORE INTO matches (is_open, revision, deadline, ended_at, table_json,"
            " state_json, game, server_id, channel_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        )
        place = (match.rules.name, table.server, table.channel)
        cursor = await transaction.execute(statement, (*values, *place))
    if not cursor.rowcount:
        raise Refusal(Reason.STORAGE_BUSY)  # Another process got there first.
    return replace(match, id=match.id or cursor.lastrowid or 0)
