"""The bot's end of the process that reads uploads."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from cogs.codenames.packs import reading
from cogs.codenames.packs.reading.found import Reason
from games.refusal import Malformed
from matches.concurrency import Worker

# For one file. A HEIC photo of 48 megapixels is the largest ordinary one.
MOST_MEGABYTES = 700
MOST_SECONDS = 20

_A = TypeVar("_A")
_T = TypeVar("_T")


def _started() -> "subprocess.Popen[bytes]":
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    # Each of numpy's threads would take its share of the memory.
    environment |= {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", reading.__name__, str(MOST_MEGABYTES), str(MOST_SECONDS)]
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        start_new_session=True,
    )
    assert process.stdout
    pickle.load(process.stdout)
    return process


class Reader:
    """Reads one file at a time, in the order of asking. So several uploads take turns."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = Worker("uploads")  # It only waits for the process.
        self._uploads = 0

    @asynccontextmanager
    async def kept_running(self) -> AsyncIterator[None]:
        """Keep the process for an upload. It ends with the last one, and frees its memory."""
        self._uploads += 1
        try:
            yield
        finally:
            self._uploads -= 1
            if not self._uploads:
                if self._process:
                    self._process.kill()  # At a shutdown, the thread may still be waiting for it.
                self._thread.start(self._end)

    async def run(self, work: Callable[[_A], _T], argument: _A, name: str) -> tuple[_T, float]:
        """Call a function of `reading` for a file, and return its result and the seconds taken."""
        return await self._thread.run(self._call, work, argument, name)

    def _call(self, work: Callable[[_A], _T], argument: _A, name: str) -> tuple[_T, float]:
        process = self._process = self._process or _started()
        assert process.stdin
        assert process.stdout
        began = time.perf_counter()
        try:
            pickle.dump((work, (argument,)), process.stdin)
            process.stdin.flush()
            result, refusal = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._end()
            raise Malformed(Reason.TOO_COSTLY, text=name) from None
        if refusal:
            raise Malformed(refusal[0], **refusal[1])
        return result, time.perf_counter() - began

    def _end(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()
