"""One game for each channel or thread."""

import pytest

from tests.support import simulation


@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_start_during_a_game_destroys_nothing(night, game):
    await night.deal_codinca()
    assert "/codinca stop" in await night.refused(night.slash(night.moderator, f"{game} start"))


async def test_a_thread_has_a_game_of_its_own(night):
    await night.deal_codinca()
    thread = simulation.create_thread(night.env, night.server, night.channel, night.fox)
    await night.fox.slash(thread, "codenames start")
    await night.owl.click(night.messages(thread)[-1].message, label="Join")
    assert night.owl.mention in night.messages(thread)[-1].text
    assert "Use the `/codinca` commands" in await night.refused(
        night.slash(night.crow, "codenames join")
    )


@pytest.mark.parametrize(("game", "offered"), [("codenames", True), ("codinca", False)])
async def test_a_lobby_offers_only_its_own_games_puzzle(night, game, offered):
    await night.slash(night.fox, f"{game} start")
    assert ("Daily puzzle" in night.board.labels) is offered
