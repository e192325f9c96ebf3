"""The one transaction that stores a move with all that follows from it."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.refusal import Refusal
from games.rules import M, P, S, V, X
from matches.games import GameStorage
from matches.model import deadlines
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import AFTER_THE_END, Entry, Play
from matches.model.table import Phase
from matches.storage import results, strangers
from matches.storage.database import Transaction
from matches.storage.formats import formats_of


class Outdated(Refusal):
    """The match was changed after it was loaded."""


class MatchJson(NamedTuple):
    """A match as it is stored."""

    table: str
    state: str


def save(
    transaction: Transaction,
    storage: GameStorage,
    match: Match[P, S, M, V, X],
    stored: MatchJson,
    entry: Entry[P, M],
    interaction: int | None,
    seen: Sequence[str],
) -> Match[P, S, M, V, X]:
    """Write a match, its log entry, the cards seen and any results, and return its new revision."""
    match, table = _write(transaction, match, stored), match.table
    line = formats_of(match.rules).entry.dump_json(entry).decode()
    try:
        transaction.execute(
            "INSERT INTO moves VALUES (?, ?, ?, ?)", (match.id, match.revision, interaction, line)
        )
    except sqlite3.IntegrityError:
        raise Refusal(Reason.ALREADY_DONE) from None
    if seen:
        transaction.execute(
            "INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?)",
            (table.channel, match.rules.name, table.server, json.dumps(seen)),
        )
    if not isinstance(entry.request, Play):
        _note_appearances(transaction, match, entry.actor.id)
    if table.strangers:
        strangers.save(transaction, match.id, table, entry.request)
    if table.phase is Phase.ENDED and not isinstance(entry.request, AFTER_THE_END):
        results.count(transaction, storage, match)
    return match


def _write(
    transaction: Transaction, match: Match[P, S, M, V, X], stored: MatchJson
) -> Match[P, S, M, V, X]:
    table, revision = match.table, match.revision + 1
    values = (
        table.phase is not Phase.ENDED,
        revision,
        deadlines.next_deadline(table),
        table.changed_at if table.phase is Phase.ENDED else None,
        *stored,
    )
    if match.id:
        statement = (
            "UPDATE matches SET is_open = ?, revision = ?, deadline = ?, ended_at = ?,"
            " table_json = ?, state_json = ? WHERE id = ? AND revision = ?"
        )
        cursor = transaction.execute(statement, (*values, match.id, match.revision))
    else:
        statement = (
            "INSERT OR IGNORE INTO matches (is_open, revision, deadline, ended_at, table_json,"
            " state_json, game, server_id, channel_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        )
        where = (match.rules.name, table.server, table.channel)
        cursor = transaction.execute(statement, (*values, *where))
    if not cursor.rowcount:
        raise Outdated(Reason.STORAGE_BUSY)
    return replace(match, id=match.id or cursor.lastrowid or 0, revision=revision)


def _note_appearances(transaction: Transaction, match: Match[P, S, M, V, X], actor: int) -> None:
    table = match.table
    named = {actor, *table.people, *(summons.successor for summons in table.summonses)}
    # Whoever comes back to a match after asking to be forgotten is counted again.
    transaction.executemany(
        "INSERT INTO appearances (match_id, player_id) VALUES (?, ?)"
        " ON CONFLICT (match_id, player_id) DO UPDATE SET forgotten = 0 WHERE player_id = ?",
        [(match.id, player, actor) for player in named if player],
    )
