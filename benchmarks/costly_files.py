"""Small files that are costly to read, and an ordinary phone photo."""

import struct
from collections.abc import Iterator
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

from PIL import Image

_FIFTY_MEGAPIXELS = (8160, 6144)


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def _zipped(name: str, data: bytes, copies: int) -> bytes:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(copies):
            archive.writestr(f"{number} {name}", data)
    return file.getvalue()


def _bzip2_bomb() -> bytes:
    """Its entry declares 5,000 bytes and holds 1,000 MB."""
    with ZipFile(file := BytesIO(), "w", ZIP_BZIP2) as archive, archive.open("a.png", "w") as entry:
        for _ in range(1000):
            entry.write(bytes(1 << 20))
    return file.getvalue().replace(struct.pack("<I", 1000 << 20), struct.pack("<I", 5000))


def _phone_photo() -> bytes:
    noise = Image.effect_noise((2000, 1500), 40).resize((8000, 6000), Image.Resampling.BICUBIC)
    return _saved(noise.convert("RGB"), "JPEG", quality=85)


def _noisy_pictures(count: int) -> bytes:
    """Noise is what takes the most room once it is stored."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for number in range(count):
            noise = Image.frombytes("RGB", (244, 244), Random(number).randbytes(3 * 244 * 244))
            archive.writestr(f"{number}.png", _saved(noise, "PNG", compress_level=1))
    return file.getvalue()


def cases() -> Iterator[tuple[str, str, list[bytes], list[bytes]]]:
    """Yield each case's title, file name, and attachments at one and at ten times its size."""
    marks = [("a" + "\u0301" * n + "\u0316" * n).encode() for n in (40_000, 400_000)]
    yield "160 kB of combining marks", "marks.txt", marks[:1], marks[1:]
    bomb = _bzip2_bomb()
    yield "A bzip2 entry that hides 1,000 MB", "bomb.zip", [bomb], [bomb] * 10
    webp = _saved(Image.new("RGB", _FIFTY_MEGAPIXELS, "teal"), "WEBP", method=0)
    yield "A WebP of 50 megapixels", "large.webp", [webp], [webp] * 10
    alpha = _saved(Image.new("RGBA", _FIFTY_MEGAPIXELS, (0, 99, 99, 99)), "PNG")
    yield "A PNG of 50 megapixels with alpha", "large.png", [alpha], [alpha] * 10
    blank = _saved(Image.new("1", (7000, 7000)), "PNG")
    few, many = ([_zipped("blank.png", blank, copies)] for copies in (15, 150))
    yield "15 blank PNGs of 49 megapixels", "blank.zip", few, many
    photo = _phone_photo()
    few, many = ([_zipped("a.jpg", photo, copies)] for copies in (1, 10))
    yield "A phone's JPEG of 48 megapixels", "photo.zip", few, many
    few, many = ([_noisy_pictures(count)] for count in (50, 500))
    yield "50 pictures of noise, all different", "noise.zip", few, many
