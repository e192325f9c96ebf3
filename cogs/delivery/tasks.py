"""Work under way, so that a shutdown can wait for it."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress

log = logging.getLogger(__name__)

Work = Coroutine[object, object, object]


class BackgroundTasks:
    """Keeps tasks alive, logs their errors, and ends them at a shutdown."""

    def __init__(self) -> None:
        self._under_way: set[asyncio.Task[object]] = set()
        self._timers: dict[str, asyncio.Task[object]] = {}

    def run(self, work: Work) -> None:
        """Start work that a shutdown waits for."""
        self.track(asyncio.create_task(work))

    def track(self, task: asyncio.Task[object]) -> None:
        """Make a shutdown wait for a task that is running already."""
        self._under_way.add(task)
        task.add_done_callback(self._done)

    def has_timer(self, name: str) -> bool:
        """Say whether a timer of this name is running."""
        return name in self._timers

    def set_timer(self, name: str, work: Work | None) -> None:
        """Start work that mostly sleeps, in place of any by that name; a shutdown cancels it."""
        if name in self._timers:
            self._timers.pop(name).cancel()
        if work:
            task = self._timers[name] = asyncio.create_task(work, name=name)
            task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[object]) -> None:
        self._under_way.discard(task)
        if self._timers.get(task.get_name()) is task:
            del self._timers[task.get_name()]
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def finish(self, seconds: float) -> None:
        """Wait up to that long for the work under way, and cancel the rest."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._under_way:  # One task can set off another.
                    await asyncio.wait(self._under_way)
        tasks = [task for task in (*self._under_way, *self._timers.values()) if task.cancel()]
        await asyncio.gather(*tasks, return_exceptions=True)
