"""Games in a group DM and on a server without the bot, where only tokens can post."""

import pytest

from matches.model.table import Phase
from matches.model.timeouts import DAY, HOUR
from tests.support.dm import InChannel, play_to_the_end
from tests.support.night import PLACES, seconds_left


@pytest.fixture(params=PLACES[1:], autouse=True)
def place(night, request):
    night.move_to(request.param)


@pytest.mark.parametrize(("game", "options"), [("codinca", {}), ("codenames", {"mode": "duet"})])
async def test_after_start_a_whole_game_needs_only_buttons(night, game, options):
    answer = await night.slash(night.fox, f"{game} start", **options)
    assert not answer.private
    await night.press(night.owl, "Join")
    await night.press(night.fox, "Begin")
    await night.restart()
    await play_to_the_end(night, InChannel(night, night.fox), InChannel(night, night.owl))
    assert (await night.match()).table.phase is Phase.ENDED
    assert "Rematch" in night.board.labels
    assert {night.owl.id} in night.pings()


async def test_a_game_left_for_days_wakes_at_the_next_press(night, clock):
    await night.deal_codinca(timer=600)
    await night.wait(HOUR)
    await night.wait(3 * DAY)
    await night.press(night.owl, "More")
    assert seconds_left(night, clock) == 600


async def test_a_secret_comes_by_dm_with_the_way_back(night):
    await night.deal_codinca()
    back, *_board = night.dms(night.owl)[-1].controls
    server = (await night.match()).table.server or "@me"
    assert back["url"].endswith(f"/channels/{server}/{night.channel.id}")


@pytest.mark.parametrize("place", ["group dm"], indirect=True)
async def test_a_group_dm_has_no_moderators(night):
    await night.deal_codinca()
    assert "not playing" in await night.refused(night.slash(night.moderator, "codinca pause"))


@pytest.mark.parametrize("place", ["group dm"], indirect=True)
async def test_the_bot_never_tries_to_post_in_one(night):
    await night.deal_codinca(timer=600)
    await night.wait(2 * DAY)
    assert [r for r in night.env.http_requests if f"/channels/{night.channel.id}" in r.path] == []
