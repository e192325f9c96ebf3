"""How long moves wait for their boards in the real process, with and without recaps being drawn."""

import asyncio
import time
from functools import partial
from itertools import cycle

from benchmarks.load_games import finish, running_games
from benchmarks.load_rig import new_rig
from benchmarks.load_traffic import Outcome, open_loop, percentile, timed_move
from tests.support.stand_in import Table
from tests.support.stand_in.messages import snowflake

_RATE, _SECONDS = 10, 40  # Of the moves.


async def _post_recap(table: Table) -> float:
    """Return the seconds that it took. A new user asks each time, because of the flood limit."""
    press = table.discord.press(snowflake(), table.board, table.board.buttons("recap")[0])
    await table.channel.until(lambda: press.original and "recap" in press.original.text)
    return float(time.monotonic() - press.sent_at)


def _report(title: str, outcome: Outcome) -> None:
    middle, slow = (percentile(outcome.boards, share) for share in (50, 99))
    print(f"{title}: a board takes {middle:.0f} ms, p99 {slow:.0f}; {outcome.unshown} missing")


async def main() -> None:
    async with new_rig() as rig:
        bot, recaps = await rig.start("run"), list[float]()
        await bot.ready()
        games = ["codenames", "codinca"] * 10
        ended = [Table(rig.discord, game, seed=seed) for seed, game in enumerate(games)]
        await rig.prepare(partial(finish, table) for table in ended)
        players = [partial(timed_move, table) for table in await running_games(rig, 100)]
        _report("Without recaps", await open_loop(rig, bot, players, _RATE, _SECONDS))

        async def post_recaps() -> None:
            await asyncio.sleep(1)  # The moves begin once the bot is at rest.
            end, tables = time.monotonic() + _SECONDS, cycle(ended)
            while time.monotonic() < end:
                recaps.append(await _post_recap(next(tables)))

        outcome, _ = await asyncio.gather(
            open_loop(rig, bot, players, _RATE, _SECONDS), post_recaps()
        )
        _report(f"With {len(recaps)} recaps, one after the other", outcome)
        print(f"A recap takes {percentile(recaps, 50):.0f} ms, p99 {percentile(recaps, 99):.0f}")


if __name__ == "__main__":
    asyncio.run(main())
