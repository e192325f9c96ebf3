"""Work under way, so that a shutdown can wait for it."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)

Errand = Coroutine[Any, Any, object]


class BackgroundTasks:
    def __init__(self) -> None:
        self._under_way: set[asyncio.Task[Any]] = set()
        self._for_later: dict[str, asyncio.Task[Any]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._for_later

    def run(self, errand: Errand) -> None:
        self.adopt(asyncio.create_task(errand))

    def adopt(self, task: asyncio.Task[Any]) -> None:
        self._under_way.add(task)
        task.add_done_callback(self._done)

    def later(self, name: str, errand: Errand | None) -> None:
        """Run an errand that mostly sleeps, in place of any by that name. Nothing waits for it."""
        if name in self._for_later:
            self._for_later.pop(name).cancel()
        if errand:
            task = self._for_later[name] = asyncio.create_task(errand, name=name)
            task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._under_way.discard(task)
        if self._for_later.get(task.get_name()) is task:
            del self._for_later[task.get_name()]
        if not task.cancelled() and (error := task.exception()):
            log.error("An errand failed", exc_info=error)

    async def finish(self, seconds: float) -> None:
        """Boards and DMs that take longer stay owed until the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._under_way:  # One errand can set off another.
                    await asyncio.wait(self._under_way)
        tasks = [task for task in (*self._under_way, *self._for_later.values()) if task.cancel()]
        await asyncio.gather(*tasks, return_exceptions=True)
