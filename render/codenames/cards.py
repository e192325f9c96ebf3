"""One card on the canvas.

A picture or word is drawn once. Every face is that same image with its palette entries swapped,
so showing a card another way costs a table look-up.
"""

from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageColor

from games.codenames.board import Identity
from games.codenames.cards import word_of
from games.codenames.deck import pictures
from render.canvas import Canvas, Pixels, Sprite, mask_of, pixels_of
from render.codenames import faces, word
from render.codenames.colours import BLACK, INKS, PALETTE, WHITE
from render.codenames.faces import EDGE, Face, Look
from render.codenames.picture import CARD, draw_picture
from render.codenames.symbols import symbol
from render.drawing import placed, rasterise
from render.palette import ramp

_PLAIN = Face(Look.PLAIN)
_RIM = [EDGE[min(len(EDGE) - 1, round(alpha / 255 * len(EDGE)))] for alpha in range(256)]


def _below(limit: int) -> list[int]:
    return [255 * (value < limit) for value in range(256)]


def _indexed(picture: Image.Image) -> Sprite:
    """The picture's palette entries on a plain card, and the mask of all that is not card."""
    alpha = picture.getchannel("A")
    entries = Image.fromarray(INKS.quantise(picture)).copy()
    # Half-covered dark pixels are the rim of an outline. Any other edge can be a hard one.
    dark = picture.convert("L").point(_below(64), "1")
    rim = ImageChops.logical_and(dark, alpha.point(_below(230), "1"))
    entries.paste(alpha.point(_RIM), mask=rim)
    clear = ImageChops.logical_or(
        alpha.point(_below(26), "1"), ImageChops.subtract(alpha.point(_below(128), "1"), dark)
    )
    entries.paste(Image.fromarray(faces.blank(_PLAIN)), mask=clear)
    return Sprite(pixels_of(entries), mask_of(ImageChops.invert(clear)))


@lru_cache(maxsize=400)
def _picture(card: str) -> Sprite:
    return _indexed(draw_picture(pictures()[card]))


@cache
def _label(lines: int) -> Sprite:
    return _indexed(word.draw_label(lines))


@lru_cache(maxsize=1000)
def _lettering(text: str) -> tuple[int, Pixels, int, int]:
    """Return the label's lines, the letters without the white around them, and their corner."""
    lines, image = word.lettering(text)
    left, top = word.lettering_corner(lines)
    box = ImageChops.invert(image).getbbox() or (0, 0, 1, 1)
    return lines, INKS.quantise(image.crop(box)), left + box[0], top + box[1]


def _paste_number(canvas: Canvas, number: int, face: Face, x: int, y: int) -> None:
    canvas.paste(faces.number_tab(number, face), x + 7, y + 11)


def paste_blank(canvas: Canvas, number: int, face: Face, x: int, y: int) -> None:
    canvas.paste(faces.blank(face), x, y)
    _paste_number(canvas, number, face, x, y)


def _colours(face: Face) -> bytes | None:
    return faces.repaint(face) if face.identity else None


def _paste_art(canvas: Canvas, art: Sprite, number: int, face: Face, x: int, y: int) -> None:
    if face == _PLAIN:  # Most cards are, and their pixels are ready as they are.
        canvas.paste(art.pixels, x, y)
        _paste_number(canvas, number, face, x, y)
    else:
        paste_blank(canvas, number, face, x, y)
        canvas.stamp(art, x, y, _colours(face))


def paste_card(canvas: Canvas, card: str, number: int, face: Face, x: int, y: int) -> None:
    if text := word_of(card):
        lines, lettering, left, top = _lettering(text)
        _paste_art(canvas, _label(lines), number, face, x, y)
        canvas.paste(lettering, x + left, y + top, _colours(face))
    else:
        _paste_art(canvas, _picture(card), number, face, x, y)


@cache
def _tones(face: Face) -> bytes:
    """A palette that gives each grey of a photo the colour that this face gives it."""
    style = faces.style_of(face)
    # Drawings have black outlines and flat colours; a photo needs the whole range.
    dark, light = style.tone(BLACK), style.tone(WHITE)
    shades = ramp(dark, style.ground, 127) + ramp(style.ground, light, 127)
    if face.identity is Identity.ASSASSIN:
        shades = ramp(BLACK, light, 255)
    return bytes(channel for shade in shades for channel in ImageColor.getrgb(shade))


def paste_photo(grid: Image.Image, jpeg: bytes, face: Face, x: int, y: int) -> None:
    """Paste a photo onto its blank card in an RGB image."""
    photo: Image.Image = Image.open(BytesIO(jpeg), formats=["JPEG"])
    if face.look in (Look.COVERED, Look.DIMMED):
        photo = photo.convert("L")
        photo.putpalette(_tones(face))
    grid.paste(photo.convert("RGB"), (x, y), faces.window(face))


@cache
def _large_symbol(identity: Identity) -> Sprite:
    return PALETTE.sprite(rasterise(placed(symbol(identity), CARD / 2, 142, 2.8), CARD, CARD))


def paste_symbol(canvas: Canvas, identity: Identity, number: int, x: int, y: int) -> None:
    """A card that shows nothing but who it is."""
    paste_blank(canvas, number, Face(Look.COVERED, identity), x, y)
    canvas.stamp(_large_symbol(identity), x, y)
