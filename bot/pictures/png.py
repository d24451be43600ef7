"""A PNG writer for pictures in the shared palette.

Compressing is most of the cost of a picture. ISA-L does it several times faster than the zlib that
Pillow would use, and a band of rows that is compressed once can go into many pictures.
"""

import struct
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from bot.pictures.palette import PALETTE

# It is installed only on the kinds of machine that it has a wheel for.
if not TYPE_CHECKING and find_spec("isal"):
    from isal import isal_zlib as zlib
else:
    import zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


class Band(NamedTuple):
    """Whole rows of a picture, as deflate blocks that refer to nothing before them."""

    width: int
    height: int
    deflated: bytes
    adler: int


def band(picture: Image.Image) -> Band:
    # A PNG row starts with a filter byte, 0 for none. Pad each row with a zero, then shift by one.
    rows = b"\0" + memoryview(picture.tobytes("raw", "P", picture.width + 1))[:-1]
    deflater = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    deflated = deflater.compress(rows) + deflater.flush(zlib.Z_SYNC_FLUSH)
    return Band(*picture.size, deflated, zlib.adler32(rows))


def stack(*bands: Band) -> bytes:
    """Bands of one width, from the top down."""
    size = bands[0].width, sum(part.height for part in bands)
    stream = (_ZLIB_HEADER, *(part.deflated for part in bands), _LAST_BLOCK, _adler(bands))
    return (
        _SIGNATURE
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0))  # 8-bit palette
        + _chunk(b"PLTE", PALETTE)
        + _chunk(b"IDAT", b"".join(stream))
        + _chunk(b"IEND", b"")
    )


def encode(picture: Image.Image) -> bytes:
    return stack(band(picture))


def _adler(bands: tuple[Band, ...]) -> bytes:
    """The checksum of all the rows, from each band's."""
    low, high = 1, 0
    for part in bands:
        high += (part.adler >> 16) + (low - 1) * (part.width + 1) * part.height
        low += (part.adler & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
