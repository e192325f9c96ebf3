"""The board with one's own keys: behind My cards, and in the DM."""

import re
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from games.codinca import coach
from render.codinca.hand import HEIGHT
from tests.support.codinca import EARTH, good_action, position, taps
from tests.support.dm import Dm
from tests.support.night import rig

NEARLY = "Eg Eg Eg Fs / Ag Fs Ws Es / Fg As Wg Ws / Wg As Fg Ag"


def listed(seen):
    return re.findall(r"^\w+ [GS]{4}.*", seen.text, re.MULTILINE)


async def expected(night, element):
    game = await night.state()
    away = {key: coach.distance(game.board.altar, element, key) for key in game.keys[element]}
    return [f"{key.shape.title()} {key.faces}: {n} actions away" for key, n in away.items()]


async def test_the_button_the_command_and_the_dm_show_the_same_keys_with_their_distances(night):
    await night.deal_codinca(3)
    for element in (await night.state()).keys:
        player = await night.holder(element)
        [dm], panel = night.dms(player), await night.press(player, "My cards")
        assert panel.private
        assert listed(panel) == await expected(night, element)
        assert (dm.text, dm.images) == (panel.text, panel.images)
        assert dm.labels == ["Back to the game", *panel.labels]
        assert listed(await night.slash(player, "codinca cards")) == listed(panel)
    assert "not playing" in await night.refused(night.slash(night.crow, "codinca cards"))


async def test_one_action_is_singular_and_the_distance_follows_each_action(night):
    await night.deal_codinca()
    await rig(night, position(NEARLY))
    player = await night.holder(EARTH)
    panel = await night.press(player, "My cards")
    assert listed(panel)[0] == "Line GGGG: 2 actions away"
    panel = await night.presses(player, "D2, D1", panel)
    assert listed(panel)[0] == "Line GGGG: 1 action away"
    panel = await night.presses(player, "D1, D1", panel)
    assert "That lays the key **Line GGGG**" in panel.text
    assert len(listed(panel)) == 3


async def test_a_lobby_option_turns_the_distances_off_everywhere(night):
    await night.deal_codinca(distances="off")
    await rig(night, position(NEARLY))
    player = await night.holder(EARTH)
    panel = await night.press(player, "My cards")
    assert listed(panel)[0] == "Line GGGG"
    preview = await night.presses(player, "Ghost card, B2, C2", panel)
    for seen in (panel, preview, *night.dms(player)):
        assert "away" not in f"{seen.text} {seen.alt}"


async def test_with_the_distances_off_a_key_is_not_drawn_where_it_is_nearest(night):
    await night.deal_codinca(distances="off")
    player, strips = await night.holder(EARTH), set()
    for rows in (NEARLY, None):
        await rig(night, position(rows))
        image = Image.open(BytesIO((await night.press(player, "My cards")).images[0]))
        strips.add(image.crop((0, image.height - HEIGHT, image.width, image.height)).tobytes())
    assert len(strips) == 1


async def test_a_whole_game_is_played_from_the_dms_with_one_message_each(night):
    players, rng = await night.deal_codinca(), Random(2)
    while not (game := await night.state()).board.over:
        player = await night.holder(game.board.turn.element)
        for label in taps(good_action(game, rng)).split(", "):
            await night.press(player, label, night.dms(player)[0])
    assert "wins!" in night.board.text
    for player in players:
        [dm] = night.dms(player)
        assert "wins!" in dm.text
        assert "Back to the game" in dm.labels
    await night.press(player, "Rematch", dm)
    assert "The cards are dealt" in night.board.text


@pytest.mark.parametrize("pressed_once", [False, True])
async def test_the_dm_follows_turns_played_elsewhere_long_after_any_token(night, pressed_once):
    player, rival = await night.deal_codinca()
    if pressed_once:
        await night.press(rival, "🔄", night.dms(rival)[0])
    assert "A1" not in night.dms(rival)[0].labels
    await night.wait(16 * 60)
    for tile in ((await night.state()).board.own_cells[0], "B2"):
        await night.slash(player, "codinca flip", tile=tile)
    [dm] = night.dms(rival)
    assert "Flip B2" in dm.text
    assert "A1" in dm.labels
    assert "A1" not in night.dms(player)[0].labels


async def test_taps_in_the_channel_edit_no_dm_until_the_turn_is_over(night):
    player, rival = await night.deal_codinca()
    before = [night.dms(each)[0].images for each in (player, rival)]
    await night.press(player, "B2")
    await night.press(player, "B2")
    assert [night.dms(each)[0].images for each in (player, rival)] == before


async def test_in_the_bots_dm_the_board_has_the_distances_as_text(night):
    fox = Dm(night, night.fox)
    await fox.slash("codinca start")
    await fox.press("Play with computers")
    assert len(listed(await fox.slash("codinca board", text=True))) >= 3
    assert "actions away" in fox.board.alt
