"""Palette images as PNG. ISA-L deflates a board about five times faster than Pillow's encoder."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


def _chunk(kind: bytes, data: bytes) -> bytes:
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", isal_zlib.crc32(body))


def encode(image: Image.Image) -> bytes:
    # Each row starts with its filter type, 0 for none. The padding of one row serves the next.
    rows = memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]
    packer = isal_zlib.compressobj(2)
    packed = packer.compress(b"\0") + packer.compress(rows) + packer.flush()
    return (
        _SIGNATURE
        + _chunk(b"IHDR", struct.pack(">II", *image.size) + _EIGHT_BIT_PALETTE)
        + _chunk(b"PLTE", bytes(image.getpalette() or ()))
        + _chunk(b"IDAT", packed)
        + _chunk(b"IEND", b"")
    )
