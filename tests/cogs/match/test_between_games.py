"""From one game of an evening to the next."""

import pytest

from games.codenames.board import Identity
from games.codenames.seating import PLACES, Role
from matches.model.table import Phase
from matches.model.timeouts import EVENING
from tests.support.codenames import uncovered


async def lose(night):
    """The team on turn meets the assassin. Returns the winners."""
    match = await night.match()
    team = match.state.board.turn.team
    spymaster, operative = [await night.holder(p) for p in PLACES if p.team is team]
    await night.slash(spymaster, "codenames clue", word="doom", number="1")
    await night.tap(operative, *uncovered(match.state, Identity.ASSASSIN))
    return match.table.players(*(place for place in PLACES if place.team is not team))


@pytest.fixture
async def winners(night):
    await night.deal_codenames()
    return await lose(night)


async def people(night):
    return set((await night.match()).table.people)


async def test_next_game_is_a_lobby_in_which_people_come_and_go(night, winners):
    everyone = await people(night)
    await night.press(night.owl, "Next game")
    assert (await night.match()).table.phase is Phase.LOBBY
    assert await people(night) == everyone
    await night.press(night.hare, "Leave")
    await night.press(night.crow, "Join")
    await night.press(night.owl, "Shuffle teams")
    await night.choose(night.owl, await night.press(night.owl, "Options"), "Cards", "Cards: words")
    await night.press(night.owl, "Begin")
    assert await people(night) == everyone - {night.hare.id} | {night.crow.id}


async def test_join_opens_it(night, winners):
    await night.slash(night.crow, "codenames join", team="violet")
    match = await night.match()
    assert len(match.table.people) == 5
    assert match.seat_of(night.crow.id).place.team == "violet"
    assert f"{night.fox.mention} can press **Begin**" in night.board.text


async def test_but_not_on_another_day(night, winners):
    await night.wait(EVENING)
    assert (await night.slash(night.crow, "codenames join")).labels == ["Play Codenames"]


async def test_whoever_leaves_is_not_dealt_in_and_their_game_counts_once(night, winners):
    assert "not be in the next game" in (await night.slash(night.hare, "codenames leave")).text
    assert f"Not in the next game: {night.hare.mention}" in night.board.text
    await night.restart()
    await night.press(night.fox, "Rematch")
    assert night.hare.id not in await people(night)
    assert (await night.match()).table.phase is Phase.LOBBY
    assert " of 1" in (await night.slash(night.hare, "codenames stats")).text


async def test_a_rematch_shows_its_new_teams(night, winners):
    await night.press(night.fox, "Rematch")
    assert f"Spymaster: {night.otter.mention}" in night.board.text


async def test_the_evening_has_a_running_score(night, winners):
    await night.press(night.fox, "Next game")
    assert f"After 1 game: 1 win <@{winners[0]}> <@{winners[1]}>" in night.board.text
    await night.press(night.fox, "Begin")
    again = set(await lose(night)) == set(winners)
    assert ("After 2 games: 2 wins" if again else "After 2 games: 1 win") in night.board.text
    await night.wait(EVENING)
    await night.press(night.fox, "Next game")
    assert "After" not in night.board.text


async def test_a_changed_setting_holds_from_the_rematch_on_and_the_hosts_choices_stay(night):
    await night.slash(night.moderator, "keycard settings", timer=60)
    await night.deal_codenames(timer=120, clues="relaxed")
    await night.slash(night.moderator, "keycard settings", cards="words", language="de")
    await lose(night)
    await night.press(night.fox, "Rematch")
    setup = (await night.match()).table.setup
    assert setup.choices == {"clues": "relaxed", "cards": "words", "language": "de"}
    assert setup.timer == 120


async def test_a_changed_mode_opens_a_lobby_with_seats_to_suit(night, winners):
    await night.slash(night.moderator, "keycard settings", mode="duet")
    await night.press(night.fox, "Rematch")
    table = (await night.match()).table
    assert table.phase is Phase.LOBBY
    assert {seat.place.role for seat in table.seats} == {Role.PARTNER}


@pytest.mark.parametrize("presser", ["owl", "fox"])
async def test_someone_whom_a_computer_replaced_can_be_in_the_rematch(night, presser):
    await night.deal_codinca()
    await night.slash(night.fox, "codinca replace", player=night.owl, computer="easy")
    await night.confirmed(night.fox, "codinca stop")
    await night.press(getattr(night, presser), "Rematch")
    if presser == "fox":
        await night.press(night.owl, "Join")
    table = (await night.match()).table
    assert set(table.people) == {night.fox.id, night.owl.id}
    assert table.computers == []


async def test_leaving_that_is_confirmed_after_the_end_sits_the_player_out(night):
    await night.deal_codenames()
    question = await night.slash(night.hare, "codenames leave")
    await lose(night)
    await night.press(night.hare, "Leave the game", question)
    assert "no seat in the next game" in (await night.slash(night.hare, "codenames leave")).text
    await night.press(night.fox, "Rematch")
    assert night.hare.id not in await people(night)


async def test_join_at_a_full_table_opens_the_lobby_and_says_that_it_is_full(night):
    await night.deal_codinca(4)
    await night.confirmed(night.fox, "codinca stop")
    assert "are taken" in (await night.slash(night.crow, "codinca join")).text
    await night.press(night.hare, "Leave")
    await night.press(night.crow, "Join")
    assert night.crow.id in await people(night)
