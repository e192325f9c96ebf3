"""Beside the altar, a panel for each element: its laid keys and its ghost cards."""

from functools import cache

from games.codinca.altar import Element
from games.codinca.game import GHOST_CARDS, Player
from games.codinca.keys import Shape
from render.canvas import Canvas, Pixels
from render.codinca.colours import GLOW, JUNGLE, LEAF, PALETTE, PARCHMENT, SANDSTONE, WHITE
from render.codinca.diagrams import key_stamp
from render.codinca.glyphs import emblem, engraved, ghost
from render.drawing import placed, rasterise, rect

WIDTH, HEIGHT = 272, 250

_SLOT = (116, 74)
_SHADOW = LEAF.dark


@cache
def _panel(element: Element, ghosts: int | None, lit: bool) -> Pixels:
    """With `ghosts` None, nobody plays this element."""
    shapes = rect(0, 0, WIDTH, HEIGHT, 0, JUNGLE)
    if ghosts is None:
        shapes += rect(4, 4, WIDTH - 14, HEIGHT - 10, 14, _SHADOW)
        shapes += placed(engraved(element, JUNGLE), WIDTH / 2 - 4, HEIGHT / 2)
    else:
        shapes += rect(0, 0, WIDTH - 6, HEIGHT - 2, 18, GLOW if lit else JUNGLE)
        inset = 9 if lit else 4
        size = (WIDTH - 6 - 2 * inset, HEIGHT - 2 - 2 * inset)
        shapes += rect(inset, inset, *size, 11, SANDSTONE.shade if lit else SANDSTONE.dark)
        shapes += placed(emblem(element), 52, 46, 0.52)
        for index in range(GHOST_CARDS):
            fill = WHITE if index < ghosts else JUNGLE
            shapes += placed(ghost(fill, JUNGLE), 124 + 50 * index, 47)
    return PALETTE.quantise(rasterise(shapes, WIDTH, HEIGHT))


@cache
def _slot(shape: Shape, faces: str | None) -> Pixels:
    width, height = _SLOT
    shapes = rect(0, 0, width, height, 0, PARCHMENT if faces else JUNGLE)
    shapes += placed(key_stamp(shape, faces, SANDSTONE.shade), width / 2, height / 2)
    return PALETTE.quantise(rasterise(shapes, width, height))


def paste_panel(
    canvas: Canvas, element: Element, player: Player | None, lit: bool, x: int, y: int
) -> None:
    if player is None or player.gone:
        canvas.paste(_panel(element, None, False), x, y)
        return
    canvas.paste(_panel(element, player.ghosts, lit), x, y)
    laid = {key.shape: key.faces for key in player.laid}
    for index, shape in enumerate(Shape):
        corner = (x + 15 + index % 2 * (_SLOT[0] + 4), y + 83 + index // 2 * (_SLOT[1] + 4))
        canvas.paste(_slot(shape, laid.get(shape)), *corner)
