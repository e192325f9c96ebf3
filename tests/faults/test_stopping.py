"""The process is stopped or killed in the middle of play."""

import asyncio
import os
import signal
from contextlib import suppress
from random import Random

from matches.model import flow
from tests.faults.checks import assert_board_is_current, assert_dms_are_current
from tests.faults.site import sharing_a_site
from tests.support.stand_in.players import Refused

pytestmark = sharing_a_site(__name__)

ROUNDS = int(os.environ.get("CRASH_ROUNDS", "2"))
CHANNELS = 20


async def keep_playing(table):
    while True:
        with suppress(Refused):  # Too fast, or the database was busy.
            await table.move()


async def crash_during_play(site, tables, rng):
    """Returns the interactions of that play. A board and some DMs are sure to be owed."""
    discord = site.discord
    newcomer = await site.lobby(tables.pop(0).game)
    tables.append(newcomer)
    earlier = len(discord.interactions)
    with (
        discord.faults.hold(tables[0].uploads) as board,
        discord.faults.hold(newcomer.dms) as dm,
    ):
        await newcomer.shown(newcomer.press("begin"))
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(keep_playing(table)) for table in tables]
            await board.struck()
            await dm.struck()
            await asyncio.sleep(rng.uniform(0, 1))
            await site.bot.kill()
            for task in playing:
                task.cancel()
    return list(discord.interactions.values())[earlier:]


async def assert_logs_replay(site, tables):
    """A move that took effect twice, or without its entry, would lead to another state."""
    async with site.services() as services:
        for table in tables:
            match = await services.store.latest_in(table.channel.id)
            log = await services.store.log(match)
            replayed = flow.replay(match.rules, log)[-1]
            assert (replayed.state, len(log)) == (match.state, match.revision)


async def test_sigkill_at_random_moments_loses_and_repeats_nothing(site, discord):
    rng = Random(ROUNDS)
    games = ["codenames", "codinca"] * (CHANNELS // 2)
    tables = [await site.table(game) for game in games]
    for _ in range(ROUNDS):
        interactions = await crash_during_play(site, tables, rng)
        await site.start()
        assert site.sql("PRAGMA integrity_check") == [("ok",)]

        applied = [each for each in interactions if site.times_applied(each)]
        assert {each for each in interactions if each.accepted} <= set(applied)

        await site.settled(*tables)
        before = [site.stored(table) for table in tables]
        for last in {each.channel: each for each in applied}.values():
            discord.deliver(last)
        for table in tables:
            await assert_board_is_current(table)
            await assert_dms_are_current(table)
        assert [site.stored(table) for table in tables] == before
        await assert_logs_replay(site, tables)
    for table in tables:
        await table.move()


async def test_a_board_that_went_up_just_before_a_crash_can_be_played_on(site, discord):
    table = await site.table()
    with discord.faults.hold_answers(table.uploads) as unheard:
        await table.move(typing=True)
        await unheard.struck()
        await site.bot.kill()
    await site.start()
    await site.settled(table)
    await table.move(typing=False)
    await assert_board_is_current(table)


async def test_sigterm_finishes_a_slow_upload_and_leaves_a_stuck_one_owed(site, discord):
    slow, stuck = await site.table(), await site.table()
    with discord.faults.hold(stuck.uploads) as stuck_upload:
        with discord.faults.hold(slow.uploads) as slow_upload:
            moves = await slow.act(), await stuck.act()
            await slow_upload.struck()
            await stuck_upload.struck()
            site.bot.signal(signal.SIGTERM)
            await asyncio.sleep(0.5)  # How slow the upload is.
        assert await site.bot.exit_code() == 0
    assert slow.board.written_at > moves[0].sent_at
    assert (site.owes(slow), site.owes(stuck)) == (False, True)

    await site.start()
    await stuck.board_after(moves[1].sent_at)
    await slow.play()
    await stuck.play()
