"""Pictures that teach the game: the keys, the two actions, and the ghost cards."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from games.codinca.altar import Element
from games.codinca.keys import Key, Shape
from games.codinca.moves import Direction, Flip, Push, Rotate, Swap
from render.canvas import Pixels
from render.codinca import glyphs, hand
from render.codinca.colours import JUNGLE, LEAF, PALETTE, PARCHMENT
from render.codinca.diagrams import as_printed, trap_diagram
from render.codinca.tiles import tile_shapes
from render.drawing import placed, rasterise, rect
from render.text import write

_WIDTH = 1280
_TITLE = 84
_ROW = 290
_KEYS = ("GGSS", "GSGS", "GGGS", "GSSS")


class Section(NamedTuple):
    """The text for one row of the lesson's picture: a title, and a name for each drawing."""

    title: str
    names: tuple[str, ...]


def _tile(element: Element, gold: bool, x: float, y: float, scale: float) -> str:
    return placed(tile_shapes(element, gold), x, y, scale)


def _actions() -> list[str]:
    def pair(right: Element, token: str) -> str:
        return _tile(Element.FIRE, True, -128, 0, 0.9) + _tile(right, False, 128, 0, 0.9) + token

    return [
        pair(Element.WATER, glyphs.token(Swap("A1", "B1"))),
        pair(Element.FIRE, glyphs.token(Flip("A1"))),
    ]


def _ghost_cards() -> list[str]:
    tiles = list(zip(Element, (True, False, True, False), strict=True))
    row = "".join(_tile(*tile, 92 * i - 138, -30, 0.44) for i, tile in enumerate(tiles))
    corners = ((-48, -48), (48, -48), (48, 48), (-48, 48))
    block = "".join(_tile(*tile, *at, 0.47) for tile, at in zip(tiles, corners, strict=True))
    trap = rect(-94, -94, 188, 188, 10, PARCHMENT) + trap_diagram("GGSSGGSSSSGGSSGG", 44)
    return [
        row + placed(glyphs.token(Push("1", Direction.RIGHT)), 0, 60),
        block + placed(glyphs.token(Rotate("A1", 90)), 0, 0, 0.85),
        trap + placed(glyphs.trap_arrow(), -136, 0, 0.7, turn=-90),
    ]


def _title(text: str) -> Pixels:
    image = Image.new("RGB", (_WIDTH, _TITLE), JUNGLE)
    write(image, text, (16, 60), 48, PARCHMENT, anchor="ls", room=_WIDTH - 32)
    return PALETTE.quantise(image)


def _row(drawings: list[str], names: tuple[str, ...]) -> Pixels:
    width = (_WIDTH - 16) // len(drawings)
    row = PALETTE.canvas((_WIDTH, _ROW), JUNGLE)
    for index, (drawing, name) in enumerate(zip(drawings, names, strict=True)):
        shapes = rect(0, 0, width, _ROW, 0, JUNGLE)
        shapes += rect(6, 0, width - 12, _ROW - 12, 20, LEAF.dark) + placed(drawing, width / 2, 168)
        image = rasterise(shapes, width, _ROW)
        write(image, name, (width / 2, 54), 44, PARCHMENT, anchor="ms", room=width - 36)
        row.paste(PALETTE.quantise(image), 8 + index * width, 0)
    return row.pixels


def _stack(*strips: Pixels) -> bytes:
    canvas = PALETTE.canvas((_WIDTH, sum(len(strip) for strip in strips)), JUNGLE)
    top = 0
    for strip in strips:
        canvas.paste(strip, 0, top)
        top += len(strip)
    return canvas.png()


@cache
def lesson_image(keys: Section, actions: Section, ghosts: Section) -> bytes:
    """Draw the lesson as a PNG, with a row each for the keys, the actions and the ghost cards."""
    cards = PALETTE.canvas((_WIDTH, hand.HEIGHT), JUNGLE)
    named = zip(map(Key, Shape, _KEYS), keys.names, strict=True)
    hand.paste_keys(cards, [hand.KeyCard(name, as_printed(key)) for key, name in named], 0)
    return _stack(
        _title(keys.title),
        cards.pixels,
        _title(actions.title),
        _row(_actions(), actions.names),
        _title(ghosts.title),
        _row(_ghost_cards(), ghosts.names),
    )
