"""A player's key cards, in a row below the altar."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from games.codinca.altar import CELLS, Cell, position
from render.canvas import Canvas, Pixels, Sprite
from render.codinca.colours import GLOW, INK, JUNGLE, LEAF, PALETTE, PARCHMENT, SANDSTONE
from render.codinca.diagrams import on_grid
from render.codinca.glyphs import pip
from render.drawing import placed, rasterise, rect, stroke
from render.text import line

WIDTH, HEIGHT = 316, 296

_PITCH = 44
_MIDDLE = 146  # Of the diagram, from the top.
_TEXT = 44


class KeyCard(NamedTuple):
    """What a card shows: the cells of the key, and whether each is gold. A laid key has none."""

    name: str
    faces: Mapping[Cell, bool]
    note: str = ""
    nearest: bool = False


@cache
def _blank(*, laid: bool, nearest: bool) -> Pixels:
    shapes = rect(0, 0, WIDTH, HEIGHT, 0, JUNGLE)
    shapes += rect(2, 0, WIDTH - 4, HEIGHT - 8, 22, GLOW if nearest else JUNGLE)
    inset = 10 if nearest else 4
    size = (WIDTH - 4 - 2 * inset, HEIGHT - 8 - 2 * inset)
    shapes += rect(2 + inset, inset, *size, 16, LEAF.dark if laid else PARCHMENT)
    if laid:
        diagram = stroke("M-53 2l37 37l70-83", LEAF.light, 22)
    else:
        cell = rect(-18, -18, 36, 36, 4, SANDSTONE.light) + rect(-15, -15, 30, 30, 2, PARCHMENT)
        diagram = on_grid(dict.fromkeys(CELLS, cell), _PITCH)
    return PALETTE.quantise(rasterise(shapes + placed(diagram, WIDTH / 2, _MIDDLE), WIDTH, HEIGHT))


@cache
def _pip(gold: bool) -> Sprite:
    ground = rect(0, 0, _PITCH, _PITCH, 0, PARCHMENT)
    face = placed(pip(gold, _PITCH - 4), _PITCH / 2, _PITCH / 2)
    return PALETTE.sprite(rasterise(ground + face, _PITCH, _PITCH))


def paste_keys(canvas: Canvas, cards: Sequence[KeyCard], top: int) -> None:
    """Put the cards side by side, in the middle of the canvas."""
    for index, card in enumerate(cards):
        left = (canvas.width - len(cards) * WIDTH) // 2 + index * WIDTH
        middle = left + WIDTH // 2
        canvas.paste(_blank(laid=not card.faces, nearest=card.nearest), left, top)
        for cell, gold in card.faces.items():
            x, y = ((place - 1.5) * _PITCH for place in position(cell))
            canvas.stamp_centred(_pip(gold), middle + x, top + _MIDDLE + y)
        colours = (INK, PARCHMENT) if card.faces else (LEAF.light, LEAF.dark)
        for text, baseline in ((card.name, 48), (card.note, 272)):
            if text:
                letters = line(text, _TEXT, anchor="ms", room=WIDTH - 36)
                PALETTE.write(canvas, letters, middle, top + baseline, *colours)
