"""A process of the bot, seen from outside."""

import asyncio
import os
import signal
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path

from tests.support.stand_in.waiting import TIMEOUT, eventually

_ROOT = Path(__file__).parents[3]


def _environment(settings):
    """Without this machine's own settings, above all its token."""
    own = ("DISCORD_", "KEYCARD_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(_ROOT)]))
    return inherited | {"PYTHONPATH": path} | {name: str(v) for name, v in settings.items()}


class Process:
    def __init__(self, name, gateway):
        self.name = name  # It is in the path of each request, so calls can be told apart.
        self._gateway = gateway
        self._out, self._log = bytearray(), bytearray()

    async def start(self, port, entry, arguments, folder, python, settings):
        launcher = [python, "-m", f"{__package__}.launcher", f"{port}/{self.name}", entry]
        self._child = child = await asyncio.create_subprocess_exec(
            *launcher, *arguments, cwd=folder, env=_environment(settings), stdout=PIPE, stderr=PIPE
        )
        self.pid = child.pid
        self._ended = asyncio.gather(
            child.wait(), _collect(child.stdout, self._out), _collect(child.stderr, self._log)
        )

    @property
    def out(self):
        return self._out.decode(errors="replace")

    @property
    def log(self):
        return self._log.decode(errors="replace")

    @property
    def sessions(self):
        return [each for each in self._gateway.sessions.values() if each.process == self.name]

    @property
    def running(self):
        return not self._ended.done()

    async def connected(self):
        await eventually(lambda: self.sessions or not self.running)
        assert self.running, self.log

    async def exit_code(self):
        await asyncio.wait_for(asyncio.shield(self._ended), TIMEOUT)
        return self._child.returncode

    def signal(self, number):
        self._child.send_signal(number)

    def skip_sleeps(self):
        """End the pauses between retries now, instead of waiting minutes for them."""
        self.signal(signal.SIGUSR1)

    async def stop(self):
        self._child.terminate()
        return await self.exit_code()

    async def kill(self):
        with suppress(ProcessLookupError):
            self._child.kill()
        await self.exit_code()


async def _collect(stream, into):
    while data := await stream.read(1 << 16):
        into += data
