"""A player's four key cards."""

from collections.abc import Mapping
from functools import lru_cache

from games.codinca.altar import Element
from games.codinca.game import Hand
from games.codinca.keys import Key, Shape
from render.canvas import Canvas, Pixels
from render.codinca.colours import INK, JUNGLE, LEAF, PALETTE, PARCHMENT, SANDSTONE
from render.codinca.diagrams import key_diagram
from render.codinca.glyphs import emblem
from render.drawing import placed, rasterise, rect, stroke
from render.text import write

CARD = (316, 390)
STRIP = 264  # The height of the keys above a board.

_WIDTH = 1280
_HEADER = 120


@lru_cache(maxsize=64)
def key_card(key: Key, name: str, *, laid: bool = False, height: int = CARD[1]) -> Pixels:
    width, middle, scale = CARD[0], 29 + height / 2, (height - 70) / 320
    paper, ink = (LEAF.dark, LEAF.light) if laid else (PARCHMENT, INK)
    shapes = rect(0, 0, width, height, 0, JUNGLE) + rect(6, 0, width - 12, height - 12, 20, paper)
    if laid:
        shapes += placed(stroke("M-66 2l46 46l88-104", ink, 28), width / 2, middle, scale)
    else:
        shapes += placed(key_diagram(key, 70, SANDSTONE.main), width / 2, middle, scale)
    image = rasterise(shapes, width, height)
    write(image, name, (width / 2, 46 + 14 * scale), 48, ink, anchor="ms", room=width - 36)
    return PALETTE.quantise(image)


@lru_cache(maxsize=16)
def _header(element: Element, title: str) -> Pixels:
    shapes = rect(0, 0, _WIDTH, _HEADER, 0, JUNGLE) + placed(emblem(element), 76, 62, 0.72)
    image = rasterise(shapes, _WIDTH, _HEADER)
    write(image, title, (150, 82), 56, PARCHMENT, anchor="ls", room=_WIDTH - 170)
    return PALETTE.quantise(image)


def paste_keys(canvas: Canvas, hand: Hand, names: Mapping[Shape, str], y: int, height: int) -> None:
    for index, key in enumerate(hand.keys):
        card = key_card(key, names[key.shape], laid=key in hand.laid, height=height)
        canvas.paste(card, 8 + index * CARD[0], y)


def hand_image(hand: Hand, title: str, names: Mapping[Shape, str]) -> bytes:
    """Draw a player's four keys as a PNG, with a tick in place of each that is laid."""
    canvas = PALETTE.canvas((_WIDTH, _HEADER + CARD[1]), JUNGLE)
    canvas.paste(_header(hand.element, title), 0, 0)
    paste_keys(canvas, hand, names, _HEADER, CARD[1])
    return canvas.png()
