"""The real process where a person has brought the app along, and on a server that it joins."""

import pytest

from tests.faults.checks import assert_board_is_current
from tests.faults.site import sharing_a_site
from tests.support.stand_in import Table, errors
from tests.support.stand_in.channels import SEND
from tests.support.stand_in.messages import snowflake
from tests.support.stand_in.waiting import eventually

pytestmark = sharing_a_site(__name__)


def dm_between_friends(discord, players):
    return discord.group_dm(*players[:2])


def group_dm(discord, players):
    return discord.group_dm(*players, snowflake())


def server_without_the_bot(discord, players):
    server = discord.add_server(has_bot=False)
    server.installer = players[0]
    return discord.add_channel(server)


def table_in(discord, place, game="codenames", players=2):
    people = [snowflake() for _ in range(players)]
    table = Table(discord, game, place(discord, people))
    table.players, table.host = people, people[0]
    return table


async def test_duets_are_played_to_their_end_through_dead_tokens_and_a_restart(site, discord):
    tables = [table_in(discord, p) for p in (dm_between_friends, group_dm, server_without_the_bot)]
    for table in tables:
        await table.gather(mode="duet", cards="words")
        await table.shown(table.press("begin"))
        await table.move()
    await site.bot.stop()
    await site.start()
    for table in tables:
        while not table.board.buttons("rematch"):
            for interaction in discord.interactions.values():
                interaction.token_error = errors.INVALID_TOKEN
            await table.move()
            await site.settled(table)
        assert not any(message.private for message in table.channel.messages.values())


async def test_no_token_is_asked_for_a_sixth_follow_up(site, discord):
    """Each of the pauses and resumes comes from the DM, and so brings no token of the channel."""
    table = table_in(discord, group_dm, "codinca")
    await table.gather()
    await table.shown(table.press("begin"))
    board, dm = table.board, discord.dm(table.host)
    await site.settled(table)
    pause = {"type": 2, "custom_id": board.buttons("more")[0]["custom_id"].replace("more", "pause")}
    resume = pause | {"custom_id": pause["custom_id"].replace("pause", "resume")}
    for button in (pause, resume) * 10:
        seen = table.board.components
        hand = next(reversed(dm.messages.values()))
        discord.press(table.host, hand, button)
        await table.channel.until(lambda seen=seen: table.board and table.board.components != seen)
        await site.settled(table)
    tokens = [each for each in discord.interactions.values() if each.channel is table.channel]
    assert [token.follow_ups for token in tokens] == [5, 5, 5]
    assert errors.TOO_MANY_FOLLOW_UPS not in [call.error for call in discord.calls]
    await assert_board_is_current(table)


@pytest.mark.parametrize("cause", [{"external_apps": False}, {"hides_answers": True}])
async def test_where_answers_are_forced_private_it_says_so_and_offers_play_alone(
    site, discord, cause
):
    table = table_in(discord, server_without_the_bot)
    vars(table.channel.server).update(cause)
    start = table.command("start")
    await table.channel.until(lambda: "Use External Apps" in start.whispers)
    assert site.stored(table) == []
    offer = start.replies[-1]
    assert [button["label"] for button in offer.controls] == [
        "Daily puzzle",
        "Play a computer",
        "Find a partner",
    ]
    discord.press(table.host, offer, offer.buttons("alone")[0])
    dm = discord.dm(table.host)
    await dm.until(lambda: any(message.files for message in dm.messages.values()))


async def test_a_board_stays_public_if_answers_turn_private_in_mid_game(site, discord):
    table = table_in(discord, server_without_the_bot)
    await table.gather(mode="duet", cards="words")
    await table.shown(table.press("begin"))
    table.channel.server.hides_answers = True
    board = table.board
    await table.move(typing=False)
    assert table.board is board
    assert board.buttons("point")


async def test_a_new_server_gets_one_welcome_where_the_bot_may_post(site, discord):
    server = discord.add_server(has_bot=False)
    closed, general = discord.add_channel(server), discord.add_channel(server)
    closed.denied = SEND
    discord.add_bot(server, system_channel_id=str(closed.id))
    [welcome] = await general.until(lambda: list(general.messages.values()))
    await eventually(lambda: site.sql("SELECT 1 FROM servers WHERE id = ?", server.id))
    discord.add_bot(server)
    table = Table(discord, "codinca", general)
    await table.shown(discord.press(table.host, welcome, welcome.buttons("start")[1]))
    assert "Codinca" in table.board.text
    assert list(general.messages.values()) == [welcome, table.board]
