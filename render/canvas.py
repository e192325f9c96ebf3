"""Images as arrays of palette entries.

A board is some hundred pieces copied onto a canvas. With numpy that is several times faster than
with Pillow, and the canvas needs no conversion before it is compressed.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from render import png

Pixels = NDArray[np.uint8]  # By row and column.


def translated(pixels: Pixels, table: bytes) -> Pixels:
    """Replace each value with its entry in a table of 256."""
    # A bytearray does this twice as fast as bytes, and three times as fast as numpy.
    return np.frombuffer(bytearray(pixels).translate(table), np.uint8).reshape(pixels.shape)


class Sprite(NamedTuple):
    """A piece with a hard edge. Its art ends in a dark outline, which hides the steps."""

    pixels: Pixels
    mask: Pixels  # 255 where it shows, and 0 elsewhere.


class Canvas:
    """A palette image that pieces are pasted onto."""

    def __init__(self, size: tuple[int, int], palette: bytes, fill: int) -> None:
        self.width, self.height = size
        self._palette = palette
        # As in a PNG, each row starts with a byte that names its filter: 0, for none.
        self._rows = np.full((self.height, 1 + self.width), fill, np.uint8)
        self._rows[:, 0] = 0
        self.pixels = self._rows[:, 1:]

    def paste(self, piece: Pixels, x: int, y: int) -> None:
        """Copy a piece, which must fit, with its top left corner here."""
        height, width = piece.shape
        self.pixels[y : y + height, x : x + width] = piece

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        """Copy what shows of a sprite with its top left corner here, as far as it fits."""
        left, top, (height, width) = max(0, -x), max(0, -y), sprite.pixels.shape
        covered = self.pixels[y + top : y + height, x + left : x + width]
        part = np.s_[top : top + covered.shape[0], left : left + covered.shape[1]]
        covered ^= (covered ^ sprite.pixels[part]) & sprite.mask[part]

    def stamp_centred(self, sprite: Sprite, x: float, y: float) -> None:
        """Copy what shows of a sprite, with its centre here."""
        height, width = sprite.pixels.shape
        self.stamp(sprite, round(x - width / 2), round(y - height / 2))

    def png(self) -> bytes:
        """Encode it as a PNG file."""
        return png.encode(self._rows.data, (self.width, self.height), self._palette)
