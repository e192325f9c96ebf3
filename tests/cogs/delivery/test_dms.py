"""Secrets by DM, and players who take none."""

import pytest

from tests.support import simulation


async def flip(night, player):
    await night.press(player, "B2")
    await night.press(player, "B2")


@pytest.mark.parametrize("when", ["at the deal", "later"])
async def test_a_spymaster_with_closed_dms_still_gets_the_key(night, when):
    if when == "at the deal":
        night.close_dms(night.fox)
        night.close_dms(night.owl)
    spymaster, operative, rival, _ = await night.deal_codenames()
    if when == "later":
        assert "can't send you a DM" not in night.board.text
        night.close_dms(rival)
        await night.slash(spymaster, "codenames clue", word="sea", number="1")
        bystander = (await night.state()).key.index("bystander") + 1
        await night.slash(operative, "codenames guess", card=str(bystander))
    [notice] = [line for line in night.board.text.splitlines() if "can't send you a DM" in line]
    assert rival.mention in notice
    key = await night.press(rival, "My key")
    assert (key.private, bool(key.images), "Assassin: " in key.text) == (True, True, True)


async def test_a_closed_dm_is_not_tried_again_until_the_player_asks(night):
    night.close_dms(night.fox)
    player, _ = await night.deal_codinca()
    assert "Press **My cards**" in night.board.text
    simulation.clear_faults(night.env)
    await flip(night, player)
    assert night.dms(night.fox) == []
    await night.slash(night.fox, "codinca cards")
    assert (len(night.dms(night.fox)), "can't send" in night.board.text) == (1, False)


async def test_the_notice_goes_once_the_player_has_opened_their_secret(night):
    night.close_dms(night.fox)
    night.close_dms(night.owl)
    player, _ = await night.deal_codinca()
    await night.press(night.fox, "My cards")
    assert f"📪 {night.owl.mention}: I can't" in night.board.text
    await night.slash(night.owl, "codinca cards")
    await night.restart()
    await flip(night, player)
    assert "can't send" not in night.board.text
