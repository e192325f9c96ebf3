"""A grid of cards. It stays a palette image unless it holds photos."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from games.codenames.cards import describe, photo_of, word_card
from render.canvas import Canvas, Sprite
from render.codenames.cards import paste_blank, paste_card, paste_photo
from render.codenames.colours import PALETTE, TABLE
from render.codenames.faces import Face
from render.codenames.picture import CARD

GAP = 10
PITCH = CARD + GAP
COLUMNS = 5

Photos = Mapping[str, bytes]
NO_PHOTOS: Photos = {}

_LARGEST_JPEG = 170 * 1024

Overlay = tuple[Sprite, int, int]  # With its top left corner.


class PlacedPhoto(NamedTuple):
    jpeg: bytes | None
    face: Face
    x: int
    y: int


def corner(index: int, top: int = 0, below: int = 0) -> tuple[int, int]:
    """Return where a card lies, with so much room at the `top` and `below` each row."""
    return GAP + index % COLUMNS * PITCH, top + GAP + index // COLUMNS * (PITCH + below)


def photos_in(cards: Sequence[str]) -> list[str]:
    """List the ids of the photos among these cards."""
    return [photo for card in cards if (photo := photo_of(card))]


def file_name(stem: str, cards: Sequence[str]) -> str:
    """Name the image of these cards, with the ending of its format."""
    return f"{stem}.jpg" if photos_in(cards) else f"{stem}.png"


def empty_grid(cards: int, top: int, below: int = 0) -> Canvas:
    return PALETTE.canvas(
        (COLUMNS * PITCH + GAP, corner(cards + COLUMNS - 1, top, below)[1]), TABLE
    )


def _paste(
    canvas: Canvas, card: str, number: int, face: Face, photos: Photos, x: int, y: int
) -> None:
    if (photo := photo_of(card)) in photos:
        paste_blank(canvas, number, face, x, y)
    else:
        # A photo is missing if its pack was removed at the deal, or since the game's end.
        paste_card(canvas, word_card(describe(card, "en")) if photo else card, number, face, x, y)


def lay_cards(
    canvas: Canvas,
    cards: Sequence[str],
    faces: Sequence[Face],
    photos: Photos,
    top: int,
    below: int = 0,
) -> list[PlacedPhoto]:
    """Paste the cards, and return the photos, for which the palette has no colours."""
    placed = []
    for index, (card, face) in enumerate(zip(cards, faces, strict=True)):
        x, y = corner(index, top, below)
        if photo := photo_of(card):
            placed.append(PlacedPhoto(photos.get(photo), face, x, y))
        _paste(canvas, card, index + 1, face, photos, x, y)
    return placed


def card_image(card: str, number: int, face: Face, photos: Photos) -> Image.Image:
    """Draw one card by itself."""
    canvas = PALETTE.canvas((CARD, CARD), TABLE)
    _paste(canvas, card, number, face, photos, 0, 0)
    image = PALETTE.image(canvas.pixels)
    if jpeg := photos.get(photo_of(card) or ""):
        paste_photo(image, jpeg, face, 0, 0)
    return image


def encode(
    canvas: Canvas,
    photos: Sequence[PlacedPhoto],
    overlays: Sequence[Overlay] = (),
    match: int | None = None,
) -> bytes:
    """Finish a grid with the sprites that lie on top: as a PNG, or with photos as a JPEG."""
    for sprite, x, y in overlays:
        canvas.stamp(sprite, x, y)
    if not photos:
        return canvas.png(match)
    image = PALETTE.image(canvas.pixels)
    for jpeg, face, x, y in photos:
        if jpeg:
            paste_photo(image, jpeg, face, x, y)
    for sprite, x, y in overlays:  # Again, now over the photos.
        image.paste(PALETTE.image(sprite.pixels), (x, y), Image.fromarray(sprite.shown != 0))
    for quality in (70, 45, 30, 25, 20):
        image.save(file := BytesIO(), "JPEG", quality=quality)
        if file.tell() <= _LARGEST_JPEG:
            break
    return file.getvalue()
