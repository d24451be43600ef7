"""A PNG writer for pictures in the shared palette.

Compressing is most of the cost of a picture, and most rows of the board hold no peg. So the empty
board is compressed once, in strips, and each strip that a picture leaves untouched is reused.
"""

import struct
import zlib
from typing import NamedTuple

from PIL import Image

from bot.ui.pictures.palette import PALETTE

_STRIP_ROWS = 8
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x01"
_EMPTY_LAST_BLOCK = b"\x03\x00"


class Strip(NamedTuple):
    """Some rows of a backdrop, and where they start among the bytes of all its rows."""

    start: int
    rows: bytes
    deflated: bytes


def strips(backdrop: Image.Image) -> tuple[Strip, ...]:
    rows = _rows(backdrop)
    size = _STRIP_ROWS * (backdrop.width + 1)
    pieces = {start: rows[start : start + size] for start in range(0, len(rows), size)}
    return tuple(Strip(start, piece, _deflate(piece, level=6)) for start, piece in pieces.items())


def encode(picture: Image.Image, backdrop: tuple[Strip, ...] = ()) -> bytes:
    rows = _rows(picture)
    stream, done = [_ZLIB_HEADER], 0
    for strip in backdrop:
        if rows.startswith(strip.rows, strip.start):
            stream += _deflate(rows[done : strip.start]), strip.deflated
            done = strip.start + len(strip.rows)
    stream += _deflate(rows[done:]), _EMPTY_LAST_BLOCK, struct.pack(">I", zlib.adler32(rows))
    return (
        _SIGNATURE
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", *picture.size, 8, 3, 0, 0, 0))  # 8-bit palette
        + _chunk(b"PLTE", PALETTE)
        + _chunk(b"IDAT", b"".join(stream))
        + _chunk(b"IEND", b"")
    )


def _rows(picture: Image.Image) -> bytes:
    # Cropping past the left edge starts each row with a zero, which PNG reads as "no filter".
    return picture.crop((-1, 0, *picture.size)).tobytes()


def _deflate(rows: bytes, level: int = 1) -> bytes:
    if not rows:
        return b""
    # Small tables are quicker to set up, and most matches lie in the row above.
    compressor = zlib.compressobj(level, wbits=-13, memLevel=6)
    # This flush ends on a whole byte and leaves the stream open, so that pieces can be joined.
    return compressor.compress(rows) + compressor.flush(zlib.Z_SYNC_FLUSH)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
