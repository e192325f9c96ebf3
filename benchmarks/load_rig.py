"""The real process on one core and the stand-in on another. It needs Linux."""

import asyncio
import os
import shutil
import signal
from argparse import ArgumentParser
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.support.stand_in import TOKEN, StandIn
from tests.support.stand_in.waiting import eventually

_CORES = sorted(os.sched_getaffinity(0))
_DISK = "/var/tmp"  # /tmp is often in memory, where a commit costs nothing.


class Bot:
    def __init__(self, process: Any) -> None:
        self.process = process
        self._proc = Path("/proc", str(process.pid))

    def cpu_seconds(self) -> float:
        user, system = (self._proc / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        kibibytes = (self._proc / "status").read_text().partition("VmHWM:")[2].split()[0]
        return int(kibibytes) * 1024 / 1e6

    async def ready(self) -> None:
        """Wait until Keycard has its servers and fires deadlines."""
        await eventually(lambda: "Connected as shard" in self.process.log)

    async def at_rest(self, seconds: float = 0.5) -> None:
        """Wait until it has used next to no CPU for that long."""
        async with asyncio.timeout(300):
            while True:
                before = self.cpu_seconds()
                await asyncio.sleep(seconds)
                if self.cpu_seconds() - before < 0.03:
                    return

    @asynccontextmanager
    async def profiled(self, file: Path | None) -> AsyncIterator[None]:
        if file is None:
            yield
            return
        kind = {".svg": "flamegraph", ".json": "speedscope"}.get(file.suffix, "raw")
        options = f"record --nonblocking --threads --format {kind} --pid {self.process.pid}"
        spy = await asyncio.create_subprocess_exec("py-spy", *options.split(), "--output", file)
        try:
            yield
        finally:
            spy.send_signal(signal.SIGINT)
            await spy.wait()


class Rig:
    def __init__(self, discord: StandIn, folder: Path) -> None:
        self.discord = discord
        self.folder = folder

    async def start(
        self, *arguments: str, entry: str = "bot.cli:main", checkout: Path | None = None
    ) -> Bot:
        """Start this checkout's code, or another's with the environment that `make run` made."""
        other = (
            {"python": checkout / ".venv/bin/python", "PYTHONPATH": checkout} if checkout else {}
        )
        os.sched_setaffinity(0, {_CORES[-1]})  # The child and all its threads inherit this.
        process = await self.discord.launch(
            *arguments, entry=entry, folder=self.folder, DISCORD_TOKEN=TOKEN, **other
        )
        os.sched_setaffinity(0, {_CORES[0]})
        await process.connected()
        return Bot(process)

    async def prepare(self, jobs: Iterable[Callable[[], Awaitable[object]]]) -> None:
        """Do what is not measured, a few jobs at a time and free of Discord's limits."""
        discord, waiting = self.discord, iter(jobs)

        async def work() -> None:
            for job in waiting:
                await job()

        limits = discord.answer_within, discord.limits.overall
        discord.answer_within, discord.limits.overall = 60, None
        await asyncio.gather(*(work() for _ in range(4)))
        discord.answer_within, discord.limits.overall = limits


@asynccontextmanager
async def new_rig() -> AsyncIterator[Rig]:
    with TemporaryDirectory(prefix="keycard-", dir=_DISK) as folder:
        async with StandIn() as discord:
            yield Rig(discord, Path(folder))


def _profile_file(name: str) -> Path:
    if not shutil.which("py-spy"):
        raise SystemExit("Profiling needs py-spy on the PATH.")
    return Path(name)


def parser(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument(
        "--profile",
        type=_profile_file,
        metavar="FILE",
        help="sample the bot with py-spy: .svg is a flame graph, .json for speedscope, else stacks",
    )
    return parser
