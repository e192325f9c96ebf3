"""Text in images."""

from functools import lru_cache
from importlib.util import find_spec

import fontpkg_noto_sans
from PIL import Image, ImageDraw, ImageFont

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
    """Whether all of the text comes out right: no boxes, and no script that needs shaping."""
    return _covers(text, cjk=False) or _covers(text, cjk=True)


def font(text: str, size: int, width: int = 100) -> ImageFont.FreeTypeFont:
    """The font that has this text. `width` narrows the letters, down to 62 per cent."""
    return (not _covers(text, cjk=False) and _cjk(size)) or _noto(size, width)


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
    face = font(text, size)
    while room is not None and (length := face.getlength(text)) > room:
        if size > _SMALLEST:
            size = max(_SMALLEST, int(size * room / length))
            face = font(text, size)
        else:
            text = text[:-2] + "…"
    ImageDraw.Draw(image).text(at, text, colour, face, anchor)
