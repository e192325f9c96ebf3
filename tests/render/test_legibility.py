"""What the images show, measured at the width of a phone."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from games.codenames.board import Identity
from games.codinca.altar import Element
from render.codenames.cards import paste_card
from render.codenames.colours import PALETTE, TABLE
from render.codenames.faces import Face, Look
from render.codenames.picture import CARD
from render.codinca.colours import PALETTE as ALTAR_PALETTE
from render.codinca.tiles import tile_image
from render.fonts import can_write
from render.text import write
from tests.support.vision import VISIONS, at_phone_size

visions = pytest.mark.parametrize("see", VISIONS.values(), ids=VISIONS)


def share_that_differs(one, two):
    """Of the pixels, by a quarter of the range or more."""
    difference = ImageChops.difference(one, two).split()
    largest = ImageChops.lighter(ImageChops.lighter(*difference[:2]), difference[2])
    return ImageStat.Stat(largest.point(lambda value: value >= 64)).mean[0]


def card(face):
    canvas = PALETTE.canvas((CARD, CARD), TABLE)
    paste_card(canvas, "snail-house", 1, face, 0, 0)
    return PALETTE.image(canvas.pixels)


@visions
@pytest.mark.parametrize("look", [Look.KEY, Look.COVERED])
def test_the_symbols_of_all_identities_differ(see, look):
    corner = (CARD - 70, 0, CARD, 58)
    symbols = [see(at_phone_size(card(Face(look, who)).crop(corner))) for who in Identity]
    assert min(share_that_differs(*pair) for pair in combinations(symbols, 2)) > 0.12


@visions
@pytest.mark.parametrize("look", [Look.KEY, Look.COVERED])
def test_the_assassin_differs_from_every_other_card_over_much_of_its_face(see, look):
    others = {who: see(at_phone_size(card(Face(look, who)))) for who in Identity}
    assassin = others.pop(Identity.ASSASSIN)
    assert min(share_that_differs(assassin, other) for other in others.values()) > 0.25


@visions
def test_gold_and_stone_differ_in_lightness_and_elements_in_shape(see):
    tiles = {
        (element, gold): see(at_phone_size(ALTAR_PALETTE.image(tile_image(element, gold, "A1"))))
        for element in Element
        for gold in (True, False)
    }
    for element in Element:
        gold, stone = (
            ImageStat.Stat(tiles[element, g].convert("L")).mean[0] for g in (True, False)
        )
        assert gold - stone > 60
    assert min(share_that_differs(*pair) for pair in combinations(tiles.values(), 2)) > 0.08


def test_a_canvas_cuts_off_what_overhangs_and_decodes_to_the_same_pixels():
    image, canvas = card(Face(Look.KEY, Identity.ASSASSIN)), PALETTE.canvas((201, 101), TABLE)
    canvas.stamp(PALETTE.sprite(image.convert("RGBA")), -20, -30)
    png, image = canvas.png(), PALETTE.image(PALETTE.quantise(image)).crop((20, 30, 221, 131))
    Image.open(BytesIO(png)).verify()
    assert Image.open(BytesIO(png)).convert("RGB").tobytes() == image.tobytes()


@pytest.mark.parametrize("text", ["Donaudampfschifffahrtsgesellschaft", "W" * 60, "Ш" * 200])
def test_text_stays_in_the_room_it_is_given(text):
    image = Image.new("L", (1200, 100))
    write(image, text, (600, 50), 56, "white", anchor="ms", room=700)
    left, _, right, _ = image.getbbox()
    assert 248 <= left < right <= 952


def test_text_is_shrunk_rather_than_cut():
    def drawn(text, room):
        image = Image.new("L", (400, 80))
        write(image, text, (0, 60), 48, "white", anchor="ls", room=room)
        return image

    assert all(drawn("Vierer-Reihe", r) != drawn("Vierer-Reiho", r) for r in range(150, 300, 5))


def test_the_font_owns_up_to_what_it_cannot_draw():
    assert can_write("Gartenmöbel море θάλασσα · 3")
    assert can_write("海 うみ 바다 · 3")
    assert can_write("بحر ים हिन्दी แมว নদী sea🌊")
    assert not can_write("தமிழ்")
