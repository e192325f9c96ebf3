"""Text in images, in any script that `fonts` has, and with emoji."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple
from xml.sax.saxutils import escape

import resvg_py
from PIL import Image, ImageDraw

from render import fonts
from render.canvas import Pixels, mask_of, pixels_of
from render.fonts import EMOJI, NOTO, Font, Run

_SMALLEST = 16
_MEASURED_AT = 48
_EMOJI_SIDE = 1.25  # Of the size. The drawings have a margin.


class Piece(NamedTuple):
    """An image of a run, with its top left corner as seen from a point on the baseline."""

    image: Image.Image
    left: int
    top: int


class Line(NamedTuple):
    """A line of text that is ready to be put onto a canvas in any colour."""

    coverage: Pixels  # How much of each pixel the letters cover, up to 255.
    mask: Pixels
    left: int  # From its anchor.
    top: int
    emoji: tuple[Piece, ...] = ()  # They keep their own colours.

    def paste(self, image: Image.Image, x: int, y: int, colour: str) -> None:
        """Put it on an image, with its anchor here."""
        corner = (x + self.left, y + self.top)
        ImageDraw.Draw(image).bitmap(corner, Image.fromarray(self.coverage), colour)
        for drawing, left, top in self.emoji:
            image.paste(drawing, (x + left, y + top), drawing)


def _drawn(svg: str, font: Font | None = None, side: int | None = None) -> Image.Image:
    files = [font.path] if font else []
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=files, width=side)
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")


@lru_cache(maxsize=256)
def _shaped(text: str, font: Font, size: int) -> tuple[Piece, float]:
    """Return the letters and their advance."""
    start, end = ("\u202b", "\u202c") if font.right_to_left else ("", "")
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size * (len(text) + 3)}"'
        f' height="{3 * size}"><text x="{size}" y="{2 * size}" font-size="{size}"'
        f' font-family="{font.family}" font-weight="{fonts.WEIGHT}" xml:space="preserve">'
        f"{start}{escape(text.strip())}{end}</text></svg>"
    )
    letters = _drawn(svg, font).getchannel("A")
    box = letters.getbbox() or (0, 0, 1, 1)
    before, after = (size * 0.28 if edge == " " else 1 for edge in (text[0], text[-1]))
    left = after if font.right_to_left else before
    piece = Piece(letters.crop(box), round(left), box[1] - 2 * size)
    return piece, piece.image.width + before + after


def _advance(run: Run, size: int, width: int) -> float:
    font = run.font or NOTO
    if font is EMOJI:
        return size * _EMOJI_SIDE
    if font.shaped:
        return _shaped(run.text, font, _MEASURED_AT)[1] * size / _MEASURED_AT
    return fonts.face(font, size, width).getlength(run.text)


def length(text: str, size: int, width: int = 100) -> float:
    """Measure a line, with Latin letters narrowed to a `width` of 62 to 100 per cent."""
    return sum(_advance(run, size, width) for run in fonts.runs(text))


def _piece(run: Run, size: int, width: int) -> Piece:
    font = run.font or NOTO
    if font is EMOJI:
        side = round(size * _EMOJI_SIDE)
        return Piece(
            _drawn(fonts.emoji_svg(run.text), side=side), 0, round(-0.35 * size - side / 2)
        )
    if font.shaped:
        return _shaped(run.text, font, size)[0]
    face = fonts.face(font, size, width)
    left, top, right, bottom = map(int, face.getbbox(run.text, anchor="ls"))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), run.text, 255, face, "ls")
    return Piece(image, left, top)


def typeset(text: str, size: int, width: int = 100, *, centred: bool = False) -> Line:
    """Set a line, with its anchor on the baseline: at its left end, or `centred`."""
    x = -length(text, size, width) / 2 if centred else 0
    letters, emoji = list[Piece](), list[Piece]()
    for run in fonts.from_the_left(text):
        piece = _piece(run, size, width)
        (emoji if run.font is EMOJI else letters).append(piece._replace(left=round(x) + piece.left))
        x += _advance(run, size, width)
    left = min((piece.left for piece in letters), default=0)
    top = min((piece.top for piece in letters), default=0)
    right = max((piece.left + piece.image.width for piece in letters), default=0)
    bottom = max((piece.top + piece.image.height for piece in letters), default=0)
    coverage = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    for piece in letters:
        coverage.paste(255, (piece.left - left, piece.top - top), piece.image)
    return Line(pixels_of(coverage), mask_of(coverage), left, top, tuple(emoji))


@lru_cache(maxsize=1024)  # At about 20 kB each. A clue stands on every board of its turn.
def line(text: str, size: int, *, anchor: str, room: int | None = None) -> Line:
    """Set a line, shrunk and at last shortened to its `room`. The anchor is "ls" or "ms"."""
    while room is not None and (needed := length(text, size)) > room:
        if size > _SMALLEST:
            size = max(_SMALLEST, int(size * room / needed))
        else:
            text = "".join(fonts.letters(text)[:-2]) + "…"
    return typeset(text, size, centred=anchor == "ms")


def write(
    image: Image.Image,
    text: str,
    at: tuple[float, float],
    size: int,
    colour: str,
    *,
    anchor: str = "ms",
    room: int | None = None,
) -> None:
    """Put such a line on an image."""
    line(text, size, anchor=anchor, room=room).paste(image, round(at[0]), round(at[1]), colour)
