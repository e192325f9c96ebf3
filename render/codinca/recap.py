"""A finished game as an animation: the board at some moments, below the players' names."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from games.codinca.altar import Element
from games.codinca.game import Board
from render.codinca import glyphs
from render.codinca.board import Captions, board_canvas
from render.codinca.colours import JUNGLE, PALETTE, PARCHMENT
from render.drawing import placed, rasterise
from render.text import write

MOST_FRAMES = 36  # Even if each differed all over from the last, they would stay under 2 MB.

_SHRINK = 2
_LINE = 38
_TURN, _KEY, _END = 700, 1600, 4000  # Milliseconds.


class Frame(NamedTuple):
    """One moment, and how many milliseconds it is shown."""

    image: Image.Image
    duration: int


def frame(board: Board, captions: Captions, players: Mapping[Element, str], turn: str) -> Frame:
    altar = PALETTE.image(board_canvas(board, captions, None).pixels).reduce(_SHRINK)
    top = _LINE * ((len(players) + 1) // 2) + 8
    image, column = (
        Image.new("RGB", (altar.width, top + altar.height), JUNGLE),
        altar.width * 2 // 5,
    )
    image.paste(altar, (0, top))
    for index, (element, name) in enumerate(players.items()):
        x, y = 8 + index % 2 * column, 6 + index // 2 * _LINE
        emblem = rasterise(placed(glyphs.emblem(element), 18, 18, 0.25), 36, 36)
        image.paste(emblem, (x, y), emblem)
        crown = "🏆 " if element is board.winner else ""
        write(image, crown + name, (x + 42, y + 27), 26, PARCHMENT, anchor="ls", room=column - 50)
    write(image, turn, (altar.width * 9 // 10, 33), 24, PARCHMENT, room=column // 2 - 16)
    return Frame(image, _END if board.over else _KEY if board.just_laid else _TURN)


def animation(frames: Sequence[Frame]) -> bytes:
    """Make a GIF. It starts with the end, which is what shows where animations are off."""
    shown = [frames[-1]._replace(duration=_KEY), *frames] if len(frames) > 1 else frames
    first, *rest = (PALETTE.indexed(each.image) for each in shown)
    durations = [each.duration for each in shown]
    first.save(
        file := BytesIO(), "GIF", append_images=rest, save_all=True, duration=durations, loop=0
    )
    return file.getvalue()
