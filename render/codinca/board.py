"""The altar with its tiles, the players beside it, and a line that explains the marks."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from games.codinca.altar import CELLS, Element
from games.codinca.game import Board, Hand
from games.codinca.keys import Shape
from render.canvas import Canvas, Pixels
from render.codinca import glyphs, panels
from render.codinca.colours import JUNGLE, PALETTE, PARCHMENT
from render.codinca.diagrams import trap_diagram
from render.codinca.hand import STRIP, paste_keys
from render.codinca.marks import draw_marks, last_actions
from render.codinca.tiles import ALTAR, TILE, altar_image, centre, tile_image
from render.drawing import placed, rasterise, rect
from render.text import line

_WIDTH = ALTAR + panels.WIDTH
_FOOTER = 116


class Caption(NamedTuple):
    """A small label above a line of text, below the altar."""

    label: str
    text: str


@lru_cache(maxsize=128)
def _icon(shapes: str) -> Pixels:
    ground = rect(0, 0, _FOOTER, _FOOTER, 0, JUNGLE)
    icon = placed(shapes, _FOOTER / 2 + 4, _FOOTER / 2 - 4)
    return PALETTE.quantise(rasterise(ground + icon, _FOOTER, _FOOTER))


def _explain(canvas: Canvas, icon: str, caption: Caption, left: int, right: int) -> None:
    canvas.paste(_icon(icon), left, ALTAR)
    left += _FOOTER + 10
    for text, size, baseline in ((caption.label, 32, 34), (caption.text, 44, 88)):
        text_line = line(text, size, anchor="ls", room=right - left - 10)
        PALETTE.write(canvas, text_line, left, ALTAR + baseline, PARCHMENT, JUNGLE)


def _news_icon(board: Board) -> str:
    done = last_actions(board)
    if board.winner or not done:
        return placed(glyphs.emblem(board.winner or board.turn.element), 0, 0, 0.7)
    if traps := [step.trap for step in done if step.trap]:
        return rect(-52, -52, 104, 104, 8, PARCHMENT) + trap_diagram(traps[-1], 24)
    return glyphs.token(done[-1].action)


def _canvas(board: Board, news: Caption, ban: Caption | None, room_below: int) -> Canvas:
    canvas = PALETTE.canvas((_WIDTH, ALTAR + _FOOTER + room_below), JUNGLE)
    canvas.paste(altar_image(), 0, 0)
    for cell, tile in zip(CELLS, board.altar.tiles, strict=True):
        x, y = centre(cell)
        corner = (int(x - TILE / 2), int(y - TILE / 2))
        canvas.paste(tile_image(tile.element, tile.gold, cell), *corner)
    draw_marks(canvas, board)
    lit = board.winner if board.over else board.turn.element
    for index, element in enumerate(Element):
        player = board.players.get(element)
        panels.paste_panel(
            canvas, element, player, element is lit, ALTAR, 6 + index * panels.HEIGHT
        )
    if ban and board.banned:
        _explain(canvas, _news_icon(board), news, 0, _WIDTH // 2)
        _explain(canvas, glyphs.ban_sign(board.banned), ban, _WIDTH // 2, _WIDTH)
    else:
        _explain(canvas, _news_icon(board), news, 0, _WIDTH)
    return canvas


def board_image(
    board: Board, news: Caption, ban: Caption | None, match: int | None = None
) -> bytes:
    """Draw the altar, the players' panels, and captions for the last move and the ban."""
    return _canvas(board, news, ban, 0).png(match)


def own_board_image(
    board: Board, news: Caption, ban: Caption | None, hand: Hand, names: Mapping[Shape, str]
) -> bytes:
    """Draw the same with one player's keys below it."""
    canvas = _canvas(board, news, ban, STRIP)
    paste_keys(canvas, hand, names, ALTAR + _FOOTER, STRIP)
    return canvas.png()
