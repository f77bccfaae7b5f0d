"""How far one generation of a log has been read, and how to know its bytes again in another file."""

import os
from hashlib import sha256

import msgspec

from logweir.inputs.sources._file_text import SHORTEST_HOLE, WINDOW_BYTES, Text

_STAMPED_BYTES = 64 << 10
Stamp = tuple[int, bytes]
"""A rotation's time of modification and the hash of its first bytes. Renaming and compressing change neither."""


class Cursor(msgspec.Struct, eq=False):
    path: bytes
    """The name that its events carry."""
    offset: int = 0
    """Bytes whose complete frames are in the spool. For a file that is read whole, its size once it has been."""
    head: bytes = b""
    """SHA-256 of the first bytes, up to `offset`: inodes are reused, and files are rewritten in place."""
    holding: bool = False
    """Whether the last lines before `offset` are a multi-line record that is not in the spool yet."""
    last: bytes = b""
    """SHA-256 of the bytes just before `offset`, since a log's generations may all begin with one long header."""
    start: int = 0
    """Where the text begins, after a hole."""
    identity: str = ""
    serial: int | None = None
    stamp: Stamp | None = None
    """Of the rotation that holds its bytes, if its own file may be gone."""
    is_finished: bool = False
    """Whether it was read to its end, and had gone quiet, after it lost its name."""
    is_spent: bool = False
    """Whether it was read to its end as a rotation. One that a glob matches is followed on, and never finished."""

    generation: str = msgspec.field(default_factory=lambda: os.urandom(8).hex())
    marks: bytes = b""
    """CRCs of its beginning, to which later generations compare theirs."""
    differs_at: int | None = None
    """The count of frames at which its beginning was first unlike that of every other generation."""

    def fits(self, text: Text) -> bool:
        if not self.offset:
            return True
        return self.begins(text) and text.size() >= self.offset and self.last in (b"", self._last_of(text))

    def begins(self, text: Text) -> bool:
        return self.head == self._head_of(text)

    def move_to(self, offset: int, text: Text) -> None:
        before, self.offset = self.offset, offset
        if before - self.start < WINDOW_BYTES:
            self.head = self._head_of(text)
        self.last = self._last_of(text)

    def move_past(self, data: bytes, text: Text) -> bool:
        """False if the file has been truncated, so that these may be another generation's bytes."""
        if not self.offset and data.startswith(bytes(SHORTEST_HOLE)):
            return False
        moved = msgspec.structs.replace(self)
        moved.move_to(max(self.offset, self.start) + len(data), text)
        length = min(len(data), WINDOW_BYTES)
        if text.can_grow and not (self.fits(text) and text.read(length, moved.offset - length) == data[-length:]):
            return False
        self.offset, self.head, self.last = moved.offset, moved.head, moved.last
        return True

    def settle_in(self, text: Text) -> None:
        self.identity, self.serial = text.identity, text.serial()

    def _head_of(self, text: Text) -> bytes:
        return sha256(text.read(min(self.offset - self.start, WINDOW_BYTES), self.start)).digest()

    def _last_of(self, text: Text) -> bytes:
        length = min(self.offset - self.start, WINDOW_BYTES)
        return sha256(text.read(length, self.offset - length)).digest()


def stamp_of(text: Text) -> Stamp:
    return text.status().st_mtime_ns, sha256(text.read(_STAMPED_BYTES, 0)).digest()[:8]
