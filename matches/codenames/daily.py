"""The daily puzzle: one board a day, and each player's one attempt at it."""

from datetime import UTC, date, datetime
from random import Random
from typing import Any, NamedTuple

from pydantic import ConfigDict, TypeAdapter

from games.codenames import puzzle
from games.codenames.board import Board
from games.codenames.game import Game, RevealedBoard
from games.codenames.puzzle import Puzzle, Score
from games.refusal import Illegal
from matches.concurrency import Locks, computer_thread
from matches.flood import FloodLimit
from matches.gate import Clock
from matches.model.refusals import Reason
from matches.storage.database import Database, Transaction

# An error must not quote a key. Pydantic takes that setting for a union, but not for a dataclass.
_SECRET = ConfigDict(hide_input_in_errors=True)
_PUZZLE: TypeAdapter[Any] = TypeAdapter(Puzzle | None, config=_SECRET)
_GAME: TypeAdapter[Any] = TypeAdapter(Game | None, config=_SECRET)


class Attempt(NamedTuple):
    """As its player sees it."""

    day: int
    turn: int
    view: Board | RevealedBoard

    @property
    def date(self) -> date:
        return date.fromordinal(self.day)


class Streak(NamedTuple):
    length: int = 0
    best: int = 0


def _attempt(day: int, game: Game) -> Attempt:
    return Attempt(day, len(game.board.turns), puzzle.view(game))


class Daily:
    """A day is a date's ordinal. An attempt can still be finished on the day after."""

    def __init__(self, database: Database, flood: FloodLimit, clock: Clock, rng: Random) -> None:
        self._database = database
        self._flood = flood
        self._clock = clock
        self._rng = rng
        self._locks = Locks()  # By player.

    def today(self) -> int:
        return self._clock().astimezone(UTC).toordinal()

    def next_at(self) -> float:
        return datetime.fromordinal(self.today() + 1).replace(tzinfo=UTC).timestamp()

    async def open(self, server: int, player: int, language: str) -> Attempt:
        """Today's attempt: a new one, or the one that the player began on any server."""
        day = self.today()
        async with self._locks[player]:
            await self._database.write(
                "INSERT OR IGNORE INTO solvers VALUES (?, ?)", server, player
            )
            if not await self._load(player, day):
                game = await computer_thread.run(puzzle.begin, await self._puzzle(day), language)
                statement = (
                    "INSERT OR IGNORE INTO attempts (player_id, day, revision, state_json)"
                    " VALUES (?, ?, 0, ?)"
                )
                await self._database.write(statement, player, day, _GAME.dump_json(game).decode())
            return await self.find(player, day)

    async def find(self, player: int, day: int) -> Attempt:
        return _attempt(day, (await self._require(player, day))[0])

    async def play(self, player: int, day: int, turn: int | None, move: puzzle.Move) -> Attempt:
        async with self._locks[player]:
            before, revision = await self._require(player, day)
            if turn != len(before.board.turns):
                raise Illegal(Reason.TOO_LATE)
            game = await computer_thread.run(puzzle.apply, await self._puzzle(day), before, move)
            async with self._database.transaction() as transaction:
                await _save(transaction, player, day, revision, game)
        if game.board.turns != before.board.turns:  # More than a mark.
            self._flood.forgive(player)
        return _attempt(day, game)

    async def streak(self, player: int) -> Streak:
        query = "SELECT iif(last_day >= ?, length, 0), best FROM streaks WHERE player_id = ?"
        rows = await self._database.read(query, self.today() - 1, player)
        return Streak(*rows[0]) if rows else Streak()

    async def best_of_today(self, server: int, count: int) -> list[tuple[int, Score]]:
        query = (
            "SELECT player_id, clues, misses FROM solvers CROSS JOIN attempts USING (player_id)"
            " WHERE server_id = ? AND day = ? AND solved ORDER BY clues, misses, attempts.rowid"
            " LIMIT ?"
        )
        rows = await self._database.read(query, server, self.today(), count)
        return [(player, Score(True, clues, misses)) for player, clues, misses in rows]

    async def longest_streaks(self, server: int, count: int) -> list[tuple[int, int]]:
        """Of those that are still going."""
        query = (
            "SELECT player_id, length FROM solvers CROSS JOIN streaks USING (player_id)"
            " WHERE server_id = ? AND last_day >= ? AND length"
            " ORDER BY length DESC, player_id LIMIT ?"
        )
        return list(await self._database.read(query, server, self.today() - 1, count))

    async def prune(self) -> None:
        await self._database.write("DELETE FROM puzzles WHERE day < ?", self.today() - 1)

    async def _puzzle(self, day: int) -> Puzzle:
        """It is dealt by chance when first asked for, so the date tells nothing about it."""
        query = "SELECT puzzle_json FROM puzzles WHERE day = ?"
        while not (rows := await self._database.read(query, day)):
            dealt = _PUZZLE.dump_json(puzzle.deal(self._rng)).decode()
            await self._database.write("INSERT OR IGNORE INTO puzzles VALUES (?, ?)", day, dealt)
        stored: Puzzle = _PUZZLE.validate_json(rows[0][0])
        return stored

    async def _load(self, player: int, day: int) -> tuple[Game, int] | None:
        query = "SELECT state_json, revision FROM attempts WHERE player_id = ? AND day = ?"
        rows = await self._database.read(query, player, day)
        return (_GAME.validate_json(rows[0][0]), rows[0][1]) if rows else None

    async def _require(self, player: int, day: int) -> tuple[Game, int]:
        if day < self.today() - 1 or (found := await self._load(player, day)) is None:
            raise Illegal(Reason.PUZZLE_EXPIRED)
        return found


async def _save(transaction: Transaction, player: int, day: int, revision: int, game: Game) -> None:
    score = puzzle.score(game.board) if game.board.outcome else None
    cursor = await transaction.execute(
        "UPDATE attempts SET revision = revision + 1, state_json = ?, solved = ?, clues = ?,"
        " misses = ? WHERE player_id = ? AND day = ? AND revision = ?",
        (_GAME.dump_json(game).decode(), *(score or [None] * 3), player, day, revision),
    )
    if not cursor.rowcount:
        raise Illegal(Reason.TOO_LATE)  # They are playing it on another process's server, too.
    if score:
        await _extend_streak(transaction, player, day, solved=score.solved)


async def _extend_streak(transaction: Transaction, player: int, day: int, *, solved: bool) -> None:
    query = "SELECT last_day, length, best FROM streaks WHERE player_id = ?"
    last, length, best = next(iter(await transaction.execute_fetchall(query, [player])), (0, 0, 0))
    if day > last:  # Yesterday's puzzle no longer counts once today's is done.
        length = (length if last == day - 1 else 0) + 1 if solved else 0
        await transaction.execute(
            "INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?)",
            (player, day, length, max(best, length)),
        )
