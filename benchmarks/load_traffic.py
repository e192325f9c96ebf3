"""Moves that arrive whether or not the bot keeps up, and how they fared."""

import asyncio
import gc
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from benchmarks.load_rig import Bot, Rig
from tests.support.stand_in import Table
from tests.support.stand_in.players import Refused

# Makes one move in its channel, and returns the seconds until the new board was there.
Player = Callable[[], Awaitable[float]]

_GRACE = 5  # Seconds after the last move. A board that takes longer counts as missing.


async def timed_move(table: Table) -> float:
    move = await table.move()
    return float(table.board.written_at - move.sent_at)


def percentile(seconds: Sequence[float], percent: int) -> float:
    """In milliseconds."""
    return 1000 * sorted(seconds)[len(seconds) * percent // 100] if seconds else math.inf


@dataclass
class Outcome:
    moves: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
    boards: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    unanswered: int = 0  # Within Discord's three seconds.
    interactions: Counter[int] = field(default_factory=Counter)  # By kind.
    channel_requests: Counter[str] = field(default_factory=Counter)  # By route.
    rejections: Counter[str] = field(default_factory=Counter)
    lags: list[float] = field(default_factory=list)  # How late the stand-in sent each move.
    bot_cpu: float = 0
    own_cpu: float = 0

    @property
    def unshown(self) -> int:
        return self.moves - self.refusals.total() - len(self.boards)


async def _offer(players: Sequence[Player], rate: float, seconds: float) -> Outcome:
    outcome, free, rng, tasks = Outcome(), list(players), Random(1), []

    async def move(player: Player) -> None:
        try:
            outcome.boards.append(await player())
        except Refused as refusal:
            outcome.refusals[f'"{refusal}"'] += 1
        free.append(player)

    # A Poisson process, given its count.
    start, count = time.monotonic(), round(rate * seconds)
    for due in sorted(start + rng.uniform(0, seconds) for _ in range(count)):
        await asyncio.sleep(due - time.monotonic())
        outcome.lags.append(time.monotonic() - due)
        outcome.moves += 1
        if free:  # Otherwise every channel still waits for its board, and so does this move.
            tasks.append(asyncio.create_task(move(free.pop(rng.randrange(len(free))))))
    for task in (await asyncio.wait(tasks, timeout=_GRACE))[1]:
        task.cancel()
    return outcome


async def open_loop(
    rig: Rig, bot: Bot, players: Sequence[Player], rate: float, seconds: float
) -> Outcome:
    discord = rig.discord
    await bot.at_rest()
    discord.calls.clear()
    earlier, bot_cpu, own_cpu = len(discord.interactions), bot.cpu_seconds(), time.process_time()
    gc.disable()  # The stand-in's pauses would count as the bot's.
    try:
        outcome = await _offer(players, rate, seconds)
    finally:
        gc.enable()
    outcome.own_cpu = time.process_time() - own_cpu
    await bot.at_rest()
    outcome.bot_cpu = bot.cpu_seconds() - bot_cpu
    sent = list(discord.interactions.values())[earlier:]
    outcome.interactions.update(each.kind for each in sent)
    outcome.answers = [each.answered_at - each.sent_at for each in sent if each.answer]
    outcome.unanswered = len(sent) - len(outcome.answers)
    outcome.channel_requests.update(call.route for call in discord.calls if not call.interaction)
    outcome.rejections.update(call.error.message for call in discord.calls if call.error)
    return outcome


async def closed_loop(players: Sequence[Player], seconds: float) -> float:
    """Moves a second while a few are always under way: about what the bot can do."""
    free, moves, end = list(players), 0, time.monotonic() + seconds

    async def keep_busy() -> None:
        nonlocal moves
        while free and time.monotonic() < end:
            player = free.pop(0)
            with suppress(Refused):
                await player()
                moves += 1
            free.append(player)

    start = time.monotonic()
    await asyncio.gather(*(keep_busy() for _ in range(16)))
    return moves / (time.monotonic() - start)
