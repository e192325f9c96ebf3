from io import BytesIO

import pytest
from PIL import Image, ImageChops

from games.codenames.board import Identity
from games.codenames.deck import Layer, Picture, pictures
from games.codenames.game import key_card, view
from games.codenames.moves import Guess, Point
from render.codenames.board import board_image, key_image
from render.codenames.colours import SCHEMES, SPOTLIGHT
from render.codenames.grid import corner
from render.codenames.header import Heading
from render.codenames.picture import CARD, CORNER, MARGIN, draw_picture
from tests.support.codenames import ORANGE, after, position

HEADING = Heading("Sea · 2")
GAME = position(clue=("sea", 5))


def cards(png):
    image = Image.open(BytesIO(png)).convert("RGB")
    top = image.height - corner(20)[1]
    corners = (corner(index, top) for index in range(20))
    return [image.crop((x, y, x + CARD, y + CARD)) for x, y in corners]


def colour(card, at):
    return "#" + bytes(card.getpixel(at)).hex()


def outlines(card):
    inside = card.crop((MARGIN, CORNER[1], CARD - MARGIN, CARD - MARGIN))
    return inside.point(lambda value: 255 * (value > 0)).convert("L").point(lambda v: 255 * (v > 0))


def test_every_card_draws_inside_its_frame_clear_of_the_corners_and_large_enough():
    faults = []
    for card, picture in pictures().items():
        ink = draw_picture(picture).getchannel("A").point(lambda alpha: 255 * (alpha > 64))
        left, top, right, bottom = ink.getbbox()
        corners = [
            (0, 0, CORNER[0] - 2, CORNER[1] - 2),
            (CARD - CORNER[0] + 2, 0, CARD, CORNER[1] - 2),
        ]
        if (
            min(left, top, CARD - right, CARD - bottom) < 11  # The frame on a key card.
            or any(ink.crop(box).getbbox() for box in corners)
            or max(right - left, bottom - top) < 0.62 * CARD
        ):
            faults.append(card)
    assert faults == []


def test_a_part_that_openmoji_lacks_is_named():
    with pytest.raises(LookupError, match="snail"):
        draw_picture(Picture("", (), (Layer("snail"),)))


def test_the_key_shows_the_same_pictures_in_the_same_places_as_the_board():
    board = cards(board_image(view(GAME), HEADING))
    key = cards(key_image(key_card(GAME, ORANGE), HEADING))
    assert [outlines(card).tobytes() for card in key] == [outlines(c).tobytes() for c in board]
    assert len({outlines(card).tobytes() for card in board}) == 20


def test_the_key_shows_the_same_numbers_as_the_board():
    def digits(card):
        tab = card.crop((12, 11, 62, 51))
        ground = Image.new("RGB", tab.size, card.getpixel((66, 20)))
        return ImageChops.difference(tab, ground).convert("L").point(lambda v: 255 * (v > 70))

    board = [digits(card) for card in cards(board_image(view(GAME), HEADING))]
    for index, card in enumerate(cards(key_image(key_card(GAME, ORANGE), HEADING))):
        unlike = [ImageChops.difference(digits(card), other).histogram()[255] for other in board]
        assert unlike.index(min(unlike)) == index


def test_the_last_image_shows_every_card_with_its_identity():
    final = cards(board_image(view(after(GAME, Guess(1), Guess(20))), HEADING))
    tabs = [colour(card, (CARD - 66, 30)) for card in final]
    assert tabs == [SCHEMES[identity].main for identity in GAME.key]


def test_only_the_newest_guess_is_in_the_spotlight():
    shown = cards(board_image(view(after(GAME, Guess(3), Guess(1))), HEADING))
    assert [n for n, card in enumerate(shown, 1) if colour(card, (CARD // 2, 8)) == SPOTLIGHT] == [
        1
    ]


def test_a_mark_changes_its_card_alone():
    before, marked = (cards(board_image(view(g), HEADING)) for g in (GAME, after(GAME, Point(7))))
    assert [n for n in range(1, 21) if before[n - 1] != marked[n - 1]] == [7]


def test_covered_cards_are_dimmed_on_the_key():
    key = cards(key_image(key_card(after(GAME, Guess(1)), ORANGE), HEADING))
    assert key[0].convert("L").getextrema()[1] < 200
    assert colour(key[1], (4, 120)) == SCHEMES[Identity.ORANGE].main
