"""SVG shapes as antialiased RGBA images."""

from io import BytesIO

import resvg_py
from PIL import Image

_BAND = 64_000  # Pixels drawn at once. resvg holds the GIL, so more would stall the event loop.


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
    """Return the SVG of a filled rectangle whose corners are rounded by `radius`."""
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def disc(radius: float, fill: str, x: float = 0, y: float = 0) -> str:
    """Return the SVG of a filled circle."""
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def area(path: str, fill: str) -> str:
    """Return the SVG of a filled path."""
    return f'<path d="{path}" fill="{fill}"/>'


def stroke(path: str, colour: str, width: float) -> str:
    """Return the SVG of a line along a path, with round ends and corners."""
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def placed(shapes: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """Wrap SVG shapes so that they are scaled, turned clockwise by degrees, and moved to x, y."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{shapes}</g>'
