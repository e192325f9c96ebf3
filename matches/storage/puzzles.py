"""Daily puzzles in the database, with their attempts, streaks and rankings."""

from datetime import UTC, datetime
from typing import Generic, NamedTuple

from games.puzzle import PuzzleRules, Score, Z
from games.refusal import Illegal
from games.rules import M, S, V
from matches.model.refusals import Reason
from matches.storage.database import Database, Transaction
from matches.storage.formats import puzzle_formats_of

_OWN = "player_id = ? AND game = ? AND day = ?"


class Streak(NamedTuple):
    """How many days in a row a player has solved the puzzle, now and at best."""

    length: int = 0
    best: int = 0


def day_of(time: float) -> int:
    """Return the ordinal of a time's date in UTC."""
    return datetime.fromtimestamp(time, UTC).toordinal()


async def prune(database: Database, now: float) -> None:
    """Delete the puzzles from before yesterday, with their attempts."""
    await database.write("DELETE FROM puzzles WHERE day < ?", day_of(now) - 1)


class PuzzleStore(Generic[Z, S, M, V]):
    """One game's rows. Of two processes that add the same one, the first wins."""

    def __init__(self, database: Database, rules: PuzzleRules[Z, S, M, V]) -> None:
        self._database = database
        self._rules = rules
        self._game = rules.game
        self._puzzles, self._states = puzzle_formats_of(rules)

    async def puzzle(self, day: int) -> Z | None:
        """Load a day's puzzle, if it has been dealt."""
        query = "SELECT puzzle_json FROM puzzles WHERE game = ? AND day = ?"
        rows = await self._database.read(query, self._game, day)
        return self._puzzles.validate_json(rows[0][0]) if rows else None

    async def add_puzzle(self, day: int, puzzle: Z) -> None:
        """Store it."""
        statement = "INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)"
        stored = self._puzzles.dump_json(puzzle).decode()
        await self._database.write(statement, self._game, day, stored)

    async def attempt(self, player: int, day: int) -> tuple[S, int] | None:
        """Load a player's attempt with its revision, if they have begun one."""
        query = f"SELECT state_json, revision FROM attempts WHERE {_OWN}"
        rows = await self._database.read(query, player, self._game, day)
        state = self._states.validate_json(rows[0][0]) if rows else None
        return None if state is None else (state, rows[0][1])

    async def add_attempt(self, player: int, day: int, state: S) -> None:
        """Store its first state."""
        statement = (
            "INSERT OR IGNORE INTO attempts (player_id, game, day, revision, state_json)"
            " VALUES (?, ?, ?, 0, ?)"
        )
        stored = self._states.dump_json(state).decode()
        await self._database.write(statement, player, self._game, day, stored)

    async def save(self, player: int, day: int, revision: int, state: S) -> None:
        """Store the state after that revision, and at the end the score and the streak."""
        stored, score = self._states.dump_json(state).decode(), self._rules.score(state)

        def save(transaction: Transaction) -> None:
            cursor = transaction.execute(
                "UPDATE attempts SET revision = revision + 1, state_json = ?, solved = ?,"
                f" steps = ?, misses = ? WHERE {_OWN} AND revision = ?",
                (stored, *(score or [None] * 3), player, self._game, day, revision),
            )
            if not cursor.rowcount:  # They are playing it on another process's server, too.
                raise Illegal(Reason.TOO_LATE)
            if score:
                self._extend_streak(transaction, player, day, solved=score.solved)

        await self._database.transact(save)

    def _extend_streak(
        self, transaction: Transaction, player: int, day: int, *, solved: bool
    ) -> None:
        query = "SELECT last_day, length, best FROM streaks WHERE player_id = ? AND game = ?"
        last, length, best = transaction.execute(query, (player, self._game)).fetchone() or (0,) * 3
        # Yesterday's no longer counts once today's is done. A later day is from a wrong clock.
        if last not in (day, day + 1):
            length = (length if last == day - 1 else 0) + 1 if solved else 0
            transaction.execute(
                "INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?, ?)",
                (player, self._game, day, length, max(best, length)),
            )

    async def streak(self, player: int, today: int) -> Streak:
        """Return a player's streak."""
        query = (
            "SELECT iif(last_day >= ?, length, 0), best FROM streaks"
            " WHERE player_id = ? AND game = ?"
        )
        rows = await self._database.read(query, today - 1, player, self._game)
        return Streak(*rows[0]) if rows else Streak()

    async def is_shared(self, player: int, day: int, channel: int) -> bool:
        """Say whether a player's result of that day has been posted in a channel."""
        query = f"SELECT 1 FROM shares WHERE {_OWN} AND channel_id = ?"
        return bool(self._database.look_up(query, player, self._game, day, channel))

    async def set_shared(self, player: int, day: int, channel: int) -> None:
        """Record that it has."""
        statement = "INSERT OR IGNORE INTO shares VALUES (?, ?, ?, ?)"
        await self._database.write(statement, player, self._game, day, channel)

    async def rank_on(self, server: int, player: int) -> None:
        """Let a player appear in a server's ranking."""
        statement = "INSERT OR IGNORE INTO solvers VALUES (?, ?, ?)"
        await self._database.write(statement, server, self._game, player)

    async def best(self, server: int, day: int, count: int) -> list[tuple[int, Score]]:
        """List the server's players who solved a day's puzzle, best first."""
        query = (
            "SELECT player_id, steps, misses FROM solvers"
            " CROSS JOIN attempts USING (player_id, game)"
            " WHERE server_id = ? AND game = ? AND day = ? AND solved"
            " ORDER BY steps, misses, attempts.rowid LIMIT ?"
        )
        rows = await self._database.read(query, server, self._game, day, count)
        return [(player, Score(True, steps, misses)) for player, steps, misses in rows]

    async def longest_streaks(self, server: int, today: int, count: int) -> list[tuple[int, int]]:
        """List the server's players with the longest streaks that are still going."""
        query = (
            "SELECT player_id, length FROM solvers CROSS JOIN streaks USING (player_id, game)"
            " WHERE server_id = ? AND game = ? AND last_day >= ? AND length"
            " ORDER BY length DESC, player_id LIMIT ?"
        )
        return list(await self._database.read(query, server, self._game, today - 1, count))
