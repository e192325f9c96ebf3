"""Work that goes on after an interaction has been answered."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)

Errand = Coroutine[Any, Any, object]


class Errands:
    def __init__(self) -> None:
        self._tasks: dict[object, asyncio.Task[object]] = {}

    def __contains__(self, name: object) -> bool:
        return name in self._tasks

    def run(self, errand: Errand) -> None:
        self.replace(object(), errand)

    def replace(self, name: object, errand: Errand | None) -> None:
        """Cancel the errand of that name, and run this one in its place."""
        if name in self._tasks:
            self._tasks.pop(name).cancel()
        if errand:
            task = self._tasks[name] = asyncio.create_task(errand)
            task.add_done_callback(lambda task: self._done(name, task))

    def _done(self, name: object, task: asyncio.Task[object]) -> None:
        if self._tasks.get(name) is task:
            del self._tasks[name]
        if not task.cancelled() and (error := task.exception()):
            log.error("An errand failed", exc_info=error)

    async def finish(self) -> None:
        """Give what is under way a moment. Boards and DMs stay owed until the next start."""
        if self._tasks:
            for task in (await asyncio.wait(self._tasks.values(), timeout=2))[1]:
                task.cancel()
