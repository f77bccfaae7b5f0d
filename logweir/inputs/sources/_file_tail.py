"""Reads one generation of a log from the file that holds it."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from logweir.config.source import Multiline
from logweir.frames.batch import Run
from logweir.frames.files import CHUNK_BYTES, text_chunks
from logweir.frames.framing import TextFramer
from logweir.frames.origin import Origin
from logweir.frames.text import is_wide
from logweir.inputs.sources._file_beginnings import OtherMarks, told_apart
from logweir.inputs.sources._file_cursor import Cursor
from logweir.inputs.sources._file_seams import Seam
from logweir.inputs.sources._file_text import Text


class Tail:
    """Framing, repeat numbers and headers depend on all that came before, so a resumed file is first read again up
    to its cursor, in silence. That happens only once it has more to give."""

    def __init__(
        self,
        origin: Origin,
        text: Text,
        cursor: Cursor,
        multiline: Multiline | None,
        others: OtherMarks | None,
        seam: Seam | None,
    ) -> None:
        self.text, self.cursor = text, cursor
        self.grew_at = time.monotonic()
        self.is_closed = False
        self.largest = text.size()
        """The size that the file was seen to reach."""
        self._origin, self._multiline, self._others = origin, multiline, others
        self._seam = seam
        self._read_at = self.grew_at
        self._checked: tuple[int, int] | None = None
        self._failed_at_size: int | None = None
        self._lacks_marks = bool(others and cursor.offset and not cursor.last)  # as in format 1
        self._restart()

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.cursor.path))

    def close(self) -> None:
        self.is_closed = True
        self.text.close()

    def was_rewritten(self) -> bool:
        status = self.text.status()
        if not self.text.can_grow or self._checked == (seen := (status.st_size, status.st_mtime_ns)):
            return False
        if not self.cursor.fits(self.text):
            return True
        self._checked, self.largest = seen, max(self.largest, status.st_size)
        return False

    def has_been_quiet(self, seconds: float) -> bool:
        return not self.text.can_grow or time.monotonic() - self.grew_at > seconds

    def has_more(self) -> bool:
        if (self.cursor.holding or self._lacks_marks) and self._framed < self.cursor.offset:
            return True
        return self.cursor.offset < self.text.size() != self._failed_at_size

    async def read(self, most_chunks: int) -> AsyncIterator[list[Run]]:
        """Moves the cursor as it goes; the caller saves it once the runs are durable."""
        cursor, text = self.cursor, self.text
        self._read_at = self.grew_at = time.monotonic()
        if not text.is_plain(self._origin.source.encoding):
            had_marks, self._lacks_marks = not self._lacks_marks, False
            for runs in self._read_whole() if had_marks else ():
                yield runs
                await asyncio.sleep(0)
            return
        if not (cursor.offset or await self.pass_hole()) or not await self._rebuild(most_chunks * 8):
            return
        for _ in range(most_chunks):
            data = b"" if self.is_closed else text.read(CHUNK_BYTES, self._framed)
            if not data or not cursor.move_past(data, text):
                return
            self._framed += len(data)
            runs = self._runs(self._framer.feed(data))
            cursor.holding, cursor.is_finished, cursor.is_spent = self._framer.is_holding, False, False
            yield runs
            self._read_at = time.monotonic()

    async def pass_hole(self) -> bool:
        """Returns whether any text follows it."""
        size = self.text.size()
        start = await asyncio.to_thread(self.text.hole) if self.text.read(1, 0) == b"\0" else 0
        if start >= size:
            self._failed_at_size = size
            return False
        self._framed = self.cursor.start = start - start % 2 * is_wide(self._origin.source.encoding)
        return True

    def overdue(self) -> list[Run]:
        """The last multi-line record, once nothing has followed it in time."""
        if not self.cursor.holding or time.monotonic() - self._read_at < self._framer.patience:
            return []
        self.cursor.holding = False
        return self._runs(self._framer.flush())

    async def finish(self) -> list[Run]:
        """The unfinished last line, once nothing more is expected."""
        cursor = self.cursor
        # Even a file that ends in a line feed may end within a record.
        can_rebuild = self._framed < cursor.offset and self.text.is_plain(self._origin.source.encoding)
        if can_rebuild and not self.was_rewritten():
            await self._rebuild(cursor.offset)
        runs = self._runs(self._framer.finish()) if self._framed == cursor.offset else []
        cursor.holding, cursor.is_finished = False, True
        self._restart()
        return runs

    def _restart(self) -> None:
        self._delivery = self._origin.delivery(str(self.path), is_file=True)
        self._framer = TextFramer(self._delivery, self._multiline)
        self._framed = self.cursor.start

    async def _rebuild(self, most_chunks: int) -> bool:
        cursor = self.cursor
        for _ in range(most_chunks):
            data = self.text.read(min(CHUNK_BYTES, max(cursor.offset - self._framed, 0)), self._framed)
            if not data:
                break
            self._framed += len(data)
            self._runs(self._framer.feed(data), are_new=False)
            if self._framed == cursor.offset:
                if not cursor.holding:
                    self._runs(self._framer.flush(), are_new=False)
                cursor.holding = self._framer.is_holding
                if self._lacks_marks and not self.was_rewritten():
                    cursor.move_to(cursor.offset, self.text)
                self._lacks_marks = False
            await asyncio.sleep(0)
        return self._framed >= cursor.offset

    def _read_whole(self) -> Iterator[list[Run]]:
        """An archive cannot be resumed. One that is still being written fails, and is read again when it grows."""
        self._failed_at_size = size = self.text.size()
        self.cursor.offset = self.cursor.start = 0
        self._others = self._seam = None
        self._restart()
        self.text.file.seek(0)
        for chunk in text_chunks(self.text.file, str(self.path), self._origin.source.encoding):
            yield self._runs(self._framer.feed(chunk))
            if self.is_closed:
                return
        yield self._runs(self._framer.finish())
        if not self.is_closed:
            self.cursor.move_to(size, self.text)

    def _runs(self, records: list[bytes], *, are_new: bool = True) -> list[Run]:
        runs = self._delivery.runs(records, modified_at=self.text.status().st_mtime_ns // 1000)
        if self._seam and are_new:
            for run in runs:
                self._seam.carry(run, bytes_left=self.largest - self._framed)
        if self._others is None:
            return runs
        return [part for run in runs for part in told_apart(run, self.cursor, self._others)]
