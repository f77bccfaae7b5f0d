"""The text of a followed file, or of its compressed rotation, read at any offset."""

import bz2
import fcntl
import lzma
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from logweir.core.errors import LogweirError
from logweir.frames.files import CHUNK_BYTES, decompressed, is_plain_text
from logweir.frames.text import SNIFFED_BYTES, is_binary

WINDOW_BYTES = 1024
_FS_IOC_GETVERSION = 0x80087601
SHORTEST_HOLE = 4


def identity_of(status: os.stat_result) -> str:
    return f"{status.st_dev}:{status.st_ino}"


class Text:
    can_grow = True

    def __init__(self, path: Path) -> None:
        self.path = path
        # Without O_NONBLOCK, a pipe that has taken the file's name would hold the reader up.
        self.file = os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0)
        self.identity = identity_of(self.status())

    def status(self) -> os.stat_result:
        return os.fstat(self.file.fileno())

    def serial(self) -> int | None:
        """Tells a file from a later one with the same inode number, on file systems that count."""
        try:
            return int.from_bytes(fcntl.ioctl(self.file, _FS_IOC_GETVERSION, bytes(8)), sys.byteorder) or None
        except OSError:
            return None

    def size(self) -> int:
        return self.status().st_size

    def read(self, size: int, offset: int) -> bytes:
        return os.pread(self.file.fileno(), size, offset)

    def is_plain(self, encoding: str | None) -> bool:
        return is_plain_text(self.file.fileno(), encoding)

    def hole(self) -> int:
        """How many NULs it begins with. A writer that does not append leaves them when its file is truncated."""
        end = 0
        while (data := self.read(CHUNK_BYTES if end else SHORTEST_HOLE, end)) and not data[0]:
            end += len(data) - len(text := data.lstrip(b"\0"))
            if text:
                break
        return end if end >= SHORTEST_HOLE else 0

    def is_copy_of(self, other: "Text") -> bool:
        """Whether the other begins with all of this, judged by both ends."""
        size = self.size()
        length = min(size, WINDOW_BYTES)
        return all(self.read(length, offset) == other.read(length, offset) for offset in (0, size - length))

    def close(self) -> None:
        self.file.close()


class Unpacked(Text):
    """Reading onwards is cheap. Reading far back starts again from the beginning."""

    can_grow = False

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.damage: str | None = None
        self._size: int | None = None
        self._head = b""
        self._rewind()
        self._head = self.read(SNIFFED_BYTES, 0)

    def size(self) -> int:
        if self._size is None:
            self._rewind()
            self._size = sum(map(len, self._pieces))
            self._rewind()
        return self._size

    def read(self, size: int, offset: int) -> bytes:
        if offset + size <= len(self._head):
            return self._head[offset : offset + size]
        if offset < self._held_from:
            self._rewind()
        while self._held_from + len(self._held) < offset + size and (piece := next(self._pieces, None)) is not None:
            self._held += piece
            if (passed := min(offset - WINDOW_BYTES - self._held_from, len(self._held))) > 0:
                del self._held[:passed]
                self._held_from += passed
        return bytes(self._held[offset - self._held_from : offset - self._held_from + size])

    def is_plain(self, encoding: str | None) -> bool:
        return not is_binary(self._head, encoding)

    def _rewind(self) -> None:
        self._held, self._held_from, self._pieces = bytearray(), 0, self._unpack()

    def _unpack(self) -> Iterator[bytes]:
        self.file.seek(0)
        try:
            if self.path.suffix in (".bz2", ".xz"):
                with bz2.BZ2File(self.file) if self.path.suffix == ".bz2" else lzma.LZMAFile(self.file) as stream:
                    yield from iter(lambda: stream.read1(CHUNK_BYTES), b"")
            else:
                yield from decompressed(self.file, str(self.path))
        except (LogweirError, EOFError, OSError, lzma.LZMAError):
            self.damage = f"{self.path} is cut short or damaged"
