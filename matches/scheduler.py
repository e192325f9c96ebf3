"""Fires the stored deadlines of all matches: turn timers, summonses and idle games."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress

from games.refusal import Refusal
from matches import deadlines, patience
from matches.database import Database
from matches.gate import Gate, Target
from matches.match import Match
from matches.requests import SCHEDULER, AnyRequest, Recover, Wake
from matches.store import MatchStore

log = logging.getLogger(__name__)

# A crash leaves no note of its time, so one is kept beforehand: often while any deadline is as
# near as a turn timer's can be, and seldom otherwise.
_HEARTBEAT = "alive_at"
_NEAR = patience.TIMERS[-1]
_FAST_PULSE = 10
_SLOW_PULSE = patience.HOUR


class Scheduler:
    def __init__(self, database: Database, store: MatchStore, gate: Gate) -> None:
        self._database = database
        self._store = store
        self._gate = gate
        self._report: Callable[[Match], None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf
        self._rounds: set[asyncio.Task[None]] = set()

    async def recover(self) -> None:
        """Put off the deadlines that came, or came near, while the bot was down."""
        since = float(await self._database.note(_HEARTBEAT) or 0)
        for match in await self._store.due_by(self._gate.now() + _NEAR):
            await self._submit(match, Recover(since))

    def start(self, report: Callable[[Match], None]) -> None:
        """`report` hears of each match that a deadline changed. It must not wait."""
        self._report = report
        self._gate.on_commit = self._watch
        self._ring()

    async def stop(self) -> None:
        if self._report is None:
            return
        self._report = None
        if self._alarm:
            self._alarm.cancel()
        await asyncio.gather(*self._rounds, return_exceptions=True)
        await self._beat()

    def _watch(self, match: Match) -> None:
        self._set_alarm(deadlines.next_deadline(match.table))

    def _set_alarm(self, deadline: float | None) -> None:
        now = self._gate.now()
        left = math.inf if deadline is None else deadline - now
        wait = min(left, _SLOW_PULSE, max(_FAST_PULSE, left - _NEAR))
        if self._report and now + wait < self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_at = now + wait
            self._alarm = asyncio.get_running_loop().call_later(wait, self._ring)

    def _ring(self) -> None:
        self._alarm_at = math.inf
        task = asyncio.create_task(self._do_round())
        self._rounds.add(task)
        task.add_done_callback(self._rounds.discard)

    async def _do_round(self) -> None:
        now = self._gate.now()
        try:
            await self._beat()
            for due in await self._store.due_by(now):
                if (match := await self._submit(due, Wake())) and self._report:
                    self._report(match)
            if await self._store.due_by(now):
                self._set_alarm(now + _FAST_PULSE)  # One could not be fired; try it again.
            self._set_alarm(await self._store.next_deadline(after=now))
        except Exception:
            log.exception("Could not look for deadlines")
            self._set_alarm(now + _FAST_PULSE)

    async def _beat(self) -> None:
        with suppress(Refusal):
            await self._database.set_note(_HEARTBEAT, str(self._gate.now()))

    async def _submit(self, number: int, request: AnyRequest) -> Match | None:
        try:
            if match := await self._store.by_id(number):
                target = Target(match.rules, match.table.channel, match.id)
                return await self._gate.submit(target, SCHEDULER, request)
        except Refusal:
            pass  # A player moved first, or the database is busy.
        except Exception:
            log.exception("Could not fire the deadline of match %d", number)
        return None
