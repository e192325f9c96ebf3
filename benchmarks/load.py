"""The real process under a steady load, and at its highest rate beside a do-nothing bot."""

import asyncio
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import load_replay, load_rig
from benchmarks.load_games import running_games
from benchmarks.load_rig import Bot, Rig, new_rig
from benchmarks.load_traffic import Outcome, Player, closed_loop, open_loop, percentile, timed_move
from tests.support.stand_in.interactions import COMMAND, FORM, PRESS
from tests.support.stand_in.limits import OVERALL

_LEVELS = re.compile(r"(?:WARNING|ERROR) [\w.]+")
_SLOWEST_BOARD = 500  # Milliseconds at p99. A backlog that grows soon passes this.


class _Contender(NamedTuple):
    name: str
    rig: Rig
    bot: Bot
    players: Sequence[Player]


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


async def _steady(contender: _Contender, options: Namespace) -> None:
    _, rig, bot, players = contender
    async with bot.profiled(options.profile):
        outcome = await open_loop(rig, bot, players, options.rate, options.seconds)
    kinds, per_move = outcome.interactions, outcome.channel_requests.total() / outcome.moves
    print(
        f"{options.games} running games, {options.rate} moves a second for {options.seconds} s"
        f" ({kinds[PRESS]} presses, {kinds[COMMAND]} commands, {kinds[FORM]} forms):\n"
        f"  acknowledgements late or missing: {outcome.unanswered};"
        f" boards missing: {outcome.unshown}; moves refused: {_tally(outcome.refusals)}\n"
        f"  to the acknowledgement: {_times(outcome.answers)}\n"
        f"  to the new board: {_times(outcome.boards)}\n"
        f"  peak memory: {bot.peak_megabytes():.0f} MB\n"
        f"  requests under Discord's cap of {OVERALL} a second: {per_move:.2f} a move"
        f" ({_tally(outcome.channel_requests)})\n"
        f"  requests rejected: {_tally(outcome.rejections)}\n"
        f"  logged since the start: {_tally(Counter(_LEVELS.findall(bot.process.log)))}\n"
        f"  {_costs(outcome, options.seconds)}",
        flush=True,
    )


async def _highest_rate(contender: _Contender, seconds: float) -> float:
    """Comes down in steps from a little above what the bot does when it sets the pace."""
    name, rig, bot, players = contender
    rig.discord.limits.overall = None
    rate = 1.1 * await closed_loop(players, seconds / 2)
    for _ in range(16):
        outcome = await open_loop(rig, bot, players, rate, seconds)
        slowest = max(percentile(outcome.boards, 99), percentile(outcome.lags, 99))
        failed = outcome.unanswered or outcome.unshown or outcome.refusals
        if slowest < _SLOWEST_BOARD and not failed:
            print(f"  {name}: {rate:.0f} moves a second; {_costs(outcome, seconds)}", flush=True)
            return rate
        rate *= 0.94
    raise SystemExit(f"{name} did not sustain even {rate / 0.94:.0f} moves a second.")


async def _keycard(name: str, rig: Rig, games: int, checkout: Path | None = None) -> _Contender:
    bot = await rig.start("run", checkout=checkout)
    # Servers that arrive before this would put the end of its start-up off.
    await bot.ready()
    tables = await running_games(rig, games)
    return _Contender(name, rig, bot, [partial(timed_move, table) for table in tables])


async def _compare(contenders: Sequence[_Contender], options: Namespace) -> None:
    """In turns, so that a change in the machine's speed hits them all alike."""
    print(
        f"Highest rate that for {options.step} s has each move acknowledged in time and shown,"
        f" 99% within {_SLOWEST_BOARD} ms, with Discord's cap lifted:"
    )
    rounds = [
        [await _highest_rate(contender, options.step) for contender in contenders]
        for _ in range(options.rounds)
    ]
    own, *others = (median(rates) for rates in zip(*rounds, strict=True))
    print(f"Medians of {options.rounds} rounds:\n  {contenders[0].name}: {own:.0f} moves a second")
    for contender, rate in zip(contenders[1:], others, strict=True):
        print(f"  {contender.name}: {rate:.0f}; Keycard makes {own / rate:.2f} times that")


async def _measure(options: Namespace) -> None:
    async with AsyncExitStack() as rigs:
        own = await _keycard("Keycard", await rigs.enter_async_context(new_rig()), options.games)
        await _steady(own, options)
        if not options.step:
            return
        recordings = load_replay.record(own.rig.discord.calls)
        rig = await rigs.enter_async_context(new_rig())
        idle = await load_replay.start_idle_bot(rig, recordings, options.games)
        contenders = [own, _Contender("a do-nothing bot with the same requests", rig, *idle)]
        if checkout := options.against:
            rig = await rigs.enter_async_context(new_rig())
            contenders.append(await _keycard(checkout.name, rig, options.games, checkout.resolve()))
        await _compare(contenders, options)


def main() -> None:
    parser = load_rig.parser(__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=50, help="moves a second of the steady load")
    parser.add_argument("--seconds", type=int, default=60, help="how long the steady load lasts")
    parser.add_argument(
        "--step", type=int, default=10, help="seconds at each higher rate; 0 skips that search"
    )
    parser.add_argument("--rounds", type=int, default=3, help="how often each bot is measured")
    parser.add_argument(
        "--against",
        type=Path,
        metavar="CHECKOUT",
        help="also measure another commit, in a checkout where `make .venv/installed` was run",
    )
    asyncio.run(_measure(parser.parse_args()))


if __name__ == "__main__":
    main()
