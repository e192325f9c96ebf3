"""What must hold for each registered game. A new game is covered by being registered."""

from random import Random

import pytest

from cogs.registry import GAMES
from matches.model import flow
from matches.model.requests import Play
from matches.model.table import Phase
from tests.support import random_player
from tests.support.tic_tac_toe import TicTacToeCog

ALL_GAMES = (*GAMES, TicTacToeCog)
PRESSES = 40


@pytest.fixture
def games():
    return ALL_GAMES


async def press_at_random(night, game, rng):
    """As a player on turn, use one of the game's own components, and follow any private panel."""
    waiting = (await night.match()).waiting
    player, seen = rng.choice([p for p in night.people if p.id in waiting]), night.board
    for _ in range(2):
        usable = random_player.usable(seen)
        own = [c for c in usable if c["custom_id"].split(":")[3] in game.presses]
        seen = own and await random_player.use(night, player, seen, rng.choice(own), rng)
        if not (seen and seen.private):
            break


@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.presenter.rules.name)
async def test_it_can_be_played_at_random_and_its_log_replays(night, game):
    name, rng = game.presenter.rules.name, Random(1)
    host, *guests = night.people
    await night.slash(host, f"{name} start")
    while (await night.match()).vacancies:
        await night.slash(guests.pop(), f"{name} join")
    await night.press(host, "Begin")
    for _ in range(PRESSES):
        if (await night.match()).table.phase is Phase.PLAYING:
            await press_at_random(night, game, rng)
            await night.wait(1)  # Slowly enough for the flood limit.
    if (await night.match()).table.phase is Phase.PLAYING:
        await night.press(host, "Stop the game", await night.slash(host, f"{name} stop"))

    match = await night.match()
    log = await night.env.bot.services.store.log(match)
    replayed = flow.replay(match.rules, log)[-1]
    assert sum(isinstance(entry.request, Play) for entry in log) >= 3
    assert replayed.state == match.state
    assert replayed.table == match.table
    assert night.board.labels[:2] == ["Next game", "Rematch"]
