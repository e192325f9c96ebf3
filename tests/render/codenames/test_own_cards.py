"""Word cards and photos."""

from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image, ImageChops

from cogs.ui.language import LANGUAGES
from games.codenames import words
from games.codenames.cards import photo_card
from games.refusal import Malformed
from render.codenames import word
from render.codenames.board import contact_sheet
from render.codenames.colours import PAPER
from render.codenames.photo import prepare
from render.codenames.picture import CARD
from render.codenames.word import capitalised
from render.fonts import can_write, from_the_left
from render.text import length, typeset
from tests.support.uploads import saved

RED, BLUE = (255, 0, 0), (0, 0, 255)
LONG = ["Rindfleischetikettierungen", "Donaudampfschifffahrtsgesellschaft", "достопримечательность"]


SCRIPTS = [
    "مستشفى الأطفال",
    "שָׁלוֹם",
    "มหาวิทยาลัยเชียงใหม่",
    "น้ำตก",
    "विश्वविद्यालय",
    "কৌতুক",
    "SỖ",
    "👩‍🔧",
]


def ink(text):
    return ImageChops.invert(word.lettering(text)[1])


@pytest.mark.parametrize(
    "text", [*LONG, *SCRIPTS, "W" * 40, "海" * 40, "a b " * 10, "🦊" * 40, "x"]
)
def test_a_word_stays_inside_its_card_and_loses_no_letter(text):
    lines, size, width = word.layout(text)
    assert max(length(line, size, width) for line in lines) <= word.ROOM
    assert "".join(lines).replace("-", "").replace(" ", "") == text.replace(" ", "")
    left, top, right, bottom = (lettering := ink(text)).getbbox()
    assert min(left, top, lettering.width - right, lettering.height - bottom) > 0


def test_words_that_differ_only_in_their_marks_look_different():
    texts = ["SỔ", "SỐ", "SỖ", "CẨM", "CẤM", "BIỄN", "BIÊN", "inek", "ınek", "น้ำ", "น่ำ"]
    assert len({ink(text).tobytes() for text in texts}) == len(texts)


def test_arabic_letters_join():
    def strokes(text):
        columns = typeset(text, 60).coverage.max(axis=0) > 128
        return sum(inked for inked, _run in groupby(columns))

    assert strokes("قمر") == 1 < strokes("ق م ر")


def test_hebrew_runs_from_the_right_also_beside_other_scripts():
    def tallest_at(text):
        coverage = typeset(text, 60).coverage
        return coverage[1].argmax() / coverage.shape[1]

    assert tallest_at("לםםם") > 0.7  # The first letter is the only tall one.
    assert [run.text.strip() for run in from_the_left("שלום BBC")] == ["BBC", "שלום"]
    assert [run.text.strip() for run in from_the_left("BBC שלום")] == ["BBC", "שלום"]


def test_a_devanagari_vowel_sign_goes_before_its_consonant():
    alone, with_sign = (typeset(text, 60).coverage for text in ("क", "कि"))
    difference = with_sign[-25:, -25:].astype(int) - alone[-25:, -25:]
    assert abs(difference).mean() < 25


def test_an_emoji_keeps_its_colours():
    colours = word.lettering("🍋")[1].getcolors(9999)
    assert max(count for count, (red, _green, blue) in colours if red > 200 > blue + 100) > 1000


@pytest.mark.parametrize("text", LONG)
def test_a_long_word_is_ten_pixels_high_on_a_phone(text):
    assert word.layout(text).size * 400 / 1280 >= 10


@pytest.mark.parametrize(
    "lines", [["Zauber-", "spruch"], ["Wolken-", "kratzer"], ["Tutan-", "khamun"]]
)
def test_a_break_keeps_the_start_of_a_syllable_together(lines):
    assert word.layout("".join(lines).replace("-", ""))[0] == lines


def test_every_built_in_word_can_be_drawn_large():
    every = [w for language in LANGUAGES for p in words.PACKS for w in words.words(p, language)]
    assert [w for w in every if not can_write(w) or word.layout(w).size < 32] == []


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


@pytest.mark.parametrize("data", [b"", b"<svg/>", b"GIF89a"])
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(Malformed, match="UNREADABLE"):
        prepare(data)


def test_a_photo_that_has_gone_shows_its_description():
    def sheet(text):
        return contact_sheet([photo_card("gone", text)], {})

    assert sheet("Oma") != sheet("Opa")


def test_a_word_gets_its_capital_unless_that_depends_on_its_language():
    typed = ["harbour", "icon", "inek", "ısı", "iPhone"]
    assert [*map(capitalised, typed)] == ["Harbour", "Icon", "inek", "Isı", "iPhone"]
