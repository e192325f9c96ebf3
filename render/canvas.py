"""Images as arrays of palette entries.

A board is some hundred pieces on a canvas, and a move changes few of them. So a canvas only notes
where each goes, and then draws just the strips of rows that differ from the match's last board.
"""

import time
from collections import OrderedDict
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render import png

Pixels = NDArray[np.uint8]  # By row and column. A piece must not change once it is on a canvas.

_STRIP = 128  # Rows.
_KEPT_BOARDS = 1000  # At about 160 kB each.
_KEPT_FOR = 2 * 60  # Seconds.


def translated(pixels: Pixels, table: bytes) -> Pixels:
    """Replace each value with its entry in a table of 256."""
    # A bytearray does this twice as fast as bytes, and three times as fast as numpy.
    return np.frombuffer(bytearray(pixels).translate(table), np.uint8).reshape(pixels.shape)


def pixels_of(image: Image.Image) -> Pixels:
    """Copy an image's pixels. Pillow's own buffer, if kept, leaves gaps of 64 kB in the heap."""
    return np.array(image)


def mask_of(shown: Image.Image) -> Pixels:
    """Keep a bit for each pixel that is not 0, which takes an eighth of the memory."""
    return np.packbits(np.asarray(shown), axis=1)


class Sprite(NamedTuple):
    """A piece with a hard edge. Its art ends in a dark outline, which hides the steps."""

    pixels: Pixels
    mask: Pixels  # Where it shows, from `mask_of`.

    @property
    def shown(self) -> Pixels:
        """For each pixel, 1 if it shows and else 0."""
        return np.unpackbits(self.mask, axis=1, count=self.pixels.shape[1])


# The ids of a piece's pixels and mask, its colours, its left edge, its top and its bottom.
_Placement = tuple[int, int, bytes | None, int, int, int]
# From back to front. Holding the arrays keeps their ids from being used again.
_Pieces = Mapping[_Placement, tuple[Pixels, Pixels | None]]


class _LastBoard(NamedTuple):
    drawn_at: float
    ground: tuple[int, int, int]  # Its width, height and fill.
    pieces: _Pieces
    strips: Mapping[int, png.Deflated]  # By their top row.


_last_boards = OrderedDict[int, _LastBoard]()  # By match, oldest first.


def _keep(match: int, board: _LastBoard) -> None:
    _last_boards[match] = board
    since = board.drawn_at - _KEPT_FOR
    while len(_last_boards) > _KEPT_BOARDS or next(iter(_last_boards.values())).drawn_at < since:
        _last_boards.popitem(last=False)


def _unchanged_strips(last: _LastBoard, pieces: _Pieces) -> dict[int, png.Deflated]:
    if [each for each in last.pieces if each in pieces] != [p for p in pieces if p in last.pieces]:
        return {}  # What lies on top of what has changed.
    strips = dict(last.strips)
    for *_, top, bottom in last.pieces.keys() ^ pieces.keys():
        for row in range(top - top % _STRIP, bottom, _STRIP):
            strips.pop(row, None)
    return strips


class Canvas:
    """A palette image that pieces are pasted onto. `colours` is a table for `translated`."""

    def __init__(self, size: tuple[int, int], palette: bytes, fill: int) -> None:
        self.width, self.height = size
        self._palette = palette
        self._fill = fill
        self._pieces: dict[_Placement, tuple[Pixels, Pixels | None]] = {}

    def paste(self, piece: Pixels, x: int, y: int, colours: bytes | None = None) -> None:
        """Copy a piece with its top left corner here, as far as it fits."""
        self._place(piece, None, colours, x, y)

    def stamp(self, sprite: Sprite, x: int, y: int, colours: bytes | None = None) -> None:
        """Copy what shows of a sprite with its top left corner here, as far as it fits."""
        self._place(*sprite, colours, x, y)

    def stamp_centred(self, sprite: Sprite, x: float, y: float) -> None:
        """Copy what shows of a sprite, with its centre here."""
        height, width = sprite.pixels.shape
        self.stamp(sprite, round(x - width / 2), round(y - height / 2))

    @property
    def pixels(self) -> Pixels:
        """All that is on it."""
        return self._rows(0, self.height)[:, 1:]

    def png(self, match: int | None = None) -> bytes:
        """Encode it as a PNG file. Naming its `match` changes no byte, but saves time."""
        ground, tops = (self.width, self.height, self._fill), range(0, self.height, _STRIP)
        last = _last_boards.pop(match, None) if match else None
        strips = _unchanged_strips(last, self._pieces) if last and last.ground == ground else {}
        for unchanged, neighbours in groupby(tops, set(strips).__contains__):
            if not unchanged:
                run = list(neighbours)
                rows = self._rows(run[0], min(run[-1] + _STRIP, self.height))
                strips |= {top: png.deflate(rows[top - run[0] :][:_STRIP].data) for top in run}
        if match:
            _keep(match, _LastBoard(time.monotonic(), ground, self._pieces, strips))
        return png.encode([strips[top] for top in tops], (self.width, self.height), self._palette)

    def _place(
        self, pixels: Pixels, mask: Pixels | None, colours: bytes | None, x: int, y: int
    ) -> None:
        placement = (id(pixels), id(mask), colours, x, y, y + len(pixels))
        self._pieces.pop(placement, None)  # The second time, it goes to the front.
        self._pieces[placement] = pixels, mask

    def _rows(self, top: int, bottom: int) -> Pixels:
        """As in a PNG, each row starts with a byte that names its filter: 0, for none."""
        rows = np.full((bottom - top, 1 + self.width), self._fill, np.uint8)
        rows[:, 0] = 0
        for (_, _, colours, x, y, end), (pixels, mask) in self._pieces.items():
            if end <= top or y >= bottom:
                continue
            mask = None if mask is None else Sprite(pixels, mask).shown
            if y < top or end > bottom or x < 0 or x + pixels.shape[1] > self.width:
                part = np.s_[max(0, top - y) : bottom - y, max(0, -x) : self.width - x]
                pixels, mask = pixels[part], None if mask is None else mask[part]
                x, y = max(0, x), max(top, y)
            shown = translated(pixels, colours) if colours else pixels
            height, width = shown.shape
            covered = rows[y - top : y - top + height, 1 + x : 1 + x + width]
            if mask is None:
                covered[...] = shown
            else:  # This is quicker than `np.copyto` with `where`.
                covered ^= (covered ^ shown) * mask
        return rows
