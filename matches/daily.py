"""A game's daily puzzle: one a day, and each player's one attempt at it."""

from datetime import UTC, date, datetime
from typing import Generic, NamedTuple

from games.puzzle import PuzzleRules, Score, Z
from games.refusal import Illegal
from games.rules import M, S, V
from matches.concurrency import computer_thread
from matches.model.refusals import Reason
from matches.services import Services
from matches.storage.puzzles import PuzzleStore, Streak, day_of


class Attempt(NamedTuple, Generic[V]):
    """A player's attempt at a day's puzzle, as they may see it."""

    day: int
    turn: int
    view: V
    score: Score | None  # Once it is over.

    @property
    def date(self) -> date:
        """The day of the puzzle."""
        return date.fromordinal(self.day)


class Daily(Generic[Z, S, M, V]):
    """Plays one game's puzzles. A day is a date's ordinal, and an attempt lasts two."""

    def __init__(self, services: Services, rules: PuzzleRules[Z, S, M, V]) -> None:
        self.store = PuzzleStore(services.database, rules)
        self._rules = rules
        self._flood = services.flood
        self._now = services.gate.now
        self._rng = services.rng
        self._queue = services.queue

    def today(self) -> int:
        """Return the current day, in UTC."""
        return day_of(self._now())

    def next_at(self) -> float:
        """Say when the next puzzle comes."""
        return datetime.fromordinal(self.today() + 1).replace(tzinfo=UTC).timestamp()

    async def open(self, server: int, player: int, language: str) -> Attempt[V]:
        """Return today's attempt: a new one, or the one that the player began anywhere."""
        day = self.today()
        async with self._queue:
            if server:  # Nobody is ranked outside servers.
                await self.store.rank_on(server, player)
            if not await self.store.attempt(player, day):
                puzzle = await self._puzzle(day)
                state = await computer_thread.run(self._rules.begin, puzzle, language)
                await self.store.add_attempt(player, day, state)
            return await self.find(player, day)

    async def find(self, player: int, day: int) -> Attempt[V]:
        """Return the player's attempt of that day, or refuse if it has expired."""
        return self._attempt(day, (await self._require(player, day))[0])

    async def play(self, player: int, day: int, turn: int | None, move: M) -> Attempt[V]:
        """Make a move in an attempt, and refuse one that was meant for another turn."""
        rules = self._rules
        async with self._queue:
            before, revision = await self._require(player, day)
            if turn != rules.turn(before):
                raise Illegal(Reason.TOO_LATE)
            state = await computer_thread.run(rules.apply, await self._puzzle(day), before, move)
            await self.store.save(player, day, revision, state)
        if rules.counts(before, state):
            self._flood.forgive(player)
        return self._attempt(day, state)

    async def streak(self, player: int) -> Streak:
        """Return the player's streak."""
        return await self.store.streak(player, self.today())

    def _attempt(self, day: int, state: S) -> Attempt[V]:
        rules = self._rules
        return Attempt(day, rules.turn(state), rules.view(state), rules.score(state))

    async def _puzzle(self, day: int) -> Z:
        """It is dealt by chance when first asked for, so the date tells nothing about it."""
        while (puzzle := await self.store.puzzle(day)) is None:
            weekday = date.fromordinal(day).weekday()
            dealt = await computer_thread.run(self._rules.deal, weekday, self._rng)
            await self.store.add_puzzle(day, dealt)
        return puzzle

    async def _require(self, player: int, day: int) -> tuple[S, int]:
        if day < self.today() - 1 or (found := await self.store.attempt(player, day)) is None:
            raise Illegal(Reason.PUZZLE_EXPIRED)
        return found
