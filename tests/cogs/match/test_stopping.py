"""Games that are stopped, or closed because nobody plays."""

import pytest

from matches.model.table import Phase
from matches.model.timeouts import DAY, HOUR


async def phase(night):
    return (await night.match()).table.phase


@pytest.mark.parametrize("who", ["fox", "moderator"])
async def test_stop_asks_for_confirmation_once_a_game_is_under_way(night, who):
    await night.deal_codinca()
    player = getattr(night, who)
    assert "Stop the game for everyone?" in await night.refused(night.slash(player, "codinca stop"))
    question = await night.press(player, "Stop", await night.press(player, "More"))
    await night.press(player, "Cancel", question)
    assert await phase(night) is Phase.PLAYING
    await night.press(player, "Stop the game", await night.slash(player, "codinca stop"))
    assert f"{player.mention} stopped the game" in night.board.text


async def test_a_lobby_stops_without_a_question(night):
    await night.slash(night.fox, "codinca start")
    await night.slash(night.fox, "codinca stop")
    assert (await phase(night), night.board.controls) == (Phase.ENDED, [])


async def test_two_players_can_stop_a_game_without_its_host(night):
    await night.deal_codenames()
    assert "not playing" in await night.refused(night.slash(night.crow, "codenames stop"))
    await night.press(night.owl, "Ask to stop", await night.slash(night.owl, "codenames stop"))
    assert await phase(night) is Phase.PLAYING
    await night.press(night.hare, "Stop the game", await night.press(night.hare, "Stop too"))
    assert await phase(night) is Phase.ENDED


async def test_a_slow_game_is_never_closed_and_an_idle_one_is_closed_once(night):
    player, _ = await night.deal_codinca()
    for label in ("B2", "B2"):
        await night.wait(6 * DAY)
        assert night.pings()[-1] == {player.id}
        await night.press(player, label)
    await night.wait(4 * DAY)
    assert "Nothing has happened for a day" in night.board.text
    await night.restart()
    await night.wait(5 * DAY)
    await night.restart()
    [notice] = night.messages()
    assert "closed because nobody was playing" in notice.text


async def test_a_long_outage_closes_no_game(night, clock):
    await night.deal_codinca()
    clock.downtime = 10 * DAY
    await night.restart()
    assert await phase(night) is Phase.PLAYING


async def test_an_idle_lobby_closes_after_an_hour(night):
    await night.slash(night.fox, "codenames start")
    await night.wait(HOUR)
    assert "closed because nobody was playing" in night.board.text
