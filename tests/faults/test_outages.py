"""Discord is slow, fails, or repeats itself."""

import asyncio

import pytest

from tests.faults import logs
from tests.faults.checks import assert_board_is_current, assert_dms_are_current
from tests.faults.site import sharing_a_site
from tests.support.stand_in import errors
from tests.support.stand_in.waiting import eventually

pytestmark = sharing_a_site(__name__)

by_press_and_command = pytest.mark.parametrize("typing", [False, True], ids=["press", "command"])


@pytest.mark.parametrize("error", [errors.RATE_LIMITED, errors.SERVER_ERROR], ids=["429", "500"])
async def test_a_passing_error_on_any_route_loses_nothing(site, discord, error):
    faults = [
        discord.faults.fail(lambda call, route=route: call.route == route, error, times=1)
        for route in ("answer", "edit_by_token", "follow_up", "open_dm", "send")
    ]
    opening = asyncio.create_task(site.table())
    await site.hurry(opening.done)
    table = opening.result()
    assert [fault.hits for fault in faults] == [1] * len(faults)
    await assert_dms_are_current(table)
    await table.play()


async def test_a_board_that_an_outage_swallowed_comes_by_itself(site, discord):
    table = await site.table()
    seen = table.board.components
    with discord.faults.fail(table.uploads, errors.UNAVAILABLE):
        move = await table.act()
        await site.hurry(lambda: move.whispers)
    assert "saved" in move.whispers
    await site.hurry(lambda: table.board.components != seen)
    await assert_board_is_current(table)
    await table.play()


async def test_a_dm_that_an_outage_swallowed_comes_with_the_next_move(site, discord):
    table = await site.lobby()
    with discord.faults.fail(table.dms, errors.UNAVAILABLE) as outage:
        await table.shown(table.press("begin"))
        await outage.struck()
    await table.play()
    await site.settled(table)
    await assert_dms_are_current(table)


@by_press_and_command
async def test_a_move_whose_answer_comes_too_late_is_shown_anyway(site, discord, typing):
    table = await site.table()
    seen = table.board.components
    move = await table.act(typing=typing)
    move.answer_by = move.sent_at
    await table.channel.until(lambda: table.board.components != seen)
    assert (move.answer, site.times_applied(move)) == (None, 1)
    await table.play()


async def test_uploads_of_five_seconds_delay_no_answer_and_no_other_channel(site, discord):
    slow, other = await site.table("codenames"), await site.table()
    await slow.move()
    with discord.faults.hold(slow.uploads) as upload:
        first = await slow.act(typing=False)
        await upload.struck()
        five_seconds = asyncio.create_task(asyncio.sleep(5))
        second = await slow.command("pause").answered()
        await other.play(10)
        await five_seconds
    assert (first.accepted, second.accepted) == (True, True)
    await slow.channel.until(lambda: slow.board and slow.board.buttons("resume"))
    await site.settled(slow)
    await assert_board_is_current(slow)
    await slow.play()


async def test_a_move_made_while_the_gateway_is_down_counts_after_the_resume(site):
    table, [session] = await site.table(), site.bot.sessions
    session.drop()
    move = await table.move()
    assert (site.bot.sessions, session.resumes, site.times_applied(move)) == ([session], 1, 1)
    await table.play()


@by_press_and_command
@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_an_interaction_delivered_twice_is_one_move(site, discord, game, typing):
    table = await site.table(game)
    [before] = site.stored(table)
    moves = []
    for _ in range(3):
        moves.append(await table.act(typing=typing))
        discord.deliver(moves[-1])  # While the first delivery is being worked on...
        await table.shown(moves[-1])
        discord.deliver(moves[-1])  # ...and after it.
    await table.move()
    assert [(site.times_applied(move), move.whispers) for move in moves] == [(1, "")] * 3
    assert sum(match.moves for match in site.stored(table)) == before.moves + 4


@pytest.mark.parametrize(
    "error", [errors.INVALID_TOKEN, errors.UNKNOWN_WEBHOOK], ids=["401", "404"]
)
async def test_without_live_tokens_boards_go_through_the_channel(site, discord, error):
    table = await site.table("codenames")
    first = table.board
    for interaction in discord.interactions.values():
        interaction.token_error = error
    for _ in ("a clue, which posts a new board", "a mark, which edits it"):
        move = await table.act(typing=False)
        move.token_error = error
        await table.shown(move)
    await eventually(lambda: first.id not in table.channel.messages)
    await table.play()


@pytest.mark.parametrize(("game", "command"), [("codenames", "key"), ("codinca", "cards")])
async def test_secrets_that_fail_to_arrive_stay_out_of_the_log(site, discord, game, command):
    site.errors_expected = True
    table = await site.table(game)
    [dm] = discord.dm(table.host).messages.values()
    [match] = site.stored(table)
    for secret in (dm.text, match.state):
        assert logs.secrets_in(secret, discord), "The search would not find it in a log either."

    with discord.faults.fail(table.uploads, errors.AUTOMOD):
        asked = table.command(command)
        await table.channel.until(lambda: asked.whispers)
    with discord.faults.fail(table.dms, errors.AUTOMOD) as fault:
        table.command(command)
        await fault.struck()
    await table.play()
    assert logs.secrets_in(site.bot.log, discord) == []
