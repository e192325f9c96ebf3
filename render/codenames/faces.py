"""The ways in which a card can be shown: its ground, frame, tabs and colouring."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor

from games.codenames.board import Identity
from render.canvas import Pixels
from render.codenames import colours
from render.codenames.colours import ALARM, BLACK, PALETTE, PAPER, SCHEMES, TABLE, WHITE
from render.codenames.picture import CARD, CORNER
from render.codenames.symbols import symbol
from render.drawing import placed, rasterise, rect, stroke
from render.palette import mix
from render.text import write

_RADIUS = 18
_FRAME = 11
_TAB_WIDTH, _TAB_HEIGHT = CORNER[0] - 2, CORNER[1] - 2
_CORNER_CENTRE = (CARD - _TAB_WIDTH / 2, _TAB_HEIGHT / 2 + 1)
EDGE = [PALETTE.colours.index(colour) for colour in colours.PAPER_EDGE]


class Look(StrEnum):
    PLAIN = auto()
    MARKED = auto()
    KEY = auto()
    COVERED = auto()
    DIMMED = auto()  # Covered, on a spymaster's key.


class Face(NamedTuple):
    look: Look
    identity: Identity | None = None


class Style(NamedTuple):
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


def style_of(face: Face) -> Style:
    if face.identity is None:
        return Style(PAPER, colours.MARK if face.look is Look.MARKED else colours.SLATE, WHITE)
    scheme = SCHEMES[face.identity]
    if face.look is Look.DIMMED:
        ground = colours.dimmed(face.identity)
        tone = _duotone(mix(ground, BLACK, 0.5), ground, mix(TABLE, scheme.main, 0.6))
        return Style(ground, ground, mix(TABLE, WHITE, 0.67), tone)
    if face.look is Look.KEY:
        return Style(scheme.tint, scheme.main, scheme.ink)
    tone = _duotone(scheme.dark, scheme.main, scheme.light)
    return Style(scheme.main, scheme.main, scheme.ink, tone)


def _pattern(face: Face) -> str:
    if face.look is not Look.COVERED or face.identity is None:
        return ""
    scheme = SCHEMES[face.identity]
    shade = mix(scheme.main, scheme.dark, 0.25)
    steps = range(2, CARD, 30)
    match face.identity:
        case Identity.ORANGE:
            return stroke("".join(f"M{x} {y}h0" for x in steps for y in steps), shade, 9)
        case Identity.VIOLET:
            return stroke(
                "".join(f"M{x} 0L0 {x}M{CARD} {x - 4}L{x - 4} {CARD}" for x in steps), shade, 10
            )
    return ""


def _tab(x: int, colour: str) -> str:
    return rect(x, -_RADIUS, _TAB_WIDTH + _RADIUS, _TAB_HEIGHT + _RADIUS, _RADIUS, colour)


def _trim(face: Face, style: Style) -> str:
    """Return the SVG of the frame, and of the tabs in the top corners."""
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
def blank(face: Face) -> Pixels:
    style = style_of(face)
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
def number_tab(number: int, face: Face) -> Pixels:
    style = style_of(face)
    image = Image.new("RGB", (_TAB_WIDTH - 12, _TAB_HEIGHT - 20), style.tab)
    write(image, str(number), (image.width / 2, image.height - 1), 49, style.ink, anchor="ms")
    return PALETTE.quantise(image)


@cache
def repaint(face: Face) -> bytes:
    """Return, for each palette entry of a plain picture, the entry that this face shows."""
    style = style_of(face)
    shown = [style.tone(colour) for colour in PALETTE.colours]
    for step, entry in enumerate(EDGE):
        shown[entry] = mix(style.ground, style.tone(BLACK), step / len(EDGE))
    return PALETTE.indices(shown).ljust(256, b"\0")


@cache
def window(face: Face) -> Image.Image:
    """Return the mask of where a photo shows: all of the card but its frame and tabs."""
    card = rasterise(rect(4, 4, CARD - 8, CARD - 8, _RADIUS - 4, BLACK), CARD, CARD).getchannel("A")
    trim = rasterise(_trim(face, style_of(face)), CARD, CARD).getchannel("A")
    return ImageChops.subtract(card, trim)
