"""Fires the stored deadlines of a shard's matches: timers, computers, summonses, idle games."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Protocol

from games.refusal import Refusal
from matches.concurrency import computer_thread
from matches.gate import Target
from matches.model import computers, deadlines, timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import SCHEDULER, Play, Recover, Wake
from matches.services import Services
from matches.shard import Shard

log = logging.getLogger(__name__)

# A crash leaves no note of its time, so one is kept beforehand: often while any deadline is as
# near as a turn timer's can be, and seldom otherwise.
_NEAR = timeouts.TIMERS[-1]
_FAST_PULSE = 10
_SLOW_PULSE = timeouts.HOUR

_BLINK = 5  # Discord asks for a reconnection now and then. One this short costs nobody a turn.
_POLL = 2  # Another process can set a deadline here, since all DM buttons arrive on shard 0.
_AFTER_A_FAULT = timeouts.HOUR


class Alarm(Protocol):
    async def sleep(self, seconds: float) -> None:
        """Return after that long, or as soon as it is rung."""

    def ring(self) -> None: ...


class Audience(Protocol):
    """Neither call may wait."""

    def show_soon(self, match: Match) -> None: ...

    def catch_up(self, shard: Shard) -> None:
        """Show all that is owed on that shard."""


class Scheduler:
    """It runs only while its shard is connected, because only then can players answer."""

    def __init__(
        self, services: Services, shard: Shard, alarm: Alarm, audience: Audience, *, alone: bool
    ) -> None:
        """`alone`: no other process uses the database."""
        self._services, self._store, self._now = services, services.store, services.gate.now
        self._shard = shard
        self._alarm = alarm
        self._audience = audience
        self._longest_sleep = _SLOW_PULSE if alone else _POLL
        self._heartbeat = f"{shard} alive at"
        self._wake_at = math.inf
        self._beat_at = -math.inf
        self._suspended_at: float | None = None
        self._watching = False
        self._task: asyncio.Task[None] | None = None
        self._thinking: dict[int, asyncio.Task[None]] = {}
        services.gate.on_commit.append(self._hear)

    @property
    def running(self) -> bool:
        return self._task is not None

    def resume(self) -> None:
        self._task = self._task or asyncio.create_task(self._run())

    def suspend(self) -> None:
        if self._task:
            self._task.cancel()
        if self._watching:
            self._suspended_at = self._now()
        self._task, self._watching = None, False

    async def stop(self) -> None:
        tasks = [task for task in (self._task, *self._thinking.values()) if task and task.cancel()]
        self.suspend()
        await asyncio.gather(*tasks, return_exceptions=True)
        if tasks and self._suspended_at:
            await self._beat(self._suspended_at)

    def _hear(self, match: Match) -> None:
        if self._shard.serves(match.table.server):
            self._expect(deadlines.next_deadline(match.table))

    def _expect(self, deadline: float | None) -> None:
        now = self._now()
        left = math.inf if deadline is None else deadline - now
        wake_at = now + min(left, self._longest_sleep, max(_FAST_PULSE, left - _NEAR))
        if wake_at < self._wake_at:
            self._wake_at = wake_at
            self._alarm.ring()

    async def _run(self) -> None:
        while True:
            self._wake_at = math.inf
            try:
                if not self._watching:
                    await self._recover()
                await self._fire(self._now())
            except Exception:
                log.exception("Could not look for deadlines")
                self._expect(self._now() + _FAST_PULSE)
            while (left := self._wake_at - self._now()) > 0:
                await self._alarm.sleep(left)

    async def _recover(self) -> None:
        """Put deadlines off by the time lost, unless they are further away than that anyway."""
        now = self._now()
        noted = await self._services.database.note(self._heartbeat)
        since = self._suspended_at or float(noted or 0)
        if not self._suspended_at or now - since > _BLINK:
            for number in await self._store.due_by(now + _NEAR + (now - since), self._shard):
                async with self._attempt(number):
                    if match := await self._store.by_id(number):
                        await self._services.gate.submit(_target(match), SCHEDULER, Recover(since))
        self._watching = True
        self._audience.catch_up(self._shard)

    async def _fire(self, now: float) -> None:
        if now - self._beat_at >= _FAST_PULSE / 2:
            await self._beat(now)
        for number in await self._store.due_by(now, self._shard):
            if number not in self._thinking:
                async with self._attempt(number):
                    await self._wake(number, now)
        self._expect(await self._store.next_deadline(now, self._shard))

    async def _wake(self, number: int, now: float) -> None:
        if (match := await self._store.by_id(number)) is None:
            return
        if deadlines.is_computers_move(match.table, now):
            # On its own, so that no timer waits for it.
            self._thinking[number] = asyncio.create_task(self._move_computer(match))
            self._thinking[number].add_done_callback(lambda _: self._thinking.pop(number))
        else:
            woken = await self._services.gate.submit(_target(match), SCHEDULER, Wake())
            self._audience.show_soon(woken)

    async def _move_computer(self, match: Match) -> None:
        async with self._attempt(match.id):
            rng = Random(self._services.rng.getrandbits(64))
            actor, turn = computers.on_move(match)
            move = Play(await computer_thread.run(match.rules.think, turn, rng))
            moved = await self._services.gate.submit(_target(match, match.revision), actor, move)
            self._audience.show_soon(moved)

    @asynccontextmanager
    async def _attempt(self, number: int) -> AsyncIterator[None]:
        """One match's trouble holds up no other, and is not met again at once."""
        try:
            yield
        except Exception as error:
            reason = error.reason if isinstance(error, Refusal) else None
            with suppress(Refusal):
                if reason is Reason.UNREADABLE:
                    await self._store.set_aside(number, self._now())
                elif reason is Reason.TOO_LATE:  # A player was first.
                    self._expect(self._now() + timeouts.COMPUTER_PACE)
                elif isinstance(reason, Reason):  # Mostly, the database is busy.
                    self._expect(self._now() + _FAST_PULSE)
                else:
                    log.exception("Could not fire the deadline of match %d", number)
                    await self._store.postpone(number, self._now() + _AFTER_A_FAULT)

    async def _beat(self, now: float) -> None:
        self._beat_at = now
        with suppress(Refusal):
            await self._services.database.set_note(self._heartbeat, str(now))


def _target(match: Match, revision: int | None = None) -> Target:
    return Target(match.rules, match.table.channel, match.id, revision=revision)
