"""Threads for work that must stay off the event loop."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

_T = TypeVar("_T")


def _give_way() -> None:
    """On a busy core, answering within Discord's three seconds comes first."""
    if sys.platform == "linux":  # Elsewhere, this would apply to the whole process.
        with suppress(PermissionError):  # A sandbox may forbid it.
            os.nice(10)


class Worker:
    """One thread, so that however much there is to do, the event loop has one rival for the GIL."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name, _give_way)

    def ahead(self, work: Callable[..., object], *arguments: object) -> None:
        """Get work done that would otherwise be done when it is needed. Its faults show then."""
        self._thread.submit(work, *arguments)

    async def __call__(self, work: Callable[..., _T], *arguments: object) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
