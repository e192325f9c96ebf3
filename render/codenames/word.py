"""A word on a label that is as wide as its card, and clipped to it as in a dossier."""

import re
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from games.codenames.notation import fold
from render.codenames.colours import BLACK, WHITE
from render.codenames.picture import CARD
from render.drawing import placed, rasterise, rect, stroke
from render.text import font

ROOM = 232
_HEIGHTS = {1: 80, 2: 122, 3: 132}  # Of the text, by its number of lines.
_MIDDLE = 152
_CLUSTERS = "sch[lmnrw]?|s[pt]r?|[bdfgkpt]r|[bfgkp]l|[ckpst]h|pf|qu"
_VOWELS = "aeiouyαεηιουωаеиоуыэюя"

# Lines, size and letter width, in the order of preference.
_SETTINGS = [
    *((1, 62, width) for width in (100, 80, 62)),
    *((1, size, 62) for size in (56, 50, 46)),
    (2, 52, 80),
    *((2, size, 62) for size in (52, 46, 40)),
    *((3, size, 62) for size in (38, 32, 28, 24, 20, 16, 13)),
]


def _break_cost(word: str, at: int) -> int:
    """Rate a line break here, as the number of letters that it is worth moving to avoid it."""
    if word[at - 1] in " -":
        return 0
    starts_syllable = re.match(
        f"(?:{_CLUSTERS}|[^{_VOWELS} ьъ])[{_VOWELS}]", fold(word[at : at + 5])
    )
    inside_cluster = re.match(f"{_CLUSTERS}|ck", fold(word[at - 1 : at + 3]))
    return 4 if starts_syllable and not inside_cluster else 7


def _broken(word: str, lines: int) -> list[str]:
    cuts = [0]
    for left in range(lines, 1, -1):
        even = cuts[-1] + (len(word) - cuts[-1]) / left
        places = range(cuts[-1] + 1, len(word))
        cuts.append(min(places, key=lambda at: abs(at - even) + _break_cost(word, at), default=0))
    parts = [word[start:end] for start, end in pairwise([*cuts, len(word)])]
    # Chinese, Japanese and Korean break anywhere, without a hyphen.
    hyphen = [
        "-" * (a[-1:].isalpha() and b[:1].isalpha() and a[-1] < "⺀") for a, b in pairwise(parts)
    ]
    return [part.strip() + mark for part, mark in zip(parts, [*hyphen, ""], strict=True)]


def layout(word: str) -> tuple[list[str], ImageFont.FreeTypeFont]:
    for count, size, width in _SETTINGS:
        lines, face = _broken(word, count), font(word, size, width)
        if max(map(face.getlength, lines)) <= ROOM:
            break
    return lines, face


def lettering(word: str) -> tuple[int, Image.Image]:
    """Draw a word for its label, and return the number of lines and a mask of the ink."""
    lines, face = layout(word.capitalize() if word.islower() else word)
    image = Image.new("L", (ROOM + 4, _HEIGHTS[len(lines)]))
    for index, line in enumerate(lines):
        y = image.height / 2 + (index - (len(lines) - 1) / 2) * face.size * 1.1 + face.size * 0.32
        ImageDraw.Draw(image).text((image.width / 2, y), line, 255, face, "ms")
    return len(lines), image


def lettering_corner(lines: int) -> tuple[int, int]:
    return (CARD - ROOM - 4) // 2, _MIDDLE - _HEIGHTS[lines] // 2


@cache
def draw_label(lines: int) -> Image.Image:
    """Draw an empty label on a transparent card."""
    height = _HEIGHTS[lines] + 12
    clip = "M-5-32V-8a6 6 0 0 0 12 0V-40a11 11 0 0 0-22 0V-12"
    top = _MIDDLE - height / 2
    shapes = (
        rect(0, top, CARD, height, 0, "#92d3f5")
        + rect(0, top + 5, CARD, height - 10, 0, WHITE)
        + placed(
            stroke(clip, BLACK, 9) + stroke(clip, "#ea5a47", 4), CARD / 2 + 8, top + 2, turn=12
        )
    )
    return rasterise(shapes, CARD, CARD)
