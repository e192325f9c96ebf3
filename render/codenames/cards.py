"""One card, in any of its faces.

A picture is rasterised once. Every face is that same image with its palette entries swapped,
so showing a card another way costs a table look-up.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor

from games.codenames.board import Identity
from games.codenames.deck import pictures
from render.codenames import colours
from render.codenames.colours import ALARM, BLACK, PALETTE, PAPER, SCHEMES, TABLE, WHITE
from render.codenames.picture import CARD, CORNER, draw_picture
from render.codenames.symbols import symbol
from render.drawing import placed, rasterise, rect, stroke, write
from render.palette import mix

_RADIUS = 18
_FRAME = 11
_TAB_WIDTH, _TAB_HEIGHT = CORNER[0] - 2, CORNER[1] - 2
_CORNER_CENTRE = (CARD - _TAB_WIDTH / 2, _TAB_HEIGHT / 2 + 1)
_EDGE = [PALETTE.colours.index(colour) for colour in colours.PAPER_EDGE]
_RIM = [_EDGE[min(len(_EDGE) - 1, round(alpha / 255 * len(_EDGE)))] for alpha in range(256)]


class Look(Enum):
    PLAIN = auto()
    MARKED = auto()
    KEY = auto()
    COVERED = auto()
    DIMMED = auto()  # Covered, on a spymaster's key.


class Face(NamedTuple):
    look: Look
    identity: Identity | None = None


class _Style(NamedTuple):
    ground: str  # Behind the picture.
    tab: str
    ink: str
    tone: Callable[[str], str] = str  # What becomes of each colour of the picture.


def _duotone(dark: str, middle: str, light: str) -> Callable[[str], str]:
    def tone(colour: str) -> str:
        lightness = int(ImageColor.getcolor(colour, "L")) / 255  # type: ignore[arg-type]
        if lightness < 0.24:
            return mix(dark, middle, lightness / 0.24)
        return mix(middle, light, min(1, lightness * 1.2))

    return tone


def _style(face: Face) -> _Style:
    if face.identity is None:
        return _Style(PAPER, colours.MARK if face.look is Look.MARKED else colours.SLATE, WHITE)
    scheme = SCHEMES[face.identity]
    if face.look is Look.DIMMED:
        ground = colours.dimmed(face.identity)
        tone = _duotone(mix(ground, BLACK, 0.5), ground, mix(TABLE, scheme.main, 0.6))
        return _Style(ground, ground, mix(TABLE, WHITE, 0.67), tone)
    if face.look is Look.KEY:
        return _Style(scheme.tint, scheme.main, scheme.ink)
    tone = _duotone(scheme.dark, scheme.main, scheme.light)
    return _Style(scheme.main, scheme.main, scheme.ink, tone)


def _pattern(face: Face) -> str:
    if face.look is not Look.COVERED or face.identity is None:
        return ""
    scheme = SCHEMES[face.identity]
    shade = mix(scheme.main, scheme.dark, 0.25)
    steps = range(-CARD, 2 * CARD, 30)
    match face.identity:
        case Identity.ORANGE:
            return stroke("".join(f"M{x} {y}h0" for x in steps for y in steps), shade, 9)
        case Identity.VIOLET:
            return stroke("".join(f"M{x} 0l{-CARD} {CARD}" for x in steps), shade, 10)
    return ""


def _tab(x: int, colour: str) -> str:
    return rect(x, -_RADIUS, _TAB_WIDTH + _RADIUS, _TAB_HEIGHT + _RADIUS, _RADIUS, colour)


def _trim(face: Face, style: _Style) -> str:
    """The frame, and the tabs in the top corners."""
    outline = f"M0 0H{CARD}V{CARD}H0Z"
    shapes = "" if face.look is Look.PLAIN else stroke(outline, style.tab, 2 * _FRAME)
    if face.identity is Identity.ASSASSIN:
        hazard = stroke(outline, ALARM, 2 * _FRAME).replace("round", "butt", 1)
        shapes += f'{stroke(outline, WHITE, 2 * _FRAME)}<g stroke-dasharray="27.11">{hazard}</g>'
    shapes += _tab(-_RADIUS, style.tab)
    if face.look is not Look.PLAIN:
        shapes += _tab(CARD - _TAB_WIDTH, style.tab)
    if face.identity:
        shapes += placed(symbol(face.identity, style.ink), *_CORNER_CENTRE)
    return shapes


@cache
def _blank(face: Face) -> Image.Image:
    style = _style(face)
    shapes = (
        f"{rect(0, 0, CARD, CARD, 0, TABLE)}"
        f'<clipPath id="card">{rect(0, 0, CARD, CARD, _RADIUS, BLACK)}</clipPath>'
        f'<g clip-path="url(#card)">{rect(0, 0, CARD, CARD, 0, style.ground)}'
        f"{_pattern(face)}{_trim(face, style)}</g>"
    )
    image = rasterise(shapes, CARD, CARD)
    if face.look is Look.MARKED:
        write(image, "?", (_CORNER_CENTRE[0], 47), 50, style.ink, anchor="ms")
    return PALETTE.quantise(image)


@cache
def _number(number: int, face: Face) -> Image.Image:
    style = _style(face)
    image = Image.new("RGB", (_TAB_WIDTH - 12, _TAB_HEIGHT - 20), style.tab)
    write(image, str(number), (image.width / 2, image.height - 1), 49, style.ink, anchor="ms")
    return PALETTE.quantise(image)


@cache
def _repaint(face: Face) -> list[int]:
    """For each palette entry of a plain picture, the entry that this face shows."""
    style = _style(face)
    shown = [style.tone(colour) for colour in PALETTE.colours]
    for step, entry in enumerate(_EDGE):
        shown[entry] = mix(style.ground, style.tone(BLACK), step / len(_EDGE))
    return list(PALETTE.indices(shown).ljust(256, b"\0"))


def _below(limit: int) -> list[int]:
    return [255 * (value < limit) for value in range(256)]


@lru_cache(maxsize=400)
def _picture(card: str) -> tuple[Image.Image, Image.Image]:
    """The picture's palette entries on plain paper, and the mask of all that is not paper."""
    picture = draw_picture(pictures()[card])
    alpha = picture.getchannel("A")
    entries = Image.frombytes("L", picture.size, colours.INKS.quantise(picture).tobytes())
    # Half-covered dark pixels are the rim of an outline. Any other edge can be a hard one.
    dark = picture.convert("L").point(_below(64), "1")
    rim = ImageChops.logical_and(dark, alpha.point(_below(230), "1"))
    entries.paste(alpha.point(_RIM), mask=rim)
    clear = ImageChops.logical_or(
        alpha.point(_below(26), "1"), ImageChops.subtract(alpha.point(_below(128), "1"), dark)
    )
    return entries, ImageChops.invert(clear)


def paste_card(canvas: Image.Image, card: str, number: int, face: Face, x: int, y: int) -> None:
    entries, mask = _picture(card)
    canvas.paste(_blank(face), (x, y))
    canvas.paste(entries.point(_repaint(face)) if face.identity else entries, (x, y), mask)
    canvas.paste(_number(number, face), (x + 7, y + 11))
