"""A grid of cards. It stays a palette image unless it holds photos."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image

from games.codenames.cards import describe, photo_of, word_card
from render import png
from render.codenames.cards import paste_card, paste_photo
from render.codenames.colours import PALETTE, TABLE
from render.codenames.faces import Face
from render.codenames.picture import CARD

GAP = 10
PITCH = CARD + GAP
COLUMNS = 5

Photos = Mapping[str, bytes]
NO_PHOTOS: Photos = {}

_LARGEST_JPEG = 170 * 1024


def corner(index: int, top: int = 0) -> tuple[int, int]:
    return GAP + index % COLUMNS * PITCH, top + GAP + index // COLUMNS * PITCH


def photos_in(cards: Sequence[str]) -> list[str]:
    return [photo for card in cards if (photo := photo_of(card))]


def file_name(stem: str, cards: Sequence[str]) -> str:
    return f"{stem}.jpg" if photos_in(cards) else f"{stem}.png"


def empty_grid(cards: int, top: int) -> Image.Image:
    return PALETTE.canvas((COLUMNS * PITCH + GAP, corner(cards + COLUMNS - 1, top)[1]), TABLE)


def lay_cards(
    canvas: Image.Image, cards: Sequence[str], faces: Sequence[Face], photos: Photos, top: int
) -> Image.Image:
    later = []
    for index, (card, face) in enumerate(zip(cards, faces, strict=True)):
        if (photo := photo_of(card)) in photos:
            later.append((photos[photo or ""], index + 1, face, *corner(index, top)))
        else:
            # A photo is missing only if its pack was removed in the very moment of the deal.
            shown = word_card(describe(card, "en")) if photo else card
            paste_card(canvas, shown, index + 1, face, *corner(index, top))
    if photos_in(cards):
        canvas = canvas.convert("RGB")
    for placement in later:
        paste_photo(canvas, *placement)
    return canvas


def encode(canvas: Image.Image) -> bytes:
    if canvas.mode == "P":
        return png.encode(canvas)
    for quality in (70, 45, 30, 25, 20):
        canvas.save(jpeg := BytesIO(), "JPEG", quality=quality)
        if jpeg.tell() <= _LARGEST_JPEG:
            break
    return jpeg.getvalue()
