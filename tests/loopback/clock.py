"""A clock that a test can move, shared with its bots through a small file."""

import mmap
import struct
from datetime import UTC, datetime, timedelta
from pathlib import Path

_OFFSET = struct.Struct("d")


class SharedClock:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.exists():
            path.write_bytes(_OFFSET.pack(0))
        with path.open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), _OFFSET.size)

    def __call__(self) -> datetime:
        return datetime.now(UTC) + timedelta(seconds=_OFFSET.unpack_from(self._memory)[0])

    def set(self, moment: datetime) -> None:
        # One copy: `pack_into` would first write zeros, which a bot might read.
        self._memory[:] = _OFFSET.pack((moment - datetime.now(UTC)).total_seconds())

    def jump(self, **span: float) -> None:
        self.set(self() + timedelta(**span))
