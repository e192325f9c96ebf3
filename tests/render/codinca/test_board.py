from io import BytesIO

import pytest
from PIL import Image, ImageChops

from cogs.codinca.names import ELEMENTS, action_name, key_name
from cogs.codinca.secrets import OwnView
from cogs.ui.language import LANGUAGES, language
from games.codinca.altar import CELLS
from games.codinca.computer.distances import KEYS
from games.codinca.computer.steps import STEPS
from games.codinca.game import hand
from games.codinca.moves import Direction, End, Flip, Push, Rotate, Side, Swap, Touch, Trap
from render.codinca.board import CAPTION_ROOM, CAPTION_SIZE, Captions, board_image
from render.codinca.colours import ALARM
from render.codinca.tiles import ALTAR, RIM, TILE, centre
from render.text import length
from tests.support.codinca import EARTH, FIRE, after, position

START = position()
CAPTIONS = Captions("news", "ban")


def drawn(game):
    return Image.open(BytesIO(board_image(game.board, CAPTIONS))).convert("RGB")


def inside(cell):
    x, y = centre(cell)
    return x - TILE / 2 + 16, y - TILE / 2 + 16, x + TILE / 2 - 16, y + TILE / 2 - 16


def has_red(image, box):
    return tuple(bytes.fromhex(ALARM[1:])) in {c for n, c in image.crop(box).getcolors() if n > 200}


def changed(one, two):
    return ImageChops.difference(drawn(one), drawn(two)).getbbox()


def test_an_action_is_marked_beyond_what_it_does_to_the_tiles():
    there_and_back = after(START, Swap("A1", "B1", hold=True), Swap("A1", "B1"))
    assert there_and_back.board.altar == START.board.altar
    assert drawn(there_and_back).crop(inside("B1")) != drawn(START).crop(inside("B1"))
    assert drawn(there_and_back).crop(inside("D4")) == drawn(START).crop(inside("D4"))


@pytest.mark.parametrize(
    ("moves", "cells"),
    [
        ((Flip("A1"), Flip("C3")), ["C3"]),
        ((Swap("A1", "A2"), Swap("B3", "C2")), ["C2", "B3"]),
        ((Flip("A1"), Flip("C3"), Push("3", Direction.LEFT)), ["B3"]),
        ((Flip("A1", hold=True), Flip("C3"), Rotate("A1", 90), End()), []),
    ],
)
def test_the_ban_is_marked_on_its_tiles(moves, cells):
    image = drawn(after(START, *moves))
    assert [cell for cell in CELLS if has_red(image, inside(cell))] == cells


def test_a_played_trap_is_shown_at_its_side():
    image, middle = drawn(after(START, Trap(Side.LEFT))), ALTAR / 2
    sides = {"left": RIM, "right": ALTAR - RIM}
    red = [
        s for s, x in sides.items() if has_red(image, (x - 40, middle - 40, x + 40, middle + 40))
    ]
    assert red == ["left"]


def test_the_tile_picked_up_is_marked():
    left, top, right, bottom = changed(START, after(START, Touch("B2")))
    assert ((left + right) / 2, (top + bottom) / 2) == centre("B2")


@pytest.mark.parametrize("change", [{"ghosts": 2}, {"laid": START.keys[FIRE][:1]}, {"gone": True}])
def test_a_players_panel_follows_their_cards(change):
    left, top, _, bottom = changed(START, START.with_player(FIRE, **change))
    assert left >= ALTAR
    assert 500 < top < bottom < 760  # The third of four.


def test_a_hand_shows_its_open_keys_and_no_longer_a_laid_one():
    def image(keys, laid=0):
        game = position(earth=f"{keys}, diagonal GGSS, block GGSS, corners GGSS")
        own = hand(game.with_player(EARTH, laid=game.keys[EARTH][:laid]), EARTH)
        return OwnView(game.board, own).image(language("en")).draw()

    assert image("line GGSS") != image("line GSGS")
    assert image("line GGSS", laid=1) == image("line GSGS", laid=1)


def test_on_their_own_board_a_players_tiles_alone_keep_their_size():
    own = OwnView(START.board, hand(START, FIRE)).image(language("en")).draw()
    image, public = Image.open(BytesIO(own)).convert("RGB"), drawn(START)
    same = [cell for cell in CELLS if image.crop(inside(cell)) == public.crop(inside(cell))]
    assert same == [cell for cell in CELLS if START.board.altar[cell].element is FIRE]


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_caption_has_to_shrink(code):
    _ = language(code)
    names = [action_name(action, _) for action in (*STEPS, *map(Trap, Side))]
    texts = [
        _(message, action=name)
        for message in ("Last move: {action}", "Banned: {action}", "Preview: {action}")
        for name in names
    ] + [
        _("{team} laid {key}", team=_(team), key=key_name(key, _))
        for team in ELEMENTS.values()
        for key in KEYS
    ]
    assert [text for text in texts if length(text, CAPTION_SIZE) > CAPTION_ROOM] == []
