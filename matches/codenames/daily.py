"""The daily puzzle: one board a day, and each player's one attempt at it."""

from datetime import UTC, date, datetime
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter

from games.codenames import puzzle
from games.codenames.board import Board
from games.codenames.game import Game, RevealedBoard
from games.codenames.puzzle import Puzzle, Score
from games.refusal import Illegal
from matches.codenames.refusals import Reason as PuzzleReason
from matches.concurrency import computer_thread
from matches.model.refusals import Reason
from matches.services import Services
from matches.storage.database import Database, Transaction

# An error must not quote a key. Pydantic takes that setting for a union, but not for a dataclass.
_SECRET = ConfigDict(hide_input_in_errors=True)
_PUZZLE = TypeAdapter[Puzzle | None](Puzzle | None, config=_SECRET)
_GAME = TypeAdapter[Game | None](Game | None, config=_SECRET)


class Attempt(NamedTuple):
    """A player's attempt at a day's puzzle, as they may see it."""

    day: int
    turn: int
    view: Board | RevealedBoard

    @property
    def date(self) -> date:
        """The day of the puzzle."""
        return date.fromordinal(self.day)


class Streak(NamedTuple):
    """How many days in a row a player has solved the puzzle, now and at best."""

    length: int = 0
    best: int = 0


def _attempt(day: int, game: Game) -> Attempt:
    return Attempt(day, len(game.board.turns), puzzle.view(game))


def _day_of(time: float) -> int:
    return datetime.fromtimestamp(time, UTC).toordinal()


async def prune(database: Database, now: float) -> None:
    """Delete the puzzles from before yesterday, with their attempts."""
    await database.write("DELETE FROM puzzles WHERE day < ?", _day_of(now) - 1)


