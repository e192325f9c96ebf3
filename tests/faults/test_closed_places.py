"""Places where commands and presses work, but the bot itself may not post."""

import pytest

from tests.faults.checks import assert_board_is_current
from tests.faults.site import sharing_a_site
from tests.support.stand_in import Table, errors
from tests.support.stand_in.channels import ATTACH, SEND, VIEW
from tests.support.stand_in.waiting import eventually

pytestmark = sharing_a_site(__name__)


def without(permissions):
    def place(discord):
        discord.deny(channel := discord.add_channel(), permissions)
        return channel

    return place


def private_thread(discord):
    return discord.add_channel(parent=discord.add_channel(), private=True)


def server_without_the_bot(discord):
    return discord.add_channel(discord.add_server(has_bot=False))


PLACES = (without(VIEW), private_thread, server_without_the_bot)


async def computers_turn(discord, place, players):
    table = Table(discord, "codinca", place(discord), players=players)
    await table.gather()
    for command in ("computer", "begin"):
        await table.shown(table.command(command))
    while table.on_turn:
        await table.move()
    return table


def waits(site, table):
    query = "SELECT json_extract(table_json, '$.unseen_since') FROM matches WHERE channel_id = ?"
    return site.sql(query, table.channel.id) != [(None,)]


async def test_a_computers_turn_is_shown_and_the_next_person_is_pinged(site, discord):
    for table in [await computers_turn(discord, place, players=2) for place in PLACES]:
        await table.channel.until(lambda table=table: table.on_turn)
        assert table.board.pinged == {table.on_turn}
        await table.move()


async def test_without_a_token_a_computer_waits_until_any_press(site, discord):
    tables = [await computers_turn(discord, place, players=1) for place in PLACES]
    await site.bot.stop()  # Its tokens go with it.
    positions = [site.stored(table) for table in tables]
    await site.start()
    for table, position in zip(tables, positions, strict=True):
        if not table.on_turn:  # On a slow machine, an earlier computer has had its turn.
            await eventually(lambda table=table: waits(site, table))
        assert site.stored(table) == position
        table.press("more")
    for table in tables:
        await table.channel.until(lambda table=table: table.on_turn)
        await table.move()


async def test_once_the_follow_ups_are_used_up_the_board_changes_in_place(site, discord):
    table = await site.table("codenames", private_thread(discord))
    board = table.board
    with discord.faults.fail(lambda call: call.route == "follow_up", errors.TOO_MANY_FOLLOW_UPS):
        await table.move(typing=False)
    assert table.board is board
    await assert_board_is_current(table)


@pytest.mark.parametrize(
    ("place", "cause", "effect"),
    [
        (without(VIEW), "View Channel", "15 minutes"),
        (without(SEND), "Send Messages", "15 minutes"),
        (private_thread, "private thread", "15 minutes"),
        (server_without_the_bot, "not me", "15 minutes"),
        (without(ATTACH), "Attach Files", "text"),
    ],
)
async def test_start_says_in_private_what_is_missing(site, discord, place, cause, effect):
    table = Table(discord, "codinca", place(discord))
    start = await table.shown(table.command("start"))
    told = await table.channel.until(lambda: start.whispers)
    assert cause in told
    assert effect in told


async def test_and_says_nothing_where_nothing_is(site, discord):
    table = await site.table(channel=discord.add_channel(parent=discord.add_channel()))
    assert not any(message.private for message in table.channel.messages.values())


async def test_the_data_of_a_server_without_the_bot_goes_a_month_after_its_last_use(site, discord):
    table = await site.table(channel=server_without_the_bot(discord))
    other = await site.table()
    async with site.services() as services:
        for days, kept in ((29, True), (31, False)):
            await services.privacy.prune(services.gate.now() + days * 86_400, keep=10**9)
            assert bool(site.stored(table)) is kept
    assert site.stored(other)
