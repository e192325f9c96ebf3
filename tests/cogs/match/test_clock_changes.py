"""The machine's clock is wrong for a while, is put back, or jumps ahead."""

import pytest

from matches.model.table import Phase
from matches.model.timeouts import DAY, HOUR
from tests.support.night import seconds_left


async def computers_turn(night):
    await night.slash(night.fox, "codinca start")
    await night.slash(night.fox, "codinca computer")
    await night.slash(night.fox, "codinca begin")
    board = (await night.state()).board
    if not (await night.match()).computers_turn:
        for tile in board.own_cells[:2]:
            await night.slash(night.fox, "codinca flip", tile=tile)
    assert (await night.match()).computers_turn


@pytest.mark.parametrize("restart", [True, False], ids=["stopped", "running"])
async def test_a_timer_survives_a_start_with_the_clock_far_ahead(night, clock, restart):
    await night.deal_codinca(timer=60)
    clock.downtime = 40 * DAY
    await night.restart()
    clock.downtime = 0
    await (night.restart() if restart else night.wait(10))
    assert seconds_left(night, clock) == 60
    await night.wait(60)
    assert "Time ran out" in night.board.text


async def test_computers_go_on_when_the_clock_is_put_back(night, clock):
    await computers_turn(night)
    clock.downtime = -HOUR
    await night.wait(30)
    assert not (await night.match()).computers_turn


@pytest.mark.parametrize("tap", [False, True], ids=["untouched", "tapped meanwhile"])
async def test_a_jump_ahead_costs_nobody_their_turn(night, clock, tap):
    player, _ = await night.deal_codinca(timer=60)
    await night.wait(20)
    clock.downtime = 9 * DAY
    if tap:
        await night.press(player, "B2")
    await night.wait(10)
    assert (await night.match()).waiting == (player.id,)
    assert 30 <= seconds_left(night, clock) <= 50


async def test_nor_does_it_close_a_game(night, clock):
    await night.deal_codinca()
    clock.downtime = 9 * DAY
    await night.wait(2 * HOUR)
    assert (await night.match()).table.phase is Phase.PLAYING
    assert night.pings()[1:] == []


async def test_a_game_that_begins_just_after_a_jump_goes_on_at_once(night, clock):
    clock.downtime = 9 * DAY
    await computers_turn(night)
    await night.wait(30)
    assert not (await night.match()).computers_turn
