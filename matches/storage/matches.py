"""Matches and their move logs in the database."""

import json
import logging
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from pydantic import ValidationError

from games.refusal import Refusal
from games.rules import M, P, PickedCards, S, V, X
from matches.games import AnyMatch, Deal, HostedGame
from matches.model import timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Entry
from matches.model.table import Table
from matches.shard import Shard
from matches.storage.database import Database, Transaction
from matches.storage.formats import formats_of
from matches.storage.saving import MatchJson, save

log = logging.getLogger(__name__)

_KEPT_PARSED = 2000  # Matches. That is more than one process can keep in play.
_LONGEST_EVENING = 20  # Games.


class MatchStore:
    """Loads and saves the matches of all games. Loading an unreadable one is refused."""

    def __init__(self, database: Database, games: Mapping[str, HostedGame]) -> None:
        self._database = database
        self._games = games
        # A move mostly finds the JSON that the last one saved, and then need not parse it.
        self._saved = OrderedDict[int, tuple[MatchJson, AnyMatch]]()
        for game in games.values():
            formats_of(game.rules)  # Slow to build, so not during the first move.

    def _find(self, condition: str, value: int) -> AnyMatch | None:
        query = f"SELECT id, game, revision, table_json, state_json FROM matches WHERE {condition}"
        for number, game, revision, table, state in self._database.look_up(query, value):
            try:
                rules = self._games[game].rules
                stored, saved = self._saved.get(number, (None, None))
                if saved and stored == (table, state):
                    return Match(rules, saved.table, saved.state, number, revision)
                formats = formats_of(rules)
                table = formats.table.validate_json(table)
                return Match(rules, table, formats.state.validate_json(state), number, revision)
            except (KeyError, ValidationError):
                log.warning("Match %d cannot be read. `keycard doctor` lists such games", number)
                raise Refusal(Reason.UNREADABLE) from None
        return None

    async def by_id(self, match_id: int) -> AnyMatch | None:
        """Load a match, unless it has been deleted."""
        return self._find("id = ?", match_id)

    async def open_in(self, channel: int) -> AnyMatch | None:
        """Load the channel's lobby or running game, if it has one."""
        return self._find("channel_id = ? AND is_open", channel)

    async def lobbies_on(self, server: int) -> list[AnyMatch]:
        """Load a server's open matches that have not been dealt."""
        query = "SELECT id FROM matches WHERE server_id = ? AND +is_open AND state_json = 'null'"
        rows = await self._database.read(query, server)
        return [match for (number,) in rows if (match := await self.by_id(number))]

    async def latest_in(self, channel: int) -> AnyMatch | None:
        """Load the channel's newest match, ended or not."""
        return self._find("channel_id = ? ORDER BY id DESC LIMIT 1", channel)

    async def evening(self, match: Match[P, S, M, V, X]) -> list[AnyMatch]:
        """Load the games that ended in this channel in the hours up to this one, and with it."""
        query = (
            "SELECT id FROM matches WHERE channel_id = ? AND id <= ? AND +ended_at > ?"
            f" ORDER BY id DESC LIMIT {_LONGEST_EVENING}"
        )
        since, games = match.table.changed_at - timeouts.EVENING, list[AnyMatch]()
        for (number,) in self._database.look_up(query, match.table.channel, match.id, since):
            with suppress(Refusal):
                games += filter(None, [await self.by_id(number)])
        return games

    async def opened_after(self, match_id: int, message: int) -> bool:
        """Say whether a match is younger than a message, which then cannot be one of its own.

        Discord's ids rise with time. The match's live board is its own in any case.
        """
        query = (
            "SELECT 1 FROM moves JOIN matches ON id = match_id WHERE match_id = ?"
            " AND moves.revision = 1 AND interaction_id > ? AND board_id IS NOT ?"
        )
        return bool(self._database.look_up(query, match_id, message, message))

    async def log(self, match: Match[P, S, M, V, X]) -> list[Entry[P, M]]:
        """Load a match's log, oldest entry first."""
        query = "SELECT entry_json FROM moves WHERE match_id = ? ORDER BY revision"
        entries = formats_of(match.rules).entry
        return [entries.validate_json(row) for (row,) in await self._database.read(query, match.id)]

    async def pick_cards(self, game: str, deal: Deal, rng: Random) -> PickedCards:
        """Let the game's storage pick cards for a deal, given those that the channel has seen."""
        query = "SELECT seen_json FROM decks WHERE channel_id = ? AND game = ?"
        rows = await self._database.read(query, deal.channel, game)
        seen, storage = json.loads(rows[0][0]) if rows else [], self._games[game].storage
        return await storage.pick_cards(self._database, deal, seen, rng)

    async def count_open(self) -> int:
        """Count the lobbies and running games of all processes."""
        return int((await self._database.read("SELECT COUNT(*) FROM matches WHERE is_open"))[0][0])

    async def due_by(self, time: float, shard: Shard) -> list[int]:
        """List the ids of the shard's matches that have a deadline by then, earliest first."""
        query = (
            f"SELECT id FROM matches WHERE deadline <= ? AND {shard.serving()} ORDER BY deadline"
        )
        return [match for (match,) in await self._database.read(query, time)]

    async def changed_after(self, time: float, shard: Shard) -> list[int]:
        """List the ids of the shard's open matches whose last change claims a later time."""
        query = (
            f"SELECT id FROM matches WHERE is_open AND {shard.serving()}"
            " AND iif(json_valid(table_json), json_extract(table_json, '$.changed_at'), 0) > ?"
        )
        return [match for (match,) in await self._database.read(query, time)]

    async def next_deadline(self, after: float, shard: Shard) -> float | None:
        """Return the shard's first deadline after that time, if any."""
        query = f"SELECT MIN(deadline) FROM matches WHERE deadline > ? AND {shard.serving()}"
        deadline: float | None = (await self._database.read(query, after))[0][0]
        return deadline

    async def postpone(self, match_id: int, until: float) -> None:
        """Put a match's deadline off until then, or until its next move."""
        await self._database.write("UPDATE matches SET deadline = ? WHERE id = ?", until, match_id)

    async def set_deadline(self, match: Match[P, S, M, V, X], at: float | None) -> None:
        """Make its scheduler look at a match at that time, unless the match has changed since."""
        statement = "UPDATE matches SET deadline = ? WHERE id = ? AND revision = ?"
        await self._database.write(statement, at, match.id, match.revision)

    async def set_aside(self, match_id: int, now: float) -> None:
        """Stop waking an unreadable match, and let it be pruned unless it gets a move after all."""
        statement = "UPDATE matches SET deadline = NULL, ended_at = ? WHERE id = ?"
        await self._database.write(statement, now, match_id)

    async def close_unread(self, channel: int, now: float) -> None:
        """Close the channel's match without reading it, and keep it as long as any other."""

        def close(transaction: Transaction) -> None:
            transaction.execute(
                "UPDATE strangers SET playing = 0"
                " WHERE match_id IN (SELECT id FROM matches WHERE channel_id = ?)",
                [channel],
            )
            transaction.execute(
                "UPDATE matches SET is_open = 0, deadline = NULL, shown_revision = revision,"
                " letters_owed = 0, ended_at = ? WHERE channel_id = ? AND is_open",
                (now, channel),
            )

        await self._database.transact(close)

    async def reduce_to(self, match: Match[P, S, M, V, X], table: Table[P]) -> None:
        """Delete all of an ended match but this table, unless the match has changed since."""
        stored = formats_of(match.rules).table.dump_json(table).decode()

        def reduce(transaction: Transaction) -> None:
            cursor = transaction.execute(
                "UPDATE matches SET table_json = ?, state_json = 'null', board_headline = '',"
                " shown_revision = revision, letters_owed = 0 WHERE id = ? AND revision = ?",
                (stored, match.id, match.revision),
            )
            if not cursor.rowcount:
                return
            for name in ("moves", "letters", "appearances"):
                transaction.execute(f"DELETE FROM {name} WHERE match_id = ?", [match.id])
            rows = [(match.id, player) for player in table.people]
            transaction.executemany("INSERT INTO appearances VALUES (?, ?, 0)", rows)

        await self._database.transact(reduce)

    async def delete(self, match_id: int) -> None:
        """Delete a match that nobody could be shown."""
        await self._database.write("DELETE FROM matches WHERE id = ?", match_id)

    async def clear_channel(self, channel: int) -> None:
        """Delete all that is stored of a channel that no longer exists."""

        def delete(transaction: Transaction) -> None:
            transaction.execute("DELETE FROM matches WHERE channel_id = ?", [channel])
            transaction.execute("DELETE FROM decks WHERE channel_id = ?", [channel])

        await self._database.transact(delete)

    async def save(
        self,
        match: Match[P, S, M, V, X],
        entry: Entry[P, M],
        interaction: int | None,
        seen: Sequence[str],
    ) -> Match[P, S, M, V, X]:
        """Commit a move with all that follows from it, and return the match's new revision."""
        formats = formats_of(match.rules)
        stored = MatchJson(
            formats.table.dump_json(match.table).decode(),
            formats.state.dump_json(match.state).decode(),
        )
        storage = self._games[match.rules.name].storage
        match = await self._database.transact(
            save, storage, match, stored, entry, interaction, seen
        )
        self._saved[match.id] = stored, match
        self._saved.move_to_end(match.id)
        if len(self._saved) > _KEPT_PARSED:
            self._saved.popitem(last=False)
        return match
