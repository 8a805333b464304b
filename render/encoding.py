"""A palette picture becomes a PNG file.

Pillow's own writer would be most of a frame's cost. ISA-L compresses the same rows several times faster.
"""

import struct
from typing import cast

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3
_COMPRESSION = 1


class Sheet:
    """A copy of a picture to stamp on. Its pixels lie in memory as a PNG has them, ready to compress."""

    def __init__(self, background: Image.Image) -> None:
        # Each row begins with its filter's number, and 0 is no filter. Pillow takes that for padding.
        stride = background.width + 1
        self._rows = memoryview(bytearray(stride * background.height + 1))
        self._palette: bytes = background.im.getpalette("RGB", "RGB")
        pixels = cast(bytearray, self._rows[1:])  # any buffer will do
        self.canvas = Image.frombuffer("P", background.size, pixels, "raw", "P", stride, 1)
        self.canvas.im.paste(background.im, (0, 0, *background.size))

    def png(self) -> bytes:
        return b"".join(
            (
                _SIGNATURE,
                _chunk(b"IHDR", struct.pack(">IIBB3x", *self.canvas.size, _BITS, _INDEXED)),
                _chunk(b"PLTE", self._palette),
                _chunk(b"IDAT", isal_zlib.compress(self._rows[:-1], _COMPRESSION)),
                _chunk(b"IEND", b""),
            )
        )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return b"%b%b%b%b" % (len(data).to_bytes(4), kind, data, isal_zlib.crc32(kind + data).to_bytes(4))
