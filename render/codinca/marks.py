"""What is drawn over the tiles: the last actions, the ban, and the tile picked up."""

import math
from functools import lru_cache
from itertools import pairwise
from statistics import fmean

from games.codinca import actions
from games.codinca.altar import CELLS, ROWS, Cell
from games.codinca.game import Board, Done
from games.codinca.moves import Action, Flip, Push, Rotate, Side, Swap, Trap
from render.canvas import Canvas, Sprite
from render.codinca import glyphs
from render.codinca.colours import GLOW, INK, PALETTE, WHITE
from render.codinca.tiles import ALTAR, RIM, TILE, centre
from render.drawing import placed, rasterise, stroke

_CORNER = 64  # From a tile's centre to a mark in its corner.


@lru_cache(maxsize=64)
def _sprite(shapes: str, side: int = 112) -> Sprite:
    return PALETTE.sprite(rasterise(placed(shapes, side / 2, side / 2), side, side))


def _middle(*cells: Cell) -> tuple[float, float]:
    xs, ys = zip(*map(centre, cells), strict=True)
    return fmean(xs), fmean(ys)


def _ring(canvas: Canvas, cell: Cell, colour: str, width: int) -> None:
    half = TILE // 2 + 2
    square = f"M{-half} {-half}H{half}V{half}H{-half}Z"
    ring = _sprite(stroke(square, INK, width + 8) + stroke(square, colour, width), TILE + 32)
    canvas.stamp_centred(ring, *centre(cell))


def _mark_action(canvas: Canvas, action: Action) -> None:
    cells = actions.cells(action)
    match action:
        case Swap(first, second):
            (x, y), (other_x, other_y) = centre(first), centre(second)
            slope = round(math.degrees(math.atan2(other_y - y, other_x - x))) % 180
            canvas.stamp_centred(_sprite(glyphs.token(action, slope)), *_middle(*cells))
        case Flip(tile):
            x, y = centre(tile)
            canvas.stamp_centred(_sprite(glyphs.token(action)), x + _CORNER, y + _CORNER)
        case Push():
            for pair in pairwise(cells):
                canvas.stamp_centred(_sprite(glyphs.token(action)), *_middle(*pair))
        case Rotate():
            canvas.stamp_centred(_sprite(glyphs.token(action)), *_middle(*cells))
        case Trap(side):
            turn = 90 * list(Side).index(side)
            reach = ALTAR / 2 - RIM
            x = ALTAR / 2 + reach * math.sin(math.radians(turn))
            y = ALTAR / 2 - reach * math.cos(math.radians(turn))
            canvas.stamp_centred(_sprite(placed(glyphs.trap_arrow(), 0, 0, turn=turn)), x, y)


def _mark_ban(canvas: Canvas, action: Action) -> None:
    sign, cells = _sprite(glyphs.ban_sign(action)), actions.cells(action)
    match action:
        case Push(line):
            x, y = centre(cells[-1])
            at = (ALTAR - RIM, y) if line in ROWS else (x, ALTAR - RIM)
            canvas.stamp_centred(sign, *at)
        case Rotate():
            canvas.stamp_centred(sign, *_middle(*cells))
        case _:
            for x, y in map(centre, cells):
                canvas.stamp_centred(sign, x + _CORNER - 6, y - _CORNER + 6)


def last_actions(board: Board) -> tuple[Done, ...]:
    """Return the actions of this turn so far, or else those of the last turn played."""
    return board.turn.done or (board.recent[0].done if board.recent else ())


def draw_marks(canvas: Canvas, board: Board) -> None:
    done = last_actions(board)
    laid_by = {turn.element for turn in board.recent if turn.laid}
    if laid_by and (board.over or not (board.turn.done or board.turn.picked)):
        rings = [cell for cell in CELLS if board.altar[cell].element in laid_by]
    else:
        rings = [c for d in done if not isinstance(d.action, Trap) for c in actions.cells(d.action)]
    for cell in rings:
        _ring(canvas, cell, WHITE, 7)
    if board.turn.picked:
        _ring(canvas, board.turn.picked, GLOW, 20)
    for step in done:
        _mark_action(canvas, step.action)
    if banned := board.banned:
        _mark_ban(canvas, banned)
