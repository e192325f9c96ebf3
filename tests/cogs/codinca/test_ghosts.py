"""Ghost cards are chosen by taps, and seen before they count."""

import pytest

from games.codinca.moves import Direction, Push, Rotate, Side, Trap
from tests.support import simulation
from tests.support.codinca import EARTH, position
from tests.support.dm import Dm
from tests.support.night import rig

ONE_PUSH = "Eg Wg As Fg / Eg Fs Ag Ws / Eg Ws Fg Ag / Wg As Fs Eg"


async def made(night):
    return [done.action for done in (await night.state()).board.turn.done]


@pytest.mark.parametrize(
    ("labels", "action"),
    [
        ("B2, A2", Push("2", Direction.LEFT)),
        ("C3, C4", Push("C", Direction.DOWN)),
        ("D4, A4", Push("4", Direction.RIGHT)),
        ("A1, B1, B3, B2", Push("B", Direction.UP)),
        ("Rotate, B2", Rotate("B2", 90)),
        ("Rotate, A1, C3, C3", Rotate("C3", 180)),
        ("Trap, D2", Trap(Side.RIGHT)),
    ],
)
async def test_taps_choose_it_and_only_play_it_makes_it_count(night, labels, action):
    player, _rival = await night.deal_codinca()
    before = await night.match()
    preview = await night.presses(player, labels, await night.press(player, "Ghost card"))
    assert preview.private
    assert await night.match() == before
    board = await night.press(player, "Play it", preview)
    assert await made(night) == [action]
    assert "Hold" in board.labels  # The turn goes on in the same message.
    if not isinstance(action, Trap):
        assert preview.alt.split("Earth: ")[0] == board.alt.split("Earth: ")[0]


async def test_the_preview_says_when_it_lays_a_key(night):
    await night.deal_codinca()
    await rig(night, position(ONE_PUSH))
    player = await night.holder(EARTH)
    picker = await night.press(player, "Ghost card", await night.press(player, "My cards"))
    assert "Line GGGG: 3 actions away" in picker.text
    preview = await night.presses(player, "B4, C4", picker)
    assert "This lays **Line GGGG**" in preview.text
    assert preview.message.id == picker.message.id


async def test_a_double_tap_plays_one_card(night):
    player, _rival = await night.deal_codinca()
    preview = await night.presses(player, "B2, C2", await night.press(player, "Ghost card"))
    await night.press(player, "Play it", preview)
    assert "The board changed" in await night.refused(night.press_late(player, "Play it", preview))


async def test_a_banned_one_can_be_seen_but_not_played(night):
    player, rival = await night.deal_codinca()
    await night.slash(player, "codinca flip", tile=(await night.state()).board.own_cells[0])
    await night.slash(player, "codinca flip", tile="B2", hold=True)
    await night.slash(player, "codinca ghost push", line="1", direction="left")
    await night.slash(player, "codinca end")
    preview = await night.presses(rival, "B1, C1", await night.press(rival, "Ghost card"))
    assert "banned" in preview.text
    assert "Play it" not in preview.labels
    assert "not your turn" in await night.refused(night.press(player, "Ghost card"))


async def test_in_the_bots_dm_it_takes_the_boards_place_and_gives_it_back(night):
    fox = Dm(night, night.fox)
    await fox.slash("codinca start")
    await fox.press("Play with computers")
    while fox.id not in (await fox.match()).waiting:
        await night.wait(3)
    board = fox.board
    await fox.press("Ghost")
    assert fox.board.message.id == board.message.id
    assert "Cancel" in fox.board.labels
    await fox.press("Cancel")
    assert (fox.board.text, fox.board.controls) == (board.text, board.controls)
    for label in ("Ghost", "Trap", "B1", "Play it"):
        await fox.press(label)
    assert "Hold" in fox.board.labels
    assert (await fox.match()).state.board.players[EARTH].ghosts == 2


async def test_a_screen_reader_hears_each_choice_and_its_result(night):
    await night.deal_codinca()
    await rig(night, position(ONE_PUSH))
    player = await night.holder(EARTH)
    await night.env.bot.services.preferences.set_screen_reader(player.id, on=True)
    picker = await night.press(player, "Ghost card")
    picker = await night.press(player, "B4 Air, stone", picker)
    preview = await night.press(player, "Push row 4 to the right", picker)
    assert preview.images == []
    assert "A3 Earth, gold; A4 Earth, gold." in preview.text


@pytest.mark.parametrize(
    ("use", "value", "action"),
    [
        ("push", "2:left", Push("2", Direction.LEFT)),
        ("rotate", "B2:90", Rotate("B2", 90)),
        ("trap", "top", Trap(Side.TOP)),
    ],
)
async def test_the_menus_of_earlier_releases_still_play(night, use, value, action):
    player, _rival = await night.deal_codinca()
    panel, match = await night.press(player, "More"), await night.match()
    menu = {"type": 3, "custom_id": f"codinca:{match.id}:{match.turn}:{use}:"}
    await simulation.choose_by_id(player, panel.message, menu, [value])
    assert await made(night) == [action]
