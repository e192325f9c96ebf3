"""Locks by id, and threads for work that must stay off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class Locks:
    """One lock for each id, kept only while somebody holds it or waits for it."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[int, asyncio.Lock]()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def __contains__(self, key: int) -> bool:
        return key in self._locks


class Worker:
    """One thread. More threads would only fight the event loop for the GIL."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
        """Call `work` on this thread, and return its result."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    def start(self, work: Callable[[*_Arguments], object], *arguments: *_Arguments) -> None:
        """Call `work` on this thread without waiting for it, and ignore its errors."""
        self._thread.submit(work, *arguments)


# All computer players share it, so that thinking never delays a board.
computer_thread = Worker("computer")
