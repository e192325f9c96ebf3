"""Text in images."""

from functools import lru_cache
from importlib.util import find_spec
from typing import NamedTuple

import fontpkg_noto_sans
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from render.canvas import Pixels

_FONT = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"
_EXTRA_BOLD = 800
_SMALLEST = 16
_SHAPED_SCRIPTS = range(0x0590, 0x1D00)
# The same on every machine; raqm depends on system libraries.
_LAYOUT = ImageFont.Layout.BASIC


@lru_cache(maxsize=64)
def _noto(size: int, width: int) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(_FONT, size, layout_engine=_LAYOUT)
    face.set_variation_by_axes([_EXTRA_BOLD, width])
    return face


@lru_cache(maxsize=16)
def _cjk(size: int) -> ImageFont.FreeTypeFont | None:
    if find_spec("noto_cjk_sans_jp_bold") is None:
        return None
    from noto_cjk_sans_jp_bold import FONT_PATH

    return ImageFont.truetype(str(FONT_PATH), size, layout_engine=_LAYOUT)


@lru_cache(maxsize=16_384)
def _has_glyph(character: str, *, cjk: bool) -> bool:
    face = _cjk(_SMALLEST) if cjk else _noto(_SMALLEST, 100)
    if face is None or ord(character) in _SHAPED_SCRIPTS:
        return False
    return bytes(face.getmask(character)) != bytes(face.getmask("\uffff"))


def _covers(text: str, *, cjk: bool) -> bool:
    return all(_has_glyph(character, cjk=cjk) for character in text)


def can_write(text: str) -> bool:
    """Say whether all of the text comes out right: no boxes, and no script that needs shaping."""
    return _covers(text, cjk=False) or _covers(text, cjk=True)


def font(text: str, size: int, width: int = 100) -> ImageFont.FreeTypeFont:
    """Return the font that has this text, narrowed to a `width` of 62 to 100 per cent."""
    return (not _covers(text, cjk=False) and _cjk(size)) or _noto(size, width)


def _fitted(text: str, size: int, room: int | None) -> tuple[str, ImageFont.FreeTypeFont]:
    face = font(text, size)
    while room is not None and (length := face.getlength(text)) > room:
        if size > _SMALLEST:
            size = max(_SMALLEST, int(size * room / length))
            face = font(text, size)
        else:
            text = text[:-2] + "…"
    return text, face


def write(
    image: Image.Image,
    text: str,
    at: tuple[float, float],
    size: int,
    colour: str,
    *,
    anchor: str = "mm",
    room: int | None = None,
) -> None:
    """Write one line, shrunk and at last shortened until it is at most `room` pixels wide."""
    text, face = _fitted(text, size, room)
    ImageDraw.Draw(image).text(at, text, colour, face, anchor)


class Line(NamedTuple):
    """A line of text that is ready to be put onto a canvas in any colour."""

    coverage: Pixels  # How much of each pixel the letters cover, up to 255.
    left: int  # From its anchor.
    top: int


@lru_cache(maxsize=1024)  # At about 20 kB each. A clue stands on every board of its turn.
def line(text: str, size: int, *, anchor: str, room: int) -> Line:
    """Set one line as `write` would, for text that changes from board to board."""
    text, face = _fitted(text, size, room)
    left, top, right, bottom = map(int, face.getbbox(text, anchor=anchor))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), text, 255, face, anchor)
    return Line(np.asarray(image), left, top)
