"""From `begin` to the first board in a fresh process, and the event loop's longest stall.

The real bot runs in simcord, whose own work is counted too.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot import Settings, create_bot


async def _longest_stall(work: Awaitable[object]) -> float:
    """The longest gap between two runs of a task that asks to run every millisecond."""
    runs = [time.perf_counter()]

    async def probe() -> None:
        while True:
            await asyncio.sleep(0.001)
            runs.append(time.perf_counter())

    probing = asyncio.create_task(probe())
    await work
    probing.cancel()
    return max(later - earlier for earlier, later in pairwise([*runs, time.perf_counter()]))


class _Stamps(list[simcord.HttpLogEntry]):
    """Notes when each request with an image was sent."""

    def __init__(self) -> None:
        self.images: list[float] = []

    def append(self, request: simcord.HttpLogEntry) -> None:
        if "attachment://" in str(request.json):
            self.images.append(time.perf_counter())


async def _measure(database: Path, game: str, *options: str) -> None:
    bot = create_bot(Settings(database=database))
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.close)  # An open database would hang the exit.
        env = await stack.enter_async_context(simcord.run(bot, shard_count=1))
        server = env.create_guild()
        players = [server.add_member(env.create_user(f"player{n}")) for n in range(4)]
        env.backend.http_requests = stamps = _Stamps()
        waits, stalls = [], []
        for table in range(16):
            channel = server.create_text_channel(f"table-{table}")
            await players[0].slash(channel, f"{game} start", **dict(o.split("=") for o in options))
            for player in players[1:]:
                await player.slash(channel, f"{game} join")
            stamps.images.clear()
            start = time.perf_counter()
            stalls.append(await _longest_stall(players[0].slash(channel, f"{game} begin")))
            waits.append(stamps.images[0] - start)
        lesson = await _longest_stall(players[0].slash(channel, f"{game} rules"))
        idle = await _longest_stall(asyncio.sleep(1))
    print(
        f"{' '.join([game, *options])}:\n"
        f"  first board after start-up: {waits[0] * 1000:.0f} ms;"
        f" the sixteenth deal: {waits[-1] * 1000:.0f} ms\n"
        f"  longest stall: cold {max(stalls[0], lesson) * 1000:.0f} ms,"
        f" later deals {max(stalls[1:]) * 1000:.0f} ms; idle loop {idle * 1000:.0f} ms"
    )


if __name__ == "__main__":
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder) / "bench.db", *sys.argv[1:]))
