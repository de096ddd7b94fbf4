"""PNG files from rows of pixels.

Pillow tries four filters on each row, which is most of its time. Our pages are flat colour, and come out
smaller with none.
"""

import struct
from typing import NamedTuple

from zlib_ng import zlib_ng

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LEVEL = 2
_METRES_AN_INCH = 0.0254


class PixelRows(NamedTuple):
    """A picture with a byte each for red, green and blue, and a zero byte after each row."""

    width: int
    height: int
    content: bytes | memoryview


def row_length(width: int) -> int:
    """The bytes in each of a `PixelRows`."""
    return 3 * width + 1


def png_file(rows: PixelRows, dpi: float) -> bytes:
    """It states its resolution. Other threads can run meanwhile."""
    packer, dots = zlib_ng.compressobj(_LEVEL), round(dpi / _METRES_AN_INCH)
    # A zero before each row says that it has no filter.
    packed = packer.compress(b"\0") + packer.compress(memoryview(rows.content)[:-1]) + packer.flush()
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", rows.width, rows.height, 8, 2, 0, 0, 0),  # 8-bit RGB.
        b"pHYs": struct.pack(">IIB", dots, dots, 1),
        b"IDAT": packed,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(kind + data))
