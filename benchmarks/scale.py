"""What a move, the leaderboard and start-up cost with a large database, and with a tenth of it."""

import asyncio
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks import load_rig
from benchmarks.load_games import finish, running_games
from benchmarks.load_rig import Rig, new_rig
from benchmarks.load_traffic import timed_move
from benchmarks.scale_copies import Copy, multiply
from tests.support.stand_in import Table
from tests.support.stand_in.messages import snowflake

_PLAYED = 20  # The games that are measured. The other running ones are copies of them.
_CHANNELS_PER_SERVER = 10
_FINISHED_PER_CHANNEL = 10
_LARGEST_SERVER = 100  # It has one channel in this many, so its leaderboard grows too.


class _Installation:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._largest_server = rig.discord.add_server()
        self._tables: list[Table] = []
        self.costs: dict[str, list[float]] = defaultdict(list)

    def _places(self, count: int) -> Iterator[tuple[int, int]]:
        discord = self._rig.discord
        for number in range(count):
            if number % _CHANNELS_PER_SERVER == 0:
                server = discord.add_server()
            home = server if number % _LARGEST_SERVER else self._largest_server
            yield home.id, discord.add_channel(home).id

    async def fill(self, running: int) -> None:
        rig = self._rig
        bot = await rig.start("run")
        # Until then it notes no time, and its next start would give time back to every game.
        await bot.ready()
        self._tables = await running_games(rig, _PLAYED)
        over = [Table(rig.discord, game) for game in ("codenames", "codinca") * 3]
        await rig.prepare(partial(finish, table) for table in over)
        await bot.process.stop()
        rig.discord.gateway.sessions.clear()  # Nobody is there to hear of the new channels.

        places = list(self._places(running - _PLAYED))
        finished = running * _FINISHED_PER_CHANNEL - len(over)
        copies = [
            Copy(tables[number % len(tables)].channel.id, *place)
            for tables, count in ((over, finished), (self._tables, len(places)))
            for number, place in zip(range(count), cycle(places))
        ]
        database = rig.folder / "keycard.db"
        running, finished = multiply(database, copies)
        print(
            f"{running:,} running and {finished:,} finished games"
            f" on {len(rig.discord.servers):,} servers: {database.stat().st_size / 1e6:.0f} MB",
            flush=True,
        )

    async def _leaderboard(self) -> float:
        channel = self._largest_server.channels[0]
        asked = self._rig.discord.command(snowflake(), channel, "keycard leaderboard")
        await channel.until(lambda: asked.original and asked.original.text)
        assert "<@" in asked.original.text, asked.original.text
        return float(asked.original.written_at - asked.sent_at)

    async def measure(self, moves: int, profile: Path | None) -> None:
        costs, started_at = self.costs, time.monotonic()
        bot = await self._rig.start("run")
        async with bot.profiled(profile):
            first = await self._tables[0].move()
            costs["start-up, until a move is answered"].append(first.answered_at - started_at)
            # discord.py calls the bot ready two seconds after the last server has arrived.
            await bot.at_rest(seconds=3)
            costs["start-up, CPU until at rest"].append(bot.cpu_seconds())
            for table in self._tables:  # Their pictures are drawn on first use.
                await table.move()
            for _, table in zip(range(moves), cycle(self._tables)):
                costs["a move, until its board"].append(await timed_move(table))
            await bot.at_rest()
            costs["the leaderboard"] += [await self._leaderboard() for _ in range(moves)]
        await bot.process.stop()


async def _compare(options: Namespace) -> None:
    async with new_rig() as small_rig, new_rig() as large_rig:
        small, large = _Installation(small_rig), _Installation(large_rig)
        await small.fill(options.running // 10)
        await large.fill(options.running)
        for _ in range(options.starts):  # In turn, so that a busy spell hits both.
            await small.measure(options.moves, None)
            await large.measure(options.moves, options.profile)
    for name in small.costs:
        few, many = (1000 * median(each.costs[name]) for each in (small, large))
        print(f"  {name}: {few:.1f} ms and {many:.1f} ms, ratio {many / few:.2f}")


def main() -> None:
    parser = load_rig.parser(__doc__)
    parser.add_argument("--running", type=int, default=10_000, help="at least 300")
    parser.add_argument("--starts", type=int, default=3, help="of each of the two")
    parser.add_argument("--moves", type=int, default=100, help="after each start")
    asyncio.run(_compare(parser.parse_args()))


if __name__ == "__main__":
    main()