class Daily:
    """Plays and stores the puzzles. A day is a date's ordinal, and an attempt lasts two."""

    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._flood = services.flood
        self._now = services.gate.now
        self._rng = services.rng
        self._queue = services.queue

    def today(self) -> int:
        """Return the current day, in UTC."""
        return _day_of(self._now())

    def next_at(self) -> float:
        """Say when the next puzzle comes."""
        return datetime.fromordinal(self.today() + 1).replace(tzinfo=UTC).timestamp()

    async def open(self, server: int, player: int, language: str) -> Attempt:
        """Return today's attempt: a new one, or the one that the player began anywhere."""
        day = self.today()
        async with self._queue:
            if server:  # Nobody is ranked outside servers.
                statement = "INSERT OR IGNORE INTO solvers VALUES (?, ?)"
                await self._database.write(statement, server, player)
            if not await self._load(player, day):
                game = await computer_thread.run(puzzle.begin, await self._puzzle(day), language)
                statement = (
                    "INSERT OR IGNORE INTO attempts (player_id, day, revision, state_json)"
                    " VALUES (?, ?, 0, ?)"
                )
                await self._database.write(statement, player, day, _GAME.dump_json(game).decode())
            return await self.find(player, day)

    async def find(self, player: int, day: int) -> Attempt:
        """Return the player's attempt of that day, or refuse if it has expired."""
        return _attempt(day, (await self._require(player, day))[0])

    async def play(self, player: int, day: int, turn: int | None, move: puzzle.Move) -> Attempt:
        """Make a move in an attempt, and refuse one that was meant for another turn."""
        async with self._queue:
            before, revision = await self._require(player, day)
            if turn != len(before.board.turns):
                raise Illegal(Reason.TOO_LATE)
            game = await computer_thread.run(puzzle.apply, await self._puzzle(day), before, move)
            await self._database.transact(_save, player, day, revision, game)
        if game.board.turns != before.board.turns:  # More than a mark.
            self._flood.forgive(player)
        return _attempt(day, game)

    async def is_shared(self, player: int, day: int, channel: int) -> bool:
        """Say whether the player's result of that day has been posted in a channel."""
        query = "SELECT 1 FROM shares WHERE player_id = ? AND day = ? AND channel_id = ?"
        return bool(self._database.look_up(query, player, day, channel))

    async def set_shared(self, player: int, day: int, channel: int) -> None:
        """Record that it has."""
        statement = "INSERT OR IGNORE INTO shares VALUES (?, ?, ?)"
        await self._database.write(statement, player, day, channel)

    async def streak(self, player: int) -> Streak:
        """Return the player's streak."""
        query = "SELECT iif(last_day >= ?, length, 0), best FROM streaks WHERE player_id = ?"
        rows = await self._database.read(query, self.today() - 1, player)
        return Streak(*rows[0]) if rows else Streak()

    async def best_of_today(self, server: int, count: int) -> list[tuple[int, Score]]:
        """List the server's players who solved today's puzzle, best first."""
        query = (
            "SELECT player_id, clues, misses FROM solvers CROSS JOIN attempts USING (player_id)"
            " WHERE server_id = ? AND day = ? AND solved ORDER BY clues, misses, attempts.rowid"
            " LIMIT ?"
        )
        rows = await self._database.read(query, server, self.today(), count)
        return [(player, Score(True, clues, misses)) for player, clues, misses in rows]

    async def longest_streaks(self, server: int, count: int) -> list[tuple[int, int]]:
        """List the server's players with the longest streaks that are still going."""
        query = (
            "SELECT player_id, length FROM solvers CROSS JOIN streaks USING (player_id)"
            " WHERE server_id = ? AND last_day >= ? AND length"
            " ORDER BY length DESC, player_id LIMIT ?"
        )
        return list(await self._database.read(query, server, self.today() - 1, count))

    async def _puzzle(self, day: int) -> Puzzle:
        """It is dealt by chance when first asked for, so the date tells nothing about it."""
        query = "SELECT puzzle_json FROM puzzles WHERE day = ?"
        while not (rows := await self._database.read(query, day)):
            dealt = _PUZZLE.dump_json(puzzle.deal(self._rng)).decode()
            await self._database.write("INSERT OR IGNORE INTO puzzles VALUES (?, ?)", day, dealt)
        stored = _PUZZLE.validate_json(rows[0][0])
        assert stored
        return stored

    async def _load(self, player: int, day: int) -> tuple[Game, int] | None:
        query = "SELECT state_json, revision FROM attempts WHERE player_id = ? AND day = ?"
        rows = await self._database.read(query, player, day)
        game = _GAME.validate_json(rows[0][0]) if rows else None
        return (game, rows[0][1]) if game else None

    async def _require(self, player: int, day: int) -> tuple[Game, int]:
        if day < self.today() - 1 or (found := await self._load(player, day)) is None:
            raise Illegal(PuzzleReason.PUZZLE_EXPIRED)
        return found


def _save(transaction: Transaction, player: int, day: int, revision: int, game: Game) -> None:
    score = puzzle.score(game.board) if game.board.outcome else None
    cursor = transaction.execute(
        "UPDATE attempts SET revision = revision + 1, state_json = ?, solved = ?, clues = ?,"
        " misses = ? WHERE player_id = ? AND day = ? AND revision = ?",
        (_GAME.dump_json(game).decode(), *(score or [None] * 3), player, day, revision),
    )
    if not cursor.rowcount:
        raise Illegal(Reason.TOO_LATE)  # They are playing it on another process's server, too.
    if score:
        _extend_streak(transaction, player, day, solved=score.solved)


def _extend_streak(transaction: Transaction, player: int, day: int, *, solved: bool) -> None:
    query = "SELECT last_day, length, best FROM streaks WHERE player_id = ?"
    last, length, best = transaction.execute(query, [player]).fetchone() or (0, 0, 0)
    # Yesterday's puzzle no longer counts once today's is done. A later day is from a wrong clock.
    if last not in (day, day + 1):
        length = (length if last == day - 1 else 0) + 1 if solved else 0
        transaction.execute(
            "INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?)",
            (player, day, length, max(best, length)),
        )
