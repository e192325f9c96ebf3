"""Palette images as PNG, from strips of rows that are compressed apart and can be used again."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib  # About five times faster than Pillow's encoder.

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_PRIME = 65521


class Deflated(NamedTuple):
    """Some rows as deflate blocks that refer to nothing before them."""

    blocks: bytes
    length: int  # Before compression.
    checksum: int


def deflate(rows: memoryview) -> Deflated:
    """Compress rows of palette entries, each with its filter byte before it."""
    stream = isal_zlib.compressobj(1, wbits=-15)
    blocks = stream.compress(rows) + stream.flush(isal_zlib.Z_SYNC_FLUSH)
    return Deflated(blocks, rows.nbytes, isal_zlib.adler32(rows))


def _adler32(strips: Sequence[Deflated]) -> bytes:
    """The checksum of all rows follows from those of the strips."""
    low, high = 1, 0
    for _, length, checksum in strips:
        high += (checksum >> 16) + length * (low - 1)
        low += (checksum & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER_PRIME, low % _ADLER_PRIME)


def encode(strips: Sequence[Deflated], size: tuple[int, int], palette: bytes) -> bytes:
    """Make a PNG file from its strips, top first."""
    blocks = (strip.blocks for strip in strips)
    chunks = {
        b"IHDR": struct.pack(">II", *size) + _EIGHT_BIT_PALETTE,
        b"PLTE": palette,
        b"IDAT": b"".join([_ZLIB_HEADER, *blocks, _LAST_BLOCK, _adler32(strips)]),
        b"IEND": b"",
    }
    parts = [_SIGNATURE]
    for kind, data in chunks.items():
        checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
        parts += [struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)]
    return b"".join(parts)
