"""Players who go, and players who come late."""

import pytest

from matches.model.timeouts import HOUR, MINUTE
from tests.support.night import seconds_left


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


async def test_a_latecomer_joins_on_the_board(night):
    spymaster, *_ = await night.deal_codenames(grid="5x5")
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    await night.press(night.crow, "Join")
    assert f"{night.crow.mention} took a seat: orange operative" in night.board.text


@pytest.mark.parametrize(
    "look",
    [
        lambda night: night.press(night.fox, "My cards"),
        lambda night: night.slash(night.fox, "codinca board"),
        lambda night: night.slash(night.fox, "codinca flip", tile="Z9"),
        lambda night: night.press(night.fox, "More"),
    ],
)
async def test_whatever_a_summoned_player_does_shows_that_they_are_here(night, look):
    await night.deal_codinca()
    await night.slash(night.owl, "codinca replace", player=night.fox)
    await look(night)
    assert "I'm here" not in night.board.labels
    await night.wait(HOUR)
    assert (await night.match()).table.seat(night.fox.id)


async def test_whoever_a_computer_replaces_is_pinged_and_offered_the_seat(night):
    await night.deal_codinca(players=3)
    await night.slash(night.fox, "codinca replace", player=night.owl, computer="easy")
    assert night.owl.id in night.pings()[-1]
    assert "Take my seat back" in night.board.labels
    await night.press(night.owl, "Take my seat back", await night.press(night.owl, "My cards"))
    assert (await night.match()).table.computers == []


async def test_the_only_operative_is_warned_before_becoming_spymaster(night):
    spymaster, operative, *_ = await night.deal_codenames()
    await night.confirmed(spymaster, "codenames leave")
    question = night.press(operative, night.board.labels[0])
    assert "the game would wait for another player" in await night.refused(question)


async def test_one_who_did_and_then_left_gets_that_seat_back(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    await night.confirmed(spymaster, "codenames leave")
    await night.confirmed(operative, "codenames join", role="spymaster")
    await night.press(rival, "Fill with computers")
    await night.confirmed(operative, "codenames leave")
    await night.press(rival, "Fill with computers")
    await night.more(operative, "Take my seat back")
    assert (await night.match()).secret(operative.id)


async def test_a_new_spymaster_gets_the_whole_timer(night, clock):
    spymaster, *_ = await night.deal_codenames(timer=60)
    await night.wait(55)
    await night.confirmed(spymaster, "codenames leave")
    await night.slash(night.crow, "codenames join")
    assert seconds_left(night, clock) == 60


async def test_a_move_stays_with_whoever_made_it(night):
    player, *_ = await night.deal_codinca(players=3)
    for tile in (await night.state()).board.own_cells[:2]:
        await night.slash(player, "codinca flip", tile=tile)
    await night.slash(night.moderator, "codinca replace", player=player, by=night.crow)
    assert f"{player.mention}: Flip" in night.board.text
    assert f"{night.crow.mention}: Flip" not in night.board.text


async def test_a_change_of_seats_stays_in_the_channel(night):
    await night.deal_codinca(players=3)
    await night.slash(night.moderator, "codinca replace", player=night.owl, by=night.crow)
    for _ in range(2):
        await night.slash(night.crow, "codinca board")
    line, _board = night.messages()
    assert line.text == f"-# {night.crow.mention} took over from {night.owl.mention}."
