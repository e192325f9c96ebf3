"""A server's moderators delete, archive, forbid and filter."""

import re

import pytest

from tests.faults.checks import assert_board_is_current
from tests.faults.site import sharing_a_site
from tests.support.stand_in import Table, errors
from tests.support.stand_in.channels import ATTACH, SEND, VIEW
from tests.support.stand_in.waiting import eventually

pytestmark = sharing_a_site(__name__)


def forbidden(discord, channel):
    calls = (call for call in discord.calls if call.channel is channel)
    return [call for call in calls if call.error and call.error.status == 403]


async def move_that_cannot_be_shown(site, table, denied):
    """All tokens are dead, and the bot has not heard that it has lost a permission."""
    table.channel.denied = denied
    move = await table.act(typing=False)
    for interaction in site.discord.interactions.values():
        if interaction.channel is table.channel:
            interaction.token_error = errors.UNKNOWN_WEBHOOK
    await eventually(lambda: forbidden(site.discord, table.channel))
    return move


@pytest.mark.parametrize("typing", [False, True], ids=["press", "command"])
async def test_a_deleted_board_is_posted_anew(site, typing):
    table = await site.table()
    move = await table.act(typing=typing)
    table.channel.remove(table.board.id)
    await table.shown(move)
    assert table.board.files
    await table.play()


@pytest.mark.parametrize("announced", [True, False], ids=["announced", "unannounced"])
@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_the_game_of_a_deleted_channel_is_cleared_away(site, discord, kind, announced):
    other = await site.table()
    parent = other.channel if kind == "thread" else None
    table = await site.table(channel=discord.add_channel(other.channel.server, parent))
    if not announced:
        await table.act(typing=False)  # The bot finds out when it tries to show this.
    discord.delete(table.channel, announced=announced)
    await eventually(lambda: not site.stored(table))
    await other.play()


async def test_an_archived_thread_is_reopened_by_a_new_board(site, discord):
    thread = discord.add_channel(parent=discord.add_channel())
    table = await site.table(channel=thread)
    discord.archive(thread)
    await table.move(typing=False)
    assert not thread.archived
    await table.play()


async def test_a_move_in_a_locked_thread_is_kept_until_it_is_unlocked(site, discord):
    thread = discord.add_channel(parent=discord.add_channel())
    table = await site.table(channel=thread)
    discord.archive(thread, locked=True)
    move = await table.act(typing=False)
    assert "saved" in await thread.until(lambda: move.whispers)
    discord.archive(thread, locked=False)
    await table.shown(table.command("board"))
    assert site.times_applied(move) == 1
    await table.play()


async def test_presses_and_commands_need_no_right_to_post(site, discord):
    table = await site.table()
    discord.deny(table.channel, VIEW | SEND)
    await table.play(8)
    await assert_board_is_current(table)


@pytest.mark.parametrize("denied", [SEND, VIEW], ids=["send", "view"])
async def test_play_resumes_when_lost_permissions_return(site, discord, denied):
    table = await site.table("codenames")
    clue = await move_that_cannot_be_shown(site, table, denied)
    discord.deny(table.channel, 0)
    table.press("clue", table.on_turn)  # All that the outdated board offers.
    await table.channel.until(lambda: table.board.buttons("point"))
    assert site.times_applied(clue) == 1
    await table.play()


async def test_a_403_is_not_retried_for_ever(site, discord):
    barred, other = await site.table("codenames"), Table(discord, "codinca")
    closed_dm = discord.dm(other.host)
    closed_dm.closed = True
    await other.open()
    await move_that_cannot_be_shown(site, barred, VIEW)

    async def tries_after_ten_pauses():
        for _ in range(10):
            site.bot.skip_sleeps()
            await other.move()
        return sum(call.channel in (barred.channel, closed_dm) for call in discord.calls)

    tries = await tries_after_ten_pauses()
    assert forbidden(discord, closed_dm)
    assert await tries_after_ten_pauses() == tries


@pytest.mark.parametrize(
    ("game", "cards"), [("codenames", r"(?m)^25\. \w+"), ("codinca", r"([EAFW][gs]\s){16}")]
)
async def test_without_attach_files_the_board_is_text(site, discord, game, cards):
    table = await site.table(game)
    discord.deny(table.channel, ATTACH)
    for typing in (False, True):
        await table.move(typing=typing)
        assert re.search(cards, table.board.text)
        assert not table.board.files
    assert forbidden(discord, table.channel) == []
    discord.deny(table.channel, 0)
    await table.move()
    assert table.board.files


@pytest.mark.parametrize("by", ["form", "command"])
async def test_a_clue_that_automod_blocks_does_not_stall_the_game(site, discord, by):
    table = await site.table("codenames")
    table.channel.server.blocked_words.add("zounds")
    if by == "form":
        form = await table.press("clue", table.on_turn).answered()
        clue = discord.submit(form, word="Zounds", number=["2"])
    else:
        clue = table.command("clue", table.on_turn, word="Zounds", number="2")
    await clue.answered()
    await table.channel.until(lambda: table.board.buttons("point"))
    assert errors.AUTOMOD in [call.error for call in discord.calls if call.channel is table.channel]

    # Later boards list the earlier clues, and the last one recalls them all.
    while table.board.buttons("point"):
        await table.move(typing=True)
    if not table.board.buttons("rematch"):
        question = (await table.command("stop").answered()).original
        discord.press(table.host, question, *question.buttons("stop-now"))
        await table.channel.until(lambda: table.board and table.board.buttons("rematch"))
    await table.play()
