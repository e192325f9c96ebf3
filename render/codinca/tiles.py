"""The tiles, and the carved altar that they lie in."""

from functools import cache

from PIL import Image

from games.codinca.altar import COLUMNS, ROWS, Cell, Element, position
from render.canvas import Pixels
from render.codinca.colours import (
    GOLD,
    INK,
    JUNGLE,
    LEAF,
    PALETTE,
    PARCHMENT,
    SANDSTONE,
    STONE,
    Material,
)
from render.codinca.glyphs import emblem, outlined
from render.drawing import area, disc, placed, rasterise, rect, stroke
from render.text import write

ALTAR = 1008
TILE = 196
PITCH = 204
ORIGIN = (ALTAR - 3 * PITCH - TILE) // 2
RIM = 55  # The middle of the carved border.


def centre(cell: Cell) -> tuple[float, float]:
    column, row = position(cell)
    return ORIGIN + column * PITCH + TILE / 2, ORIGIN + row * PITCH + TILE / 2


def slab(width: float, height: float, material: Material, bevel: float = 9) -> str:
    """A block with chamfered edges, lit from the top left."""
    lit = f"M0 0H{width}l{-bevel} {bevel}L{bevel} {height - bevel}L0 {height}Z"
    return (
        rect(0, 0, width, height, 0, material.dark)
        + area(lit, material.light)
        + rect(bevel, bevel, width - 2 * bevel, height - 2 * bevel, 0, material.main)
    )


def tile_shapes(element: Element, gold: bool) -> str:
    """A tile, centred on the origin. Gold shows a sun, and stone a square frame with cracks."""
    if gold:
        ray = area("M-13-68L0-87L13-68Z", GOLD.dark)
        carving = "".join(placed(ray, 0, 0, turn=turn) for turn in range(0, 360, 30))
        carving += disc(73, GOLD.dark) + disc(69, GOLD.light)
    else:
        frame = "M-50-76H50V-64H64V-50H76V50H64V64H50V76H-50V64H-64V50H-76V-50H-64V-64H-50Z"
        carving = placed(stroke(frame, STONE.light, 4), 1, 2) + stroke(frame, STONE.dark, 4)
        carving += area(frame, STONE.shade)
        carving += stroke("M-88 70l12 3l5 14M88 22l-8 9l3 11M30 88l7-8", STONE.dark, 3)
    base = placed(slab(TILE, TILE, GOLD if gold else STONE), -TILE / 2, -TILE / 2)
    return base + carving + placed(emblem(element), 0, 0, 0.92)


@cache
def _tile(element: Element, gold: bool, small: bool) -> Image.Image:
    tile = placed(tile_shapes(element, gold), TILE / 2, TILE / 2, 0.58 if small else 1)
    return rasterise(rect(0, 0, TILE, TILE, 0, INK) + tile, TILE, TILE)


@cache
def tile_image(element: Element, gold: bool, cell: Cell, *, small: bool = False) -> Pixels:
    """Draw a tile with its cell's name. The `small` ones leave a player's own to stand out."""
    image = _tile(element, gold, small).copy()
    if small:
        write(image, cell, (34, 34), 33, PARCHMENT, anchor="ms")
        return PALETTE.quantise(image)
    image.alpha_composite(_name_plate(gold))
    write(image, cell, (41, 42), 33, INK if gold else PARCHMENT, anchor="ms")
    return PALETTE.quantise(image)


@cache
def _name_plate(gold: bool) -> Image.Image:
    return rasterise(rect(9, 9, 63, 41, 8, GOLD.light if gold else STONE.dark), 72, 50)


def _carved(path: str, width: float) -> str:
    return placed(stroke(path, SANDSTONE.light, width), 2, 2) + stroke(path, SANDSTONE.dark, width)


def _border() -> str:
    """One side of the altar, along the top: stepped frets between four bosses."""
    fret = _carved("M-54 20H-38V6H-24V-20H22V20H-6V-4H8M22 20H54V6", 6)
    shapes = ""
    for index in range(4):
        x = ORIGIN + index * PITCH + TILE / 2
        shapes += disc(36, SANDSTONE.light, x + 2, RIM + 2) + disc(36, SANDSTONE.dark, x, RIM)
        if index:
            shapes += placed(fret, x - PITCH / 2, RIM)
    mask = placed(slab(88, 88, SANDSTONE, 7), -44, -44) + _carved(
        "M-26-22h18v14h-18zM8-22h18v14h-18zM-22 10h44v16h-44zM-8 10v16M8 10v16", 5
    )
    return shapes + placed(mask, RIM, RIM)


def _creeper() -> str:
    leaf = (
        outlined("M0 0C14-22 44-22 66 0C44 22 14 22 0 0Z", LEAF.main, 6)
        + area("M0 0C14-22 44-22 66 0Z", LEAF.light)
        + stroke("M4 0H54", LEAF.shade, 3)
    )
    sprigs = ((108, 6, 35, 0.8), (96, 4, 80, 0.9), (4, 100, 50, 0.8), (2, 92, 5, 0.8))
    return "".join(placed(leaf, x, y, scale, turn) for x, y, turn, scale in sprigs)


def _four_times(shapes: str) -> str:
    middle = ALTAR / 2
    return "".join(
        placed(placed(shapes, -middle, -middle), middle, middle, turn=turn)
        for turn in range(0, 360, 90)
    )


@cache
def altar_image() -> Pixels:
    well = 4 * PITCH + 8
    shapes = (
        rect(0, 0, ALTAR, ALTAR, 0, JUNGLE)
        + placed(slab(ALTAR - 20, ALTAR - 20, SANDSTONE, 7), 10, 10)
        + rect(ORIGIN - 8, ORIGIN - 8, well, well, 0, INK)
        + _four_times(_border())
        + _four_times(_creeper())
    )
    image = rasterise(shapes, ALTAR, ALTAR)
    for column, row in zip(COLUMNS, ROWS, strict=True):
        x, y = centre(column + row)
        for edge in (RIM, ALTAR - RIM):
            write(image, column, (x, edge + 18), 50, PARCHMENT, anchor="ms")
            write(image, row, (edge, y + 18), 50, PARCHMENT, anchor="ms")
    return PALETTE.quantise(image)
