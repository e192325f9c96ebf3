"""A picture, as large as its card allows."""

from functools import reduce
from math import ceil, floor

from PIL import Image

from games.codenames.deck import Picture
from render.codenames.recipe import layers
from render.drawing import placed, rasterise

CARD = 244
MARGIN = 15
CORNER = (72, 60)  # The number takes this much of the top left, the role of the top right.

_LINE = 5.2  # Pixels, however far the picture was scaled.
_SKETCH = 144  # A recipe may reach 36 units beyond each side of its grid.
_OVERHANG = (_SKETCH - 72) // 2


def _fit(sketch: Image.Image) -> tuple[float, float, float]:
    """Find the position and largest scale at which the sketch keeps out of both top corners."""
    box = sketch.getbbox()
    if box is None:
        raise ValueError("The recipe draws nothing")
    left, top, right, bottom = box
    room = CARD - 2 * MARGIN
    for step in range(100):
        scale = room / max(right - left, bottom - top) * 0.98**step
        spare_x, spare_y = room - (right - left) * scale, room - (bottom - top) * scale
        for down in (0.5, 0.75, 1):
            for across in (0.5, 0.35, 0.65):
                x = MARGIN + spare_x * across - left * scale
                y = MARGIN + spare_y * down - top * scale
                depth = max(0, ceil((CORNER[1] - y) / scale))
                corners = (
                    (0, 0, max(0, ceil((CORNER[0] - x) / scale)), depth),
                    (min(_SKETCH, floor((CARD - CORNER[0] - x) / scale)), 0, _SKETCH, depth),
                )
                if not any(sketch.crop(corner).getbbox() for corner in corners):
                    return x, y, scale
    raise ValueError("The picture does not fit its card")


def _stacked(shapes: list[str], x: float, y: float, scale: float, side: int) -> Image.Image:
    # A few layers at a time: resvg holds the GIL, and clipped layers are slow.
    batches = ("".join(shapes[first : first + 3]) for first in range(0, len(shapes), 3))
    images = (rasterise(placed(batch, x, y, scale), side, side) for batch in batches)
    return reduce(Image.alpha_composite, images)


def draw_picture(picture: Picture) -> Image.Image:
    """Draw the picture on a transparent card."""
    sketch = _stacked(layers(picture), _OVERHANG, _OVERHANG, 1, _SKETCH)
    x, y, scale = _fit(sketch.getchannel("A"))
    offset = _OVERHANG * scale
    return _stacked(layers(picture, _LINE / scale), x + offset, y + offset, scale, CARD)
