"""An uploaded picture, made into the square that a card shows."""

from contextlib import suppress
from enum import Enum, auto
from functools import cache
from importlib import import_module
from io import BytesIO

from PIL import ExifTags, Image, ImageFilter, ImageOps

from games.refusal import Malformed
from render.codenames.colours import PAPER
from render.codenames.picture import CARD, CORNER, MARGIN

MOST_MEGAPIXELS = 50

# EPS would be run by Ghostscript, and Pillow cannot decode the others.
_NOT_READ = {"EPS", "WMF", "BUFR", "GRIB", "HDF5", "MPEG", "IPTC"}
_LARGEST = 60_000  # Bytes of a stored photo that is taken as it is.
_SQUARE = (CARD, CARD)
_MOST_CROPPED = 1.55  # Sides more unequal than a camera's 3:2 would lose too much.

# By EXIF orientation. Pillow's `exif_transpose` rewrites all tags, and fails on an odd one.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Reason(Enum):
    """The reasons for which an uploaded picture is refused."""

    UNREADABLE = auto()
    TOO_MANY_PIXELS = auto()


@cache
def formats() -> list[str]:
    """List the formats that are read: Pillow's own, and HEIC where its plugin is installed."""
    with suppress(ImportError):
        import_module("pi_heif").register_heif_opener(thumbnails=False)
    Image.init()
    return [name for name in Image.ID if name not in _NOT_READ]


def _is_prepared(data: bytes) -> bool:
    """Say whether this is a card's own JPEG, which must stay the same card when it comes back."""
    with Image.open(BytesIO(data), formats=formats()) as opened:
        tags = [name for name, _ in getattr(opened, "applist", ())]
        plain = (opened.size, opened.mode, tags) == (_SQUARE, "RGB", ["APP0"])
    return plain and len(data) < _LARGEST and data.find(b"\xff\xd9") == len(data) - 2


def _upright(data: bytes) -> Image.Image:
    try:
        with Image.open(BytesIO(data), formats=formats()) as opened:
            # A phone's "50 MP" is a little more, such as 8160x6144.
            if opened.width * opened.height // 1_000_000 > MOST_MEGAPIXELS:
                raise Malformed(Reason.TOO_MANY_PIXELS)
            opened.draft("RGB", (2 * CARD, 2 * CARD))
            turn = _TURNS.get(opened.getexif().get(ExifTags.Base.Orientation, 1))
            image: Image.Image = opened
            if image.mode == "I;16":
                image = image.point(lambda value: value / 256)
            if image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
                image = image.convert(mode)
            image.thumbnail((4 * CARD, 4 * CARD))
            image.load()
            return image if turn is None else image.transpose(turn)
    except Image.DecompressionBombError:
        raise Malformed(Reason.TOO_MANY_PIXELS) from None
    except (Malformed, MemoryError):
        raise
    except Exception:  # Each of the decoders has its own errors for a damaged file.
        raise Malformed(Reason.UNREADABLE) from None


def _squared(image: Image.Image) -> Image.Image:
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        # A cut-out lies on the paper like a built-in picture, below the number.
        room = (CARD - 2 * MARGIN, CARD - CORNER[1] - MARGIN)
        cut_out = ImageOps.contain(image.crop(image.getbbox()), room, Image.Resampling.LANCZOS)
        card = Image.new("RGB", _SQUARE, PAPER)
        top = CORNER[1] + (room[1] - cut_out.height) // 2
        card.paste(cut_out, ((CARD - cut_out.width) // 2, top), cut_out)
        return card
    # Faces are more often in the upper half.
    card = ImageOps.fit(
        image.convert("RGB"), _SQUARE, Image.Resampling.LANCZOS, centering=(0.5, 0.35)
    )
    if max(image.size) > _MOST_CROPPED * min(image.size):
        whole = ImageOps.contain(image, _SQUARE, Image.Resampling.LANCZOS)
        card = card.filter(ImageFilter.GaussianBlur(14))
        card.paste(whole, ((CARD - whole.width) // 2, (CARD - whole.height) // 2))
    return card


def prepare(data: bytes) -> bytes:
    """Turn an upload into a small square JPEG, or refuse it.

    The original's tags are dropped, since they can say where it was taken.
    """
    try:
        card = _squared(_upright(data))
    except ValueError:  # So thin that one side shrinks to nothing.
        raise Malformed(Reason.UNREADABLE) from None
    if _is_prepared(data):
        return data
    jpeg = BytesIO()
    Image.frombytes("RGB", card.size, card.tobytes()).save(jpeg, "JPEG", quality=90)
    return jpeg.getvalue()
