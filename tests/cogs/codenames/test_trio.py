"""Two spymasters, and one operative who guesses for both."""

import pytest

from games.codenames.seating import SHARED, TRIO
from matches.model.table import Phase


@pytest.fixture
async def trio(night):
    """A lobby of three takes the offer."""
    await night.slash(night.fox, "codenames start")
    for player in (night.owl, night.otter):
        await night.press(player, "Join")
    await night.press(night.fox, "Play Trio")
    await night.press(night.fox, "Begin")


async def play_out(night):
    """Each team finds two agents a turn. Returns the winner."""
    operative = await night.holder(SHARED)
    while (match := await night.match()).table.phase is Phase.PLAYING:
        team = match.state.board.turn.team
        spymaster = await night.holder(next(place for place in TRIO if place.team is team))
        await night.slash(spymaster, "codenames clue", word="sea", number="3")
        assert night.pings()[-1] == {operative.id}
        await night.tap(operative, *match.state.targets(team)[:4])
    return spymaster


async def test_the_winning_spymaster_wins_and_the_operative_neither_wins_nor_loses(night, trio):
    winner = await play_out(night)
    assert f"🏆 {winner.mention}\n" in f"{night.board.text}\n"
    loser = night.owl if winner is night.fox else night.fox
    assert "Spymaster: won 1 of 1" in (await night.slash(winner, "codenames stats")).text
    assert "Spymaster: won 0 of 1" in (await night.slash(loser, "codenames stats")).text
    assert "won 0 and tied 1 of 1" in (await night.slash(night.otter, "codenames stats")).text


async def test_everyone_is_the_operative_once_in_three_games(night, trio):
    operatives = set()
    for _ in range(3):
        operatives.add(await night.holder(SHARED))
        await night.confirmed(night.moderator, "codenames stop")
        await night.press(night.fox, "Rematch")
    assert operatives == {night.fox, night.owl, night.otter}


async def test_the_operative_gets_no_key_and_gives_no_clue(night, trio):
    assert night.dms(night.otter) == []
    assert "Only the spymasters" in await night.refused(night.press(night.otter, "My key"))
    assert "Only spymasters" in await night.refused(night.press(night.otter, "Give clue"))


async def test_a_spymaster_who_has_left_cannot_come_back_to_guess(night, trio):
    await night.confirmed(night.owl, "codenames leave")
    attempt = night.slash(night.owl, "codenames join", role="operative")
    assert "seen the key" in await night.refused(attempt)


async def test_a_latecomer_guesses_too(night, trio):
    await night.press(night.crow, "Join")
    assert (await night.match()).table.players(SHARED) == (night.otter.id, night.crow.id)


async def test_a_computer_can_guess_for_both(night):
    await night.slash(night.fox, "codenames start", mode="trio")
    await night.press(night.owl, "Join")
    await night.press(night.fox, "Fill with computers")
    await night.press(night.fox, "Begin")
    while len((match := await night.match()).state.board.turns) < 3 and match.waiting:
        if player := next((p for p in night.people if p.id in match.waiting), None):
            await night.slash(player, "codenames clue", word="animal", number="1")
        await night.wait(3)
    assert len({contact.side for contact in match.state.board.contacts}) == 2
