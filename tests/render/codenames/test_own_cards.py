"""Word cards and photos."""

from io import BytesIO

import pytest
from PIL import Image

from games.codenames import words
from games.codenames.cards import photo_card
from games.refusal import Malformed
from render.codenames import word
from render.codenames.board import contact_sheet
from render.codenames.colours import PAPER
from render.codenames.photo import prepare
from render.codenames.picture import CARD
from render.text import can_write
from tests.support.uploads import saved

RED, BLUE = (255, 0, 0), (0, 0, 255)
LONG = ["Rindfleischetikettierungen", "Donaudampfschifffahrtsgesellschaft", "достопримечательность"]


@pytest.mark.parametrize("text", [*LONG, "W" * 40, "海" * 40, "a b " * 10, "Ågjy", "x"])
def test_a_word_stays_inside_its_card_and_loses_no_letter(text):
    lines, face = word.layout(text)
    assert max(map(face.getlength, lines)) <= word.ROOM
    assert "".join(lines).replace("-", "").replace(" ", "") == text.replace(" ", "")
    lettering = word.lettering(text)[1]
    left, top, right, bottom = lettering.getbbox()
    assert min(left, top, lettering.width - right, lettering.height - bottom) > 0


@pytest.mark.parametrize("text", LONG)
def test_a_long_word_is_ten_pixels_high_on_a_phone(text):
    assert word.layout(text)[1].size * 400 / 1280 >= 10


@pytest.mark.parametrize(
    "lines", [["Zauber-", "spruch"], ["Wolken-", "kratzer"], ["Tutan-", "khamun"]]
)
def test_a_break_keeps_the_start_of_a_syllable_together(lines):
    assert word.layout("".join(lines).replace("-", ""))[0] == lines


def test_every_built_in_word_can_be_drawn_large():
    every = [w for language in ("en", "de") for p in words.PACKS for w in words.words(p, language)]
    assert [w for w in every if not can_write(w) or word.layout(w)[1].size < 32] == []


def near(card, at, colour):
    return max(abs(a - b) for a, b in zip(card.getpixel(at), colour, strict=True)) < 30


def card_of(image, format="JPEG", **options):
    card = Image.open(BytesIO(prepare(saved(image, format, **options))))
    assert (card.size, dict(card.getexif())) == ((CARD, CARD), {})
    return card


def red_and_blue(size):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_as_its_tag_says_and_loses_its_tags(format):
    tags = Image.Exif()
    tags[0x0112], tags[0x010F] = 6, "a camera"  # Turn clockwise.
    card = card_of(red_and_blue((1600, 1200)), format, exif=tags)
    assert (near(card, (122, 10), RED), near(card, (122, 234), BLUE)) == (True, True)


def test_an_odd_tag_does_no_harm():
    tags = Image.Exif()
    tags[0x0112], tags[0x010F] = 6, "72"
    # The maker's name is relabelled as the resolution, which should be a number.
    data = saved(red_and_blue((400, 300)), exif=tags).replace(
        b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02"
    )
    assert near(Image.open(BytesIO(prepare(data))), (122, 10), RED)


def test_a_cut_out_lies_on_the_paper():
    image = Image.new("RGBA", (500, 500))
    image.paste((*RED, 255), (200, 200, 260, 260))
    card = card_of(image, "PNG")
    assert (near(card, (5, 5), bytes.fromhex(PAPER[1:])), near(card, (60, 200), RED)) == (
        True,
        True,
    )


def test_a_panorama_is_shown_whole():
    image = Image.new("RGB", (3000, 1000), BLUE)
    image.paste(RED, (0, 0, 300, 1000))
    assert near(card_of(image), (8, 122), RED)


@pytest.mark.parametrize(
    ("mode", "colour", "format"),
    [
        ("L", 128, "JPEG"),
        ("CMYK", (0, 0, 0, 127), "JPEG"),
        ("I;16", 32768, "PNG"),
        ("LA", (128, 255), "PNG"),
    ],
)
def test_other_colour_modes_keep_their_brightness(mode, colour, format):
    assert near(card_of(Image.new(mode, (300, 300), colour), format), (122, 122), (128,) * 3)


@pytest.mark.parametrize("data", [b"", b"<svg/>", saved(Image.new("RGB", (9, 9)), "GIF")])
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(Malformed, match="UNREADABLE"):
        prepare(data)


def test_a_photo_that_has_gone_shows_its_description():
    def sheet(text):
        return contact_sheet([photo_card("gone", text)], {})

    assert sheet("Oma") != sheet("Opa")
