"""Players who go, and players who come late."""

from matches.model.timeouts import HOUR, MINUTE


async def test_the_others_can_replace_a_host_who_has_vanished(night):
    await night.deal_codenames()
    more = await night.press(night.owl, "More")
    await night.fill(night.owl, "Replace a player", more, player=[night.fox], by=[night.crow])
    assert night.pings()[-1] == {night.fox.id}
    assert "Nobody has asked" in await night.refused(night.press(night.owl, "I'm here"))
    await night.wait(5 * MINUTE)
    assert f"{night.crow.mention} took over from {night.fox.mention}" in night.board.text
    assert "Assassin: " in night.dms(night.crow)[0].text
    assert f"Host: {night.owl.mention}" in (await night.press(night.owl, "More")).text


async def test_a_player_who_presses_im_here_keeps_the_seat(night):
    await night.deal_codinca()
    await night.slash(night.owl, "codinca replace", player=night.fox)
    await night.press(night.fox, "I'm here")
    await night.wait(HOUR)
    assert "I'm here" not in night.board.labels
    assert (await night.match()).table.seat(night.fox.id)


async def test_a_replacement_that_cannot_be_says_why(night):
    await night.deal_codenames()
    robot = night.server.add_member(night.env.create_user("robot", bot=True))
    for successor, cause in ((night.owl, "You have seen the key"), (robot, "bot account")):
        attempt = night.slash(night.fox, "codenames replace", player=night.otter, by=successor)
        assert cause in await night.refused(attempt)
        more = await night.press(night.fox, "More")
        attempt = night.fill(
            night.fox, "Replace a player", more, player=[night.otter], by=[successor]
        )
        assert cause in await night.refused(attempt)


async def test_a_latecomer_joins_through_more(night):
    await night.deal_codenames()
    await night.press(night.crow, "Join", await night.press(night.crow, "More"))
    assert f"{night.crow.mention} took a seat: orange operative" in night.board.text
