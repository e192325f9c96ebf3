"""Looking for a stranger."""

import pytest

from matches.model.table import Phase
from matches.model.timeouts import DAY, HOUR
from matches.storage.strangers import Search
from tests.support import simulation
from tests.support.dm import Dm, paired


@pytest.fixture
def fox(night):
    return Dm(night, night.fox)


async def searches(night):
    return await night.env.bot.services.database.read("SELECT player_id FROM searches")


async def test_two_searches_become_one_match_with_a_board_in_each_dm(night):
    assert "Looking for a partner" in (await night.slash(night.fox, "codenames find")).text
    await night.restart()
    assert "Found a partner" in (await night.slash(night.owl, "codenames find")).text
    fox, owl = Dm(night, night.fox), Dm(night, night.owl)
    match = await fox.match()
    assert match == await owl.match()
    assert match.state.board.duet
    for player in (fox, owl):
        [board] = player.messages
        assert "Give clue" in board.labels
    assert night.pings() == [{owl.id}, {fox.id}]
    assert night.messages() == []


async def test_asked_again_it_shows_the_search_with_a_button_to_cancel(night, fox):
    await night.slash(night.fox, "codinca find")
    panel = await night.slash(night.fox, "codinca find")
    assert "cancelled" in (await night.press(night.fox, "Cancel the search", panel)).text
    assert "cancelled" in fox.board.text
    await night.slash(night.owl, "codinca find")
    assert await searches(night) == [(night.owl.id,)]


async def test_a_search_for_the_other_game_must_be_cancelled_first(night, fox):
    await fox.slash("codinca find")
    refusal = await fox.slash("codenames find")
    assert "/codinca find" in refusal.text
    await fox.press("Cancel the search", refusal)
    assert await searches(night) == []


async def test_it_lasts_a_day(night, fox):
    await fox.slash("codinca find")
    await night.wait(DAY + HOUR)
    assert "Nobody was found" in fox.board.text
    await night.slash(night.owl, "codinca find")
    assert await searches(night) == [(night.owl.id,)]


async def test_a_computer_can_be_played_meanwhile(night, fox):
    await night.press(night.fox, "Play a computer", await night.slash(night.fox, "codenames find"))
    match = await fox.match()
    assert match.table.phase is Phase.PLAYING
    assert match.state.board.duet
    assert fox.board.images
    assert await searches(night) == [(fox.id,)]


async def test_closed_dms_are_told_before_the_search_is_joined(night):
    night.close_dms(night.fox)
    assert "I can't send you one" in (await night.slash(night.fox, "codinca find")).text
    assert await searches(night) == []


@pytest.mark.parametrize(("game", "left"), [("codenames", 2), ("codinca", 0)])
async def test_only_duet_needs_one_language(night, game, left):
    night.locales[night.owl.id] = "de"
    await paired(night, game)
    assert len(await searches(night)) == left


async def test_then_each_board_is_in_its_readers(night):
    night.locales[night.owl.id] = "de"
    fox, owl = await paired(night, "codinca")
    assert "More" in fox.board.labels
    assert "Mehr" in owl.board.labels


async def test_a_lobby_of_one_offers_it(night):
    await night.slash(night.fox, "codinca start")
    await night.press(night.fox, "Find a partner")
    assert await searches(night) == [(night.fox.id,)]
    await night.press(night.owl, "Join")
    assert "Find a partner" not in night.board.labels


async def test_one_game_with_a_stranger_at_a_time(night):
    fox, _ = await paired(night, "codinca")
    refusal = await fox.slash("codenames find")
    assert "already" in refusal.text
    assert (await fox.press("Show the board", refusal)).images
    assert await searches(night) == []


async def test_simultaneous_searches_pair_everyone_once(night):
    with simulation.held_back(night.env):
        for player in night.people:
            await night.slash(player, "codinca find")
    await night.wait(1)
    rows = await night.env.bot.services.database.read("SELECT player_id FROM strangers")
    assert len(rows) == 4
    assert sorted(rows + await searches(night)) == [(player.id,) for player in night.people]


async def test_two_searches_that_a_crash_left_side_by_side_are_paired_at_the_start(night, clock):
    for player in (night.fox, night.owl):
        dm, until = player.user.dm_channel.id, clock().timestamp() + DAY
        await night.env.bot.services.strangers.add_search(
            Search(player.id, "codinca", "en", dm, 1, until)
        )
    await night.restart()
    await night.wait(1)
    assert Dm(night, night.fox).board.images


async def test_the_operator_can_switch_it_off(night, bot_settings):
    fox, _ = await paired(night, "codinca")
    bot_settings["strangers"] = False
    await night.restart()
    assert (
        "switched games with strangers off" in (await night.slash(night.hare, "codinca find")).text
    )
    assert "Find a partner" not in (await night.slash(night.hare, "codinca start")).labels
    assert (await fox.slash("codinca board")).images
