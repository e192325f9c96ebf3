"""The real process under a steady load, and at its highest rate beside a do-nothing bot."""

import asyncio
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import mean

from benchmarks import load_rig
from benchmarks.load_games import running_games
from benchmarks.load_rig import Bot, Rig, new_rig
from benchmarks.load_traffic import Outcome, Player, closed_loop, open_loop, percentile, timed_move
from tests.support.stand_in import Table
from tests.support.stand_in.interactions import COMMAND, FORM, PRESS
from tests.support.stand_in.limits import OVERALL
from tests.support.stand_in.waiting import eventually

_LEVELS = re.compile(r"(?:WARNING|ERROR) [\w.]+")
_SLOWEST_BOARD = 500  # Milliseconds at p99. A backlog that grows soon passes this.


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common()) or "none"


def _times(seconds: Sequence[float]) -> str:
    return f"p50 {percentile(seconds, 50):.0f} ms, p99 {percentile(seconds, 99):.0f} ms"


def _costs(outcome: Outcome, seconds: float) -> str:
    return (
        f"the bot's CPU {1000 * outcome.bot_cpu / outcome.moves:.1f} ms a move;"
        f" the stand-in {outcome.own_cpu / seconds:.0%} busy,"
        f" and up to {percentile(outcome.lags, 99):.0f} ms late at p99"
    )


async def _steady(rig: Rig, bot: Bot, players: Sequence[Player], options: Namespace) -> None:
    async with bot.profiled(options.profile):
        outcome = await open_loop(rig, bot, players, options.rate, options.seconds)
    kinds, per_move = outcome.interactions, outcome.channel_requests.total() / outcome.moves
    print(
        f"{options.games} running games, {options.rate} moves a second for {options.seconds} s"
        f" ({kinds[PRESS]} presses, {kinds[COMMAND]} commands, {kinds[FORM]} forms):\n"
        f"  acknowledgements late or missing: {outcome.unanswered} (target 0);"
        f" boards missing: {outcome.unshown}; moves refused: {_tally(outcome.refusals)}\n"
        f"  to the acknowledgement: {_times(outcome.answers)} (target 100)\n"
        f"  to the new board: {_times(outcome.boards)} (target 250)\n"
        f"  peak memory: {bot.peak_megabytes():.0f} MB (target 400)\n"
        f"  requests under Discord's cap of {OVERALL} a second: {per_move:.2f} a move"
        f" ({_tally(outcome.channel_requests)})\n"
        f"  requests rejected: {_tally(outcome.rejections)}\n"
        f"  logged since the start: {_tally(Counter(_LEVELS.findall(bot.process.log)))}\n"
        f"  {_costs(outcome, options.seconds)}",
        flush=True,
    )


async def _highest_rate(
    name: str, rig: Rig, bot: Bot, players: Sequence[Player], seconds: float
) -> float:
    """Comes down in steps from a little above what the bot does when it sets the pace."""
    rate = 1.15 * await closed_loop(players, seconds / 2)
    for _ in range(12):
        outcome = await open_loop(rig, bot, players, rate, seconds)
        slowest = max(percentile(outcome.boards, 99), percentile(outcome.lags, 99))
        failed = outcome.unanswered or outcome.unshown or outcome.refusals
        if slowest < _SLOWEST_BOARD and not failed:
            print(f"  {name}: {rate:.0f} moves a second; {_costs(outcome, seconds)}", flush=True)
            return rate
        rate *= 0.92
    raise SystemExit(f"{name} did not sustain even {rate / 0.92:.0f} moves a second.")


async def _idle_rate(image_size: int, options: Namespace) -> float:
    async def move(table: Table) -> float:
        command = await table.command("move").answered()
        return float(command.answered_at - command.sent_at)

    async with new_rig() as rig:
        players = [partial(move, Table(rig.discord, "idle")) for _ in range(options.games)]
        bot = await rig.start(str(image_size), entry="benchmarks.idle_bot:main")
        name = f"a do-nothing bot, one request with {image_size / 1024:.0f} KiB"
        return await _highest_rate(name, rig, bot, players, options.step)


async def _measure(options: Namespace) -> None:
    async with new_rig() as rig:
        bot = await rig.start("run")
        # Servers that arrive before this would put the end of its start-up off.
        await eventually(lambda: "Connected as shard" in bot.process.log)
        tables = await running_games(rig, options.games)
        players = [partial(timed_move, table) for table in tables]
        await _steady(rig, bot, players, options)
        if not options.step:
            return
        print(
            f"Highest rate that for {options.step} s has each move acknowledged in time and shown,"
            f" 99% within {_SLOWEST_BOARD} ms, with Discord's cap lifted:"
        )
        rig.discord.limits.overall = None
        rate = await _highest_rate("Keycard", rig, bot, players, options.step)
        image_size = round(mean(size for table in tables for size in table.board.files.values()))
    print(f"  ratio: {rate / await _idle_rate(image_size, options):.2f} (target 0.33)")


def main() -> None:
    parser = load_rig.parser(__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=50, help="moves a second of the steady load")
    parser.add_argument("--seconds", type=int, default=60, help="how long the steady load lasts")
    parser.add_argument(
        "--step", type=int, default=10, help="seconds at each higher rate; 0 skips that search"
    )
    asyncio.run(_measure(parser.parse_args()))


if __name__ == "__main__":
    main()
