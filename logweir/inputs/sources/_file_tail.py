"""One followed file."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Iterator
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

import msgspec

from logweir.config.source import Multiline
from logweir.frames.batch import Run
from logweir.frames.files import CHUNK_BYTES, is_plain_text, text_chunks
from logweir.frames.framing import TextFramer
from logweir.frames.origin import Origin

HEAD_BYTES = 1024


class Cursor(msgspec.Struct):
    path: bytes
    offset: int = 0
    """Bytes whose complete frames are in the spool. For a compressed file, its size once it has been read."""
    head: bytes = b""
    """SHA-256 of the file's first bytes, up to `offset`: inodes are reused, and files are rewritten in place."""
    holding: bool = False
    """Whether the last lines before `offset` are a multi-line record that is not in the spool yet."""

    def fits(self, descriptor: int) -> bool:
        return os.fstat(descriptor).st_size >= self.offset and (
            not self.offset or self.head == self.head_of(descriptor)
        )

    def head_of(self, descriptor: int) -> bytes:
        return sha256(os.pread(descriptor, min(self.offset, HEAD_BYTES), 0)).digest()


class Tail:
    """Framing, repeat numbers and headers depend on all that came before, so a resumed file is first read again up
    to its cursor, in silence. That happens only once it has more to give."""

    def __init__(self, origin: Origin, file: BinaryIO, cursor: Cursor, multiline: Multiline | None = None) -> None:
        self.file = file
        self.cursor = cursor
        self.grew_at = time.monotonic()
        self._origin = origin
        self._multiline = multiline
        self._read_at = self.grew_at
        self._checked: tuple[int, int] | None = None
        self._failed_at_size: int | None = None
        self.restart(cursor.offset)

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.cursor.path))

    def restart(self, offset: int) -> None:
        self.cursor.offset = offset
        self.cursor.holding &= offset > 0
        self._delivery = self._origin.delivery(str(self.path), is_file=True)
        self._framer = TextFramer(self._delivery, self._multiline)
        self._framed = 0

    def was_rewritten(self) -> bool:
        status = os.fstat(self.file.fileno())
        seen, self._checked = self._checked, (status.st_size, status.st_mtime_ns)
        return seen != self._checked and not self.cursor.fits(self.file.fileno())

    def has_more(self) -> bool:
        if self.cursor.holding and self._framed < self.cursor.offset:
            return True
        return self.cursor.offset < os.fstat(self.file.fileno()).st_size != self._failed_at_size

    async def read(self, most_chunks: int) -> AsyncIterator[list[Run]]:
        """Moves the cursor as it goes; the caller saves it once the runs are durable."""
        descriptor = self.file.fileno()
        self._read_at = self.grew_at = time.monotonic()
        if not is_plain_text(descriptor, self._origin.source.encoding):
            for runs in self._read_whole():
                yield runs
                await asyncio.sleep(0)
            return
        if not await self._rebuild(most_chunks * 8):
            return
        for _ in range(most_chunks):
            data = os.pread(descriptor, CHUNK_BYTES, self._framed)
            if not data or not self.cursor.fits(descriptor):
                return
            self._framed += len(data)
            self.skip_to(self._framed)
            runs = self._runs(self._framer.feed(data))
            self.cursor.holding = self._framer.is_holding
            yield runs
            self._read_at = time.monotonic()

    def overdue(self) -> list[Run]:
        """The last multi-line record, once nothing has followed it in time."""
        if not self.cursor.holding or time.monotonic() - self._read_at < self._framer.patience:
            return []
        self.cursor.holding = False
        return self._runs(self._framer.flush())

    def skip_to(self, offset: int) -> None:
        before, self.cursor.offset = self.cursor.offset, offset
        if before < HEAD_BYTES:
            self.cursor.head = self.cursor.head_of(self.file.fileno())

    async def finish(self) -> list[Run]:
        """The unfinished last line, once nothing more will be written."""
        descriptor, offset = self.file.fileno(), self.cursor.offset
        if self._framed < offset:
            # Even a file that ends in a line feed may end within a record.
            all_sent = not is_plain_text(descriptor, self._origin.source.encoding)
            if all_sent or not self.cursor.fits(descriptor) or not await self._rebuild(offset):
                return []
        return self._runs(self._framer.finish())

    async def _rebuild(self, most_chunks: int) -> bool:
        for _ in range(most_chunks):
            data = os.pread(self.file.fileno(), min(CHUNK_BYTES, self.cursor.offset - self._framed), self._framed)
            if not data:
                break
            self._framed += len(data)
            self._runs(self._framer.feed(data))
            if self._framed == self.cursor.offset:
                if not self.cursor.holding:
                    self._runs(self._framer.flush())
                self.cursor.holding = self._framer.is_holding
            await asyncio.sleep(0)
        return self._framed == self.cursor.offset

    def _read_whole(self) -> Iterator[list[Run]]:
        """An archive cannot be resumed. One that is still being written fails, and is read again when it grows."""
        self._failed_at_size = size = os.fstat(self.file.fileno()).st_size
        self.restart(0)
        self.file.seek(0)
        for chunk in text_chunks(self.file, str(self.path), self._origin.source.encoding):
            yield self._runs(self._framer.feed(chunk))
        yield self._runs(self._framer.finish())
        self.skip_to(size)

    def _runs(self, records: list[bytes]) -> list[Run]:
        return self._delivery.runs(records, modified_at=os.fstat(self.file.fileno()).st_mtime_ns // 1000)
