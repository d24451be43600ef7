"""A PNG writer for pictures in the shared palette.

Compressing is most of the cost of a picture, and ISA-L does it several times faster than the zlib
that Pillow would use.
"""

import struct
import zlib
from importlib.util import find_spec

from PIL import Image

from bot.ui.pictures.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"

# It is installed only on the kinds of machine that it has a wheel for.
if find_spec("isal"):
    from isal.isal_zlib import compress
else:
    from zlib import compress


def encode(picture: Image.Image) -> bytes:
    # A zero pads each row. Moved along by one, it starts the row, and there means "no filter".
    rows = b"\0" + memoryview(picture.tobytes("raw", "P", picture.width + 1))[:-1]
    return (
        _SIGNATURE
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", *picture.size, 8, 3, 0, 0, 0))  # 8-bit palette
        + _chunk(b"PLTE", PALETTE)
        + _chunk(b"IDAT", compress(rows, 1))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
