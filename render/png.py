"""Palette images as PNG. ISA-L deflates a board about five times faster than Pillow's encoder."""

import struct

from isal import isal_zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


def encode(rows: memoryview, size: tuple[int, int], palette: bytes) -> bytes:
    """Make a PNG file from rows of palette entries, each with its filter byte before it."""
    chunks = {
        b"IHDR": struct.pack(">II", *size) + _EIGHT_BIT_PALETTE,
        b"PLTE": palette,
        b"IDAT": isal_zlib.compress(rows, 1),
        b"IEND": b"",
    }
    parts = [_SIGNATURE]
    for kind, data in chunks.items():
        checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
        parts += [struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)]
    return b"".join(parts)
