"""Buttons that are old, late or unknown."""

import pytest

from matches.model.timeouts import DAY, HOUR
from tests.support import simulation


async def flip(night, player):
    await night.press(player, "B2")
    await night.press(player, "B2")


async def test_a_button_works_after_a_restart_and_after_a_quiet_day(night):
    player, _ = await night.deal_codinca()
    board = night.board
    await night.restart()
    await night.wait(DAY - HOUR)
    await flip(night, player)
    assert (night.board.message.id, "Flip B2" in night.board.alt) == (board.message.id, True)


async def test_a_press_on_an_old_games_board_is_too_late(night):
    player, _ = await night.deal_codinca()
    old = night.board
    await night.confirmed(player, "codinca leave")
    await night.deal_codinca()
    for who in (night.fox, night.owl):
        assert "that game is over" in await night.refused(night.press_late(who, "B2", old))


async def test_a_late_press_on_the_lobbys_leave_does_not_give_the_game_up(night):
    await night.slash(night.fox, "codinca start")
    await night.press(night.owl, "Join")
    lobby = night.board
    await night.press(night.fox, "Begin")
    assert "Too late" in await night.refused(night.press_late(night.owl, "Leave", lobby))


@pytest.mark.parametrize("custom_id", ["nonsense", "chess:1:1:move:", "codinca:1:1:dance:"])
async def test_a_button_that_the_bot_does_not_know_is_answered(night, custom_id):
    await night.deal_codinca()
    result = await simulation.press_by_id(night.fox, night.board.message, custom_id)
    assert "Too late" in night.answer(result).text
