"""A palette picture becomes a PNG file.

Pillow's own writer would be most of a frame's cost. ISA-L compresses the same rows several times faster.
"""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3
_NO_FILTER = b"\0"
_COMPRESSION = 1


def encode(image: Image.Image) -> bytes:
    # Each row must begin with its filter's number, so the padding after the row above serves as that.
    rows = _NO_FILTER + image.tobytes("raw", "P", image.width + 1)
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", *image.size, _BITS, _INDEXED)),
            _chunk(b"PLTE", image.im.getpalette("RGB", "RGB")),
            _chunk(b"IDAT", isal_zlib.compress(memoryview(rows)[:-1], _COMPRESSION)),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return b"%b%b%b%b" % (len(data).to_bytes(4), kind, data, isal_zlib.crc32(kind + data).to_bytes(4))
