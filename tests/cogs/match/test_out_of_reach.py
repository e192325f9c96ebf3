"""Nothing happens unseen: where the bot may not post, clocks wait once the last token has died."""

import discord
import pytest

from matches.model.timeouts import DAY, HOUR, MINUTE
from tests.support import simulation
from tests.support.night import seconds_left


@pytest.fixture
def night(night):
    closed = discord.PermissionOverwrite(send_messages=False)
    overwrites = {night.server.default_role: closed}
    overwrites |= dict.fromkeys(night.people, discord.PermissionOverwrite(send_messages=True))
    night.channel = night.server.create_text_channel("closed", overwrites=overwrites)
    simulation.strip_bot_roles(night.env, night.server)
    return night


async def test_a_timer_runs_while_a_token_lives_and_then_waits_for_a_press(night, clock):
    first, second = await night.deal_codinca(timer=600)
    assert "waits for the next press" not in night.board.text
    await night.wait(600)
    assert "Time ran out" in night.board.text
    assert night.pings()[-1] == {second.id}
    assert "waits for the next press" in night.board.text
    await night.wait(3 * HOUR)
    assert (await night.match()).waiting == (second.id,)
    await night.press(first, "More")
    assert seconds_left(night, clock) == 600
    assert "waits for the next press" not in night.board.text
    await night.wait(600)
    assert "Time ran out" in night.board.text
    assert [r for r in night.env.http_requests if f"/channels/{night.channel.id}" in r.path] == []


async def test_the_waiting_outlasts_a_restart_and_a_move_ends_it(night, clock):
    player, _ = await night.deal_codinca(timer=60)
    await night.restart()
    await night.wait(HOUR)
    clock.downtime = DAY
    await night.restart()
    await night.press(player, "B2")
    assert seconds_left(night, clock) == 60


async def test_nobody_loses_a_seat_unseen(night):
    await night.deal_codinca(players=3)
    await night.slash(night.owl, "codinca replace", player=night.otter)
    await night.restart()
    await night.wait(HOUR)
    await night.press(night.owl, "More")
    await night.wait(4 * MINUTE)
    assert (await night.match()).table.seat(night.otter.id)
    await night.wait(MINUTE)
    assert "taken out of the game" in night.board.text


async def test_an_idle_game_still_closes_and_the_next_press_shows_that(night):
    await night.deal_codinca()
    await night.wait(8 * DAY)
    await night.press(night.fox, "More")
    assert "closed because nobody was playing" in night.board.text


async def test_the_token_of_a_refused_clue_never_posts_a_board(night):
    """Discord would show everyone that command with its options."""
    _, _, rival, _ = await night.deal_codenames(timer=30)
    await night.restart()
    result = await rival.slash(night.channel, "codenames clue", word="sea", number="1")
    await night.wait(MINUTE)
    assert result.followups == []
    assert "Time ran out" not in night.board.text
