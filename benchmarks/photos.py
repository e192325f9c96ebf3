"""Stand-ins for photos: noise with detail at every scale, as natural scenes have."""

from io import BytesIO
from random import Random

from PIL import Image

from games.codenames.cards import photo_card
from render.codenames.photo import prepare

_SIDE = 256


def _photo(rng: Random) -> bytes:
    image = Image.new("RGB", (_SIDE, _SIDE))
    for octave, cells in enumerate((2, 4, 8, 16, 32, 64, 128, 256), 1):
        mode = "RGB" if cells <= 16 else "L"
        noise = Image.frombytes(mode, (cells, cells), rng.randbytes(cells * cells * len(mode)))
        layer = noise.resize(image.size, Image.Resampling.BICUBIC).convert("RGB")
        image = Image.blend(image, layer, 1 / octave)
    image.save(png := BytesIO(), "PNG", compress_level=0)
    return prepare(png.getvalue())


def pack(count: int) -> tuple[list[str], dict[str, bytes]]:
    """The cards, and their photos by id."""
    photos = {str(number): _photo(Random(number)) for number in range(count)}
    return [photo_card(photo, "photo") for photo in photos], photos
