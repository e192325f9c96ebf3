"""A word on a label that is as wide as its card, and clipped to it as in a dossier."""

import re
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageChops

from games.codenames.spelling import fold
from games.codenames.words import is_english
from render.codenames.colours import BLACK, WHITE
from render.codenames.picture import CARD
from render.drawing import placed, rasterise, rect, stroke
from render.fonts import EMOJI, NOTO, letters, runs
from render.text import length, typeset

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
# Letters that join are rather set small than torn apart.
_WITHOUT_HYPHENS = [
    (count, size, 62)
    for size in (62, 52, 46, 40, 34, 28, 24, 20, 16, 13)
    for count, largest in ((1, 62), (2, 52), (3, 38))
    if size <= largest
]
_SMALLEST_WHOLE = 28
_NO_BREAK = 99
_EMOJI_ALONE = 90


class Layout(NamedTuple):
    """How a word is set: its lines, their size, and the width of the letters in per cent."""

    lines: list[str]
    size: int
    width: int = 100


def _break_cost(before: str, after: str) -> int:
    """Rate a line break here, as the number of letters that it is worth moving to avoid it."""
    if before[-1] in " -":
        return 0
    if _is_shaped(before[-1] + after[0]):
        # In Thai, these vowels need the letter beside them.
        return _NO_BREAK + 9 * (before[-1] in "ัเแโใไ" or after[0] in "ะาๅ")
    starts_syllable = re.match(f"(?:{_CLUSTERS}|[^{_VOWELS} ьъ])[{_VOWELS}]", fold(after[:5]))
    inside_cluster = re.match(f"{_CLUSTERS}|ck", fold(before[-1] + after[:3]))
    return 4 if starts_syllable and not inside_cluster else 7


def _is_shaped(text: str) -> bool:
    return any(run.font and run.font.shaped for run in runs(text))


def _broken(word: str, lines: int) -> list[str]:
    parts, rest = [], word
    for left in range(lines, 1, -1):
        places = list(accumulate(map(len, letters(rest))))[:-1]
        costs = {
            at: abs(at - len(rest) / left) + _break_cost(rest[:at], rest[at:]) for at in places
        }
        cut = min(costs, key=costs.__getitem__, default=0)
        parts.append(rest[:cut])
        rest = rest[cut:]
    return [*parts, rest]


def _hyphenated(parts: list[str]) -> list[str]:
    """Only Latin, Greek and Cyrillic break with a hyphen."""
    joins = [a[-1:] + b[:1] for a, b in pairwise(parts)]
    marks = ["-" * (join.isalpha() and runs(join) == ((join, NOTO),)) for join in joins]
    return [part.strip() + mark for part, mark in zip(parts, [*marks, ""], strict=True)]


def layout(word: str) -> Layout:
    """Find the largest setting in which a word fits its label."""
    if all(run.font is EMOJI for run in runs(word)) and length(word, _EMOJI_ALONE) <= ROOM:
        return Layout([word], _EMOJI_ALONE)
    for count, size, width in _WITHOUT_HYPHENS if _is_shaped(word) else _SETTINGS:
        parts = _broken(word, count)
        torn = any(a and b and _break_cost(a, b) >= _NO_BREAK for a, b in pairwise(parts))
        lines = _hyphenated(parts)
        if (
            not (torn and size > _SMALLEST_WHOLE)
            and max(length(each, size, width) for each in lines) <= ROOM
        ):
            break
    return Layout(lines, size, width)


def _inked(lines: list[str], size: int, width: int) -> Image.Image:
    """Draw on white with room to spare, the middle of the text in the middle of the image."""
    set_lines = [typeset(each, size, width, centred=True) for each in lines]
    # Marks above and below the letters must not run into the next line.
    needed = (a.top + len(a.coverage) - b.top for a, b in pairwise(set_lines))
    pitch = max([size * 1.1, *needed])
    image = Image.new("RGB", (2 * CARD, 2 * CARD), WHITE)
    for index, each in enumerate(set_lines):
        y = CARD + (index - (len(lines) - 1) / 2) * pitch + size * 0.32
        each.paste(image, CARD, round(y), BLACK)
    return image


def capitalised(word: str) -> str:
    """Give a word in lower case its capital. That of i is İ in Turkish, so it may be unknown."""
    known = is_english(word) or not word.startswith("i")
    return word.capitalize() if known and word.islower() else word


def lettering(word: str) -> tuple[int, Image.Image]:
    """Draw a word on white, and return how many lines high its label is, with the image."""
    lines, size, width = layout(capitalised(word))
    label = 3 if size == _EMOJI_ALONE else len(lines)
    image, room = _inked(lines, size, width), (ROOM + 4, _HEIGHTS[label])
    left, top = CARD - room[0] // 2, CARD - room[1] // 2
    ink = ImageChops.invert(image).getbbox() or (CARD,) * 4
    if left < ink[0] and top < ink[1] and ink[2] < left + room[0] and ink[3] < top + room[1]:
        return label, image.crop((left, top, left + room[0], top + room[1]))
    # Tall marks, as in Vietnamese or Thai, stick out. So the text is centred and made to fit.
    text, centred = image.crop(ink), Image.new("RGB", room, WHITE)
    text.thumbnail((room[0] - 2, room[1] - 2), Image.Resampling.LANCZOS)
    centred.paste(text, ((room[0] - text.width) // 2, (room[1] - text.height) // 2))
    return label, centred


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
