"""The altar with its tiles, the players beside it, and lines that explain the marks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.codinca.altar import CELLS, Element
from games.codinca.game import Board
from render.canvas import Canvas, Pixels
from render.codinca import glyphs, hand, panels
from render.codinca.colours import JUNGLE, PALETTE, PARCHMENT
from render.codinca.diagrams import trap_diagram
from render.codinca.marks import draw_marks, last_actions
from render.codinca.tiles import ALTAR, TILE, altar_image, centre, tile_image
from render.drawing import placed, rasterise, rect
from render.text import line

_WIDTH = ALTAR + panels.WIDTH
_LINE = 62  # The height of a caption, and the width of its icon.
_FOOTER = 2 * _LINE + 4

CAPTION_SIZE = 50
CAPTION_ROOM = _WIDTH - _LINE - 36


class Captions(NamedTuple):
    """The lines below the altar. Each has the whole width, so that none needs shrinking."""

    news: str
    ban: str = ""


@lru_cache(maxsize=128)
def _icon(shapes: str) -> Pixels:
    icon = placed(shapes, _LINE / 2, _LINE / 2, 0.72)
    return PALETTE.quantise(rasterise(rect(0, 0, _LINE, _LINE, 0, JUNGLE) + icon, _LINE, _LINE))


def _explain(canvas: Canvas, icon: str, text: str, top: int) -> None:
    canvas.paste(_icon(icon), 12, top)
    letters = line(text, CAPTION_SIZE, anchor="ls", room=CAPTION_ROOM)
    PALETTE.write(canvas, letters, _LINE + 26, top + 48, PARCHMENT, JUNGLE)


def _news_icon(board: Board) -> str:
    done, laid = last_actions(board), board.just_laid
    if board.over or laid or not done:
        element = board.winner or (laid.element if laid else board.turn.element)
        return placed(glyphs.emblem(element), 0, 0, 0.62)
    if traps := [step.trap for step in done if step.trap]:
        return rect(-42, -42, 84, 84, 6, PARCHMENT) + trap_diagram(traps[-1], 20)
    return glyphs.token(done[-1].action)


def board_canvas(board: Board, captions: Captions, own: Element | None) -> Canvas:
    """Lay a board out, with room for the keys of the player whose `own` it is."""
    canvas = PALETTE.canvas((_WIDTH, ALTAR + _FOOTER + (hand.HEIGHT if own else 0)), JUNGLE)
    canvas.paste(altar_image(), 0, 0)
    for cell, tile in zip(CELLS, board.altar.tiles, strict=True):
        x, y = centre(cell)
        image = tile_image(tile.element, tile.gold, cell, small=own not in (None, tile.element))
        canvas.paste(image, int(x - TILE / 2), int(y - TILE / 2))
    draw_marks(canvas, board)
    lit = board.winner if board.over else board.turn.element
    for index, element in enumerate(Element):
        player = board.players.get(element)
        panels.paste_panel(
            canvas, element, player, element is lit, ALTAR, 6 + index * panels.HEIGHT
        )
    if captions.ban and board.banned:
        _explain(canvas, _news_icon(board), captions.news, ALTAR)
        _explain(canvas, glyphs.ban_sign(board.banned), captions.ban, ALTAR + _LINE)
    else:
        _explain(canvas, _news_icon(board), captions.news, ALTAR + _LINE // 2)
    return canvas


def board_image(board: Board, captions: Captions, *, match: int | None = None) -> bytes:
    """Draw the altar, the players' panels, and captions for the last move and the ban."""
    return board_canvas(board, captions, None).png(match)


def own_board_image(
    board: Board, captions: Captions, own: Element, cards: Sequence[hand.KeyCard]
) -> bytes:
    """Draw the same for one player: their tiles stand out, and their keys are below."""
    canvas = board_canvas(board, captions, own)
    hand.paste_keys(canvas, cards, ALTAR + _FOOTER)
    return canvas.png()
