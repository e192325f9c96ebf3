"""Shapes and text as antialiased RGBA images."""

from functools import lru_cache
from io import BytesIO

import fontpkg_noto_sans
import resvg_py
from PIL import Image, ImageDraw, ImageFont

_FONT = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"
_BAND = 64_000  # Pixels drawn at once. resvg holds the GIL, so more would stall the event loop.
_SMALLEST_TEXT = 16
_SHAPED_SCRIPTS = range(0x0590, 0x1D00)


def rasterise(shapes: str, width: int, height: int) -> Image.Image:
    """Draw SVG elements whose coordinates are pixels."""
    image, rows = Image.new("RGBA", (width, height)), _BAND // width
    for top in range(0, height, rows):
        box = f"0 {top} {width} {min(rows, height - top)}"
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{shapes}</svg>'
        png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
        image.paste(Image.open(BytesIO(png), formats=["PNG"]), (0, top))
    return image


def rect(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def disc(radius: float, fill: str, x: float = 0, y: float = 0) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def area(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def stroke(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def placed(shapes: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{shapes}</g>'


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine; raqm depends on system libraries.
    face = ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_name("ExtraBold")
    return face


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    def pixels(text: str) -> bytes:
        return bytes(font(_SMALLEST_TEXT).getmask(text))

    return pixels(character) != pixels("\uffff")


def can_write(text: str) -> bool:
    """Whether all of the text comes out right: no boxes, and no script that needs shaping."""
    return all(ord(c) not in _SHAPED_SCRIPTS and _has_glyph(c) for c in text)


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
    if room is not None and (width := font(size).getlength(text)) > room:
        size = max(_SMALLEST_TEXT, int(size * room / width))
        while font(size).getlength(text) > room:
            text = text[:-2] + "…"
    ImageDraw.Draw(image).text(at, text, colour, font(size), anchor)
