"""The tutorial, the hint and the review."""

import re
from random import Random

import pytest

from games.codinca import coach
from games.codinca.game import hand
from games.codinca.moves import Flip
from games.rules import Level
from tests.support import simulation
from tests.support.codinca import EARTH, good_action, position, taps
from tests.support.night import rig

SOLUTIONS = (
    "D3, D2",
    "B3, B3",
    "B4, C4, C2, C2",
    "Ghost card, D4, A4, Play it",
    "D2, D2",
)


async def tutorial(night, exercise=0):
    seen = await night.press(night.fox, "Try it", await night.slash(night.fox, "codinca rules"))
    for solution in SOLUTIONS[:exercise]:
        seen = await night.presses(night.fox, f"{solution}, Next", seen)
    return seen


async def test_the_tutorial_is_solved_by_taps_in_private_and_leads_to_an_easy_game(night):
    seen = await tutorial(night)
    for number, solution in enumerate(SOLUTIONS, 1):
        assert f"Tutorial {number} of 5" in seen.text
        seen = await night.presses(night.fox, solution, seen)
        assert "That lays the key" in seen.text
        await (night.restart() if number == 2 else night.wait(5))
        seen = await night.press(night.fox, seen.labels[0], seen)
    assert len(night.messages()) == 1
    assert list((await night.match()).table.levels.values()) == [Level.EASY]
    assert (await night.match()).dealt


async def test_in_an_open_lobby_its_last_button_seats_the_easy_computer(night):
    await night.slash(night.fox, "codinca start")
    await night.presses(
        night.fox, f"{SOLUTIONS[4]}, Play an easy computer", await tutorial(night, 4)
    )
    assert "Computer\u00a01 (easy)" in night.board.text


async def test_the_task_stays_in_sight_while_the_ghost_card_is_chosen(night):
    picker = await night.press(night.fox, "Ghost card", await tutorial(night, 3))
    assert "push row 4" in picker.text


async def test_a_wrong_action_can_be_undone_and_a_wrong_turn_starts_afresh(night):
    first = await tutorial(night)
    undone = await night.presses(night.fox, "A2, A2, Undo", first)
    assert (undone.images, undone.controls) == (first.images, first.controls)
    again = await night.presses(night.fox, "A2, A2, B2, B2", undone)
    assert again.controls == first.controls
    assert "That missed the key" in again.alt


async def test_the_tutorial_says_why_no_swap_follows_a_flip(night):
    flipped = await night.presses(night.fox, "C2, C2", await tutorial(night, 2))
    assert "No swap after a flip" in flipped.text


async def test_the_banned_flip_cannot_be_tapped(night):
    picked = await night.press(night.fox, "A2", await tutorial(night, 4))
    assert "A2" not in picked.labels


async def against_a_computer(night):
    await night.slash(night.fox, "codinca start")
    await night.slash(night.fox, "codinca computer", level="easy")
    await night.press(night.fox, "Begin")


@pytest.mark.parametrize(
    ("rows", "advice"),
    [
        (
            "Eg Eg Eg Fs / Ag Fs Ws Es / Fg As Wg Ws / Wg As Fg Ag",
            r"\*\*Swap D1 and D2\*\*, then \*\*Flip D1\*\*\. That lays Line GGGG\.",
        ),
        (
            "Eg Wg As Fg / Eg Fs Ag Ws / Eg Ws Fg Ag / Wg As Fs Eg",
            r"\*\*Push row 4 to the right\*\* \(ghost card\)\. That lays Line GGGG\.",
        ),
        (
            "Es Wg As Fg / Fs Ag Ws Es / Ws Es Fg Ag / Wg As Es Fs",
            r"That brings \w+ GGGG one action nearer",
        ),
    ],
)
async def test_a_hint_names_an_action_and_why_in_private(night, rows, advice):
    await against_a_computer(night)
    await rig(night, position(rows))
    await night.slash(night.fox, "codinca board")
    hinted = await night.press(night.fox, "Hint")
    assert hinted.private
    assert re.search(advice, hinted.text)
    assert "💡" not in night.board.text


async def test_there_is_no_hint_against_a_person(night):
    player, _rival = await night.deal_codinca()
    assert "Hint" not in night.board.labels
    custom_id = night.board.id_of("Hold").replace("hold", "hint")
    answer = night.answer(await simulation.press_by_id(player, night.board.message, custom_id))
    assert "only when you play against computers" in answer.text


async def test_the_review_shows_each_players_own_turns_and_the_keys_that_they_missed(night):
    dawdler, winner = await night.deal_codinca()
    rng, turns = Random(5), []
    while not (game := await night.state()).board.over:
        board = game.board
        if await night.holder(board.turn.element) == winner:
            for label in taps(good_action(game, rng)).split(", "):
                await night.press(winner, label)
            continue
        turns.append((board, coach.way_to_a_key(board, hand(game, board.turn.element), 3)))
        for tile in [cell for cell in board.own_cells if Flip(cell) != board.banned][:2]:
            await night.slash(dawdler, "codinca flip", tile=tile)
    assert any(way for _board, way in turns)
    await night.restart()
    page = await night.press(dawdler, "Review my turns")
    assert page.private
    for number, (board, way) in enumerate(turns, 1):
        assert f"{board.own_cells[0]} {board.turn.element.title()}" in page.alt
        assert "You played: Flip" in page.text
        verdict = f"have laid {way.key.shape.title()} {way.key.faces}" if way else "No key was in"
        assert verdict in page.text
        assert ("Next" in page.labels) == (number < len(turns))
        page = await night.press(dawdler, "Next", page) if "Next" in page.labels else page
    assert "You played: Swap" in (await night.press(winner, "Review my turns")).text
    assert "no turn in that game" in await night.refused(night.press(night.crow, "Review my turns"))


async def test_a_game_whose_log_does_not_replay_is_not_reviewed(night):
    await night.deal_codinca()
    await rig(night, position("Eg Eg Eg Fs / Ag Fs Ws Es / Fg As Wg Ws / Wg As Fg Ag"))
    player = await night.holder(EARTH)
    await night.slash(player, "codinca swap", first="D1", second="D2")
    await night.slash(player, "codinca flip", tile="D1")
    await night.confirmed(player, "codinca leave")
    assert "cannot be reviewed" in await night.refused(night.press(player, "Review my turns"))
