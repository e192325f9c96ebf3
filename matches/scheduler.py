"""Fires the stored deadlines of a shard's matches: timers, computers, summonses, idle games."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Protocol

from games.refusal import Refusal
from games.rules import M, P, S, V, X
from matches.concurrency import computer_thread
from matches.games import AnyMatch
from matches.gate import Target
from matches.model import computers, deadlines, timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import SCHEDULER, Actor, Play, Recover, Request, Unseen, Wake
from matches.services import Services
from matches.shard import Shard

log = logging.getLogger(__name__)

# A crash leaves no note of its time, so one is kept beforehand: often while any deadline is as
# near as a turn timer's can be, and seldom otherwise.
_NEAR = timeouts.TIMERS[-1]
_FAST_HEARTBEAT = 10
_SLOW_HEARTBEAT = timeouts.HOUR

_SHORT_OUTAGE = 5  # Seconds that cost nobody a turn. Discord asks to reconnect now and then.
_POLL = 2  # Another process can set a deadline here, since all DM buttons arrive on shard 0.
_AFTER_A_FAULT = timeouts.HOUR


class Alarm(Protocol):
    """A sleep that can be cut short."""

    async def sleep(self, seconds: float) -> None:
        """Return after that long, or as soon as it is rung."""

    def ring(self) -> None:
        """End the sleep that is under way."""


class Display(Protocol):
    """Shows players what the scheduler has changed."""

    async def can_show(self, match: AnyMatch) -> bool:
        """Say whether players have seen the match as it is, and would see its next change."""

    def show_soon(self, match: AnyMatch) -> None:
        """Show a match that no interaction has changed."""

    def catch_up(self, shard: Shard) -> None:
        """Show all that is owed on that shard."""


class Scheduler:
    """Fires a shard's deadlines while it is connected, because only then can players answer."""

    def __init__(
        self, services: Services, shard: Shard, alarm: Alarm, display: Display, *, alone: bool
    ) -> None:
        """`alone`: no other process uses the database."""
        self._services, self._store, self._now = services, services.store, services.gate.now
        self._shard = shard
        self._alarm = alarm
        self._display = display
        self._longest_sleep = _SLOW_HEARTBEAT if alone else _POLL
        self._heartbeat = f"{shard} alive at"
        self._wake_at = math.inf
        self._beat_at = -math.inf
        self._suspended_at: float | None = None
        self._watching = False
        self._task: asyncio.Task[None] | None = None
        self._waking: dict[int, asyncio.Task[None]] = {}  # By match.
        # Many deadlines at once must not crowd out players' moves. It is not `Services.queue`,
        # behind which a timer would wait for a whole crowd.
        self._queue = asyncio.Lock()
        services.gate.on_commit.append(self._on_commit)

    @property
    def running(self) -> bool:
        """Whether it is firing deadlines."""
        return self._task is not None

    def resume(self) -> None:
        """Start, and give the players back the time that was lost."""
        self._task = self._task or asyncio.create_task(self._run())

    def suspend(self) -> None:
        """Stop firing deadlines until `resume`."""
        if self._task:
            self._task.cancel()
        if self._watching:
            self._suspended_at = self._now()
        self._task, self._watching = None, False

    async def stop(self) -> None:
        """Stop for good, and note the time for the next start."""
        tasks = [task for task in (self._task, *self._waking.values()) if task and task.cancel()]
        self.suspend()
        await asyncio.gather(*tasks, return_exceptions=True)
        if tasks and self._suspended_at:
            await self._beat(self._suspended_at)

    def _on_commit(self, match: AnyMatch) -> None:
        if self._shard.serves(match.table.server):
            self._wake_up_for(deadlines.next_deadline(match.table))

    def _wake_up_for(self, deadline: float | None) -> None:
        now = self._now()
        left = math.inf if deadline is None else deadline - now
        wake_at = now + min(left, self._longest_sleep, max(_FAST_HEARTBEAT, left - _NEAR))
        # The alarm has not rung on time if the clock has jumped ahead.
        if wake_at < self._wake_at or now > self._wake_at:
            self._wake_at = min(wake_at, self._wake_at)
            self._alarm.ring()

    async def _run(self) -> None:
        while True:
            self._wake_at, now = math.inf, self._now()
            try:
                if not self._watching:
                    await self._recover()
                await self._fire(now := self._now())
            except Exception:
                log.exception("Could not look for deadlines")
                self._wake_up_for(self._now() + _FAST_HEARTBEAT)
            await self._sleep(now)

    async def _sleep(self, before: float) -> None:
        """Sleep until it is time. If the clock jumps, that counts as an outage."""
        planned = 0.0
        while -_SHORT_OUTAGE <= (now := self._now()) - before <= planned + _SHORT_OUTAGE:
            before, planned = now, self._wake_at - now
            if planned <= 0:
                return
            await self._alarm.sleep(planned)
        log.info("The clock of %s jumped, or the machine slept", self._shard)
        if self._watching:
            self._suspended_at, self._watching = before, False

    async def _recover(self) -> None:
        """Put deadlines off by the time lost, unless they are further away than that anyway."""
        now = self._now()
        noted = await self._services.database.note(self._heartbeat)
        since = self._suspended_at or float(noted or 0)
        affected = []
        if since > now:  # The clock has been put back.
            affected += await self._store.changed_after(now, self._shard)
        if not self._suspended_at or now - since > _SHORT_OUTAGE:
            affected += await self._store.due_by(now + _NEAR + max(0, now - since), self._shard)
        for match_id in dict.fromkeys(affected):
            async with self._handling_errors(match_id):
                if match := await self._store.by_id(match_id):
                    await self._submit(match, SCHEDULER, Recover(since))
        self._watching = True
        self._display.catch_up(self._shard)

    async def _fire(self, now: float) -> None:
        if abs(now - self._beat_at) >= _FAST_HEARTBEAT / 2:
            await self._beat(now)
        for match_id in await self._store.due_by(now, self._shard):
            if match_id not in self._waking:
                # On its own, so that no match waits for another's channel or computer.
                self._waking[match_id] = asyncio.create_task(self._wake(match_id, now))
        self._wake_up_for(await self._store.next_deadline(now, self._shard))

    async def _wake(self, match_id: int, now: float) -> None:
        try:
            async with self._handling_errors(match_id):
                if (match := await self._store.by_id(match_id)) is None:
                    return
                if ((deadline := deadlines.next_deadline(match.table)) or math.inf) <= now:
                    await self._carry_out(match, now)
                else:  # Another process has changed it, and has no token to show that with.
                    await self._store.set_deadline(match, deadline)
                    self._display.show_soon(match)
        finally:
            del self._waking[match_id]

    async def _carry_out(self, match: AnyMatch, now: float) -> None:
        closing = deadlines.closing_time(match.table) <= now
        if not (closing or await self._display.can_show(match)):
            await self._submit(match, SCHEDULER, Unseen(), match.revision)
        elif deadlines.is_computers_move(match.table, now):
            rng = Random(self._services.rng.getrandbits(64))
            actor, turn = computers.on_move(match)
            move = Play(await computer_thread.run(match.rules.think, turn, rng))
            self._display.show_soon(await self._submit(match, actor, move, match.revision))
        else:
            self._display.show_soon(await self._submit(match, SCHEDULER, Wake()))

    async def _submit(
        self,
        match: Match[P, S, M, V, X],
        actor: Actor,
        request: Request[P, M],
        revision: int | None = None,
    ) -> Match[P, S, M, V, X]:
        target = Target(match.rules, match.table.channel, match.id, revision=revision)
        async with self._queue:
            return await self._services.gate.submit(target, actor, request, found=match)

    @asynccontextmanager
    async def _handling_errors(self, match_id: int) -> AsyncIterator[None]:
        """One match's trouble holds up no other, and is not met again at once."""
        try:
            yield
        except Exception as error:
            reason = error.reason if isinstance(error, Refusal) else None
            with suppress(Refusal):
                if reason is Reason.UNREADABLE:
                    await self._store.set_aside(match_id, self._now())
                elif reason is Reason.TOO_LATE:  # A player was first.
                    self._wake_up_for(self._now() + timeouts.COMPUTER_PACE)
                elif isinstance(reason, Reason):  # Mostly, the database is busy.
                    self._wake_up_for(self._now() + _FAST_HEARTBEAT)
                else:
                    log.exception("Could not fire the deadline of match %d", match_id)
                    await self._store.postpone(match_id, self._now() + _AFTER_A_FAULT)

    async def _beat(self, now: float) -> None:
        self._beat_at = now
        with suppress(Refusal):
            await self._services.database.set_note(self._heartbeat, str(now))
