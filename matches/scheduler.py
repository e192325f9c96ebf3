"""Fires the stored deadlines of all matches: turn timers, summonses and idle games."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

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


class Alarm(Protocol):
    async def sleep(self, seconds: float) -> None:
        """Return after that long, or as soon as it is rung."""

    def ring(self) -> None: ...


class Scheduler:
    def __init__(self, database: Database, store: MatchStore, gate: Gate, alarm: Alarm) -> None:
        self._database = database
        self._store = store
        self._gate = gate
        self._alarm = alarm
        self._wake_at = math.inf
        self._task: asyncio.Task[None] | None = None
        gate.on_commit = lambda match: self._expect(deadlines.next_deadline(match.table))

    async def start(self, report: Callable[[Match], None]) -> None:
        """`report` hears of each match that a deadline changed. It must not wait."""
        # Deadlines are put off by the time lost, unless they are further away than that anyway.
        now = self._gate.now()
        since = float(await self._database.note(_HEARTBEAT) or 0)
        for match in await self._store.due_by(now + _NEAR + (now - since)):
            await self._submit(match, Recover(since))
        self._task = asyncio.create_task(self._run(report))

    async def stop(self) -> None:
        if self._task and self._task.cancel():
            await asyncio.wait([self._task])
            await self._beat()

    def _expect(self, deadline: float | None) -> None:
        now = self._gate.now()
        left = math.inf if deadline is None else deadline - now
        wake_at = now + min(left, _SLOW_PULSE, max(_FAST_PULSE, left - _NEAR))
        if wake_at < self._wake_at:
            self._wake_at = wake_at
            self._alarm.ring()

    async def _run(self, report: Callable[[Match], None]) -> None:
        while True:
            self._wake_at, now = math.inf, self._gate.now()
            try:
                await self._fire(now, report)
            except Exception:
                log.exception("Could not look for deadlines")
                self._expect(now + _FAST_PULSE)
            while (left := self._wake_at - self._gate.now()) > 0:
                await self._alarm.sleep(left)

    async def _fire(self, now: float, report: Callable[[Match], None]) -> None:
        await self._beat()
        for due in await self._store.due_by(now):
            if match := await self._submit(due, Wake()):
                report(match)
            else:
                self._expect(now + _FAST_PULSE)  # To try again.
        self._expect(await self._store.next_deadline(after=now))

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
