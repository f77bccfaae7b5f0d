"""Splits a byte stream into lines and octet-counted frames. The result never depends on how the bytes were chunked."""

import re
from codecs import BOM_UTF8
from typing import Protocol

_COUNT = re.compile(rb"([1-9]\d{0,8}) (?=<)")
# A file's line may well begin "200 <html>", so there a count must be followed by a syslog priority.
_COUNT_IN_FILE = re.compile(rb"([1-9]\d{0,8}) (?=<\d{1,3}>)")
_COUNT_ON_A_LATER_LINE = re.compile(rb"\n[1-9]\d{0,8} <")
_BETWEEN_FRAMES = re.compile(rb"(?<=\n)|\r?\n|(?:[1-9]\d{0,8} )?<\d")
_BYTES_TO_TELL = 12
_LINE_END = re.compile(rb"\n")
_SYSLOG_END = re.compile(rb"[\n\0]")
# No limit allows a longer frame, so a larger number may not be a count, and a line feed ends its frame too.
_LARGEST_SURE_COUNT = 64 << 20
# Room for a count, a byte order mark and a line ending.
_SLACK = 16
# An unfinished frame longer than this is set aside, so that a slow sender does not have it searched again and again.
_LONGEST_RESCANNED = 4096


class Framer(Protocol):
    def feed(self, data: bytes) -> list[bytes]:
        """The records that these bytes complete."""

    def finish(self) -> list[bytes]:
        """What is left once the stream has ended."""


class Cut(bytes):
    """The start of a record that was longer than the limit."""

    size: int


class HeaderRow(bytes):
    """The row that names a table's columns, after a `#` so that it sorts with the other header lines."""

    @classmethod
    def of(cls, row: bytes) -> "HeaderRow":
        return cls(b"#" + row)


def cut(start: bytes, size: int) -> Cut:
    record = Cut(start)
    record.size = size
    return record


class Unfinished:
    """A record that arrives in pieces. Past the limit, its bytes are only counted."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._start = bytearray()
        self._end = b""
        self.size = 0

    def add(self, piece: bytes) -> None:
        self._start += piece[: self._limit + _SLACK - len(self._start)]
        self._end = (self._end + piece[-2:])[-2:]
        self.size += len(piece)

    @property
    def whole(self) -> bytes | None:
        return bytes(self._start) if len(self._start) == self.size else None

    def record(self) -> bytes:
        """Without its line ending or byte order mark."""
        if (whole := self.whole) is not None:
            return _bounded(_trim(whole.removesuffix(b"\n")), self._limit)
        start = bytes(self._start).removeprefix(BOM_UTF8)
        wrapping = len(self._start) - len(start) + 2 - len(self._end.removesuffix(b"\n").removesuffix(b"\r"))
        return cut(start[: self._limit + 1], self.size - wrapping)

    def lines(self) -> list[bytes]:
        """For text that turned out not to be one record."""
        whole = self.whole
        return [self.record()] if whole is None else _as_lines(whole, self._limit)


class LineFramer:
    def __init__(self, limit: int, *, counted: bool = True, in_file: bool = False, keeps_cr: bool = False) -> None:
        self._limit = limit
        self._keeps_cr = keeps_cr
        self._count = (_COUNT_IN_FILE if in_file else _COUNT) if counted else None
        self._nul_ends_syslog = counted and not in_file
        # A file may have been edited since it was counted. Only a short frame can be looked at twice.
        self._largest_doubted = min(limit, _LONGEST_RESCANNED) - _BYTES_TO_TELL if in_file else 0
        self._pending = b""
        # A long frame in the making: its bytes, its count as written, how many are still due, and what else ends it.
        self._long: Unfinished | None = None
        self._long_count = b""
        self._long_due: int | None = None
        self._long_end: re.Pattern[bytes] | None = None

    @property
    def held(self) -> int:
        """The bytes of the unfinished frame."""
        return min(self._long.size, self._limit) if self._long else len(self._pending)

    def feed(self, data: bytes) -> list[bytes]:
        first: list[bytes] = []
        if self._long is not None:
            data = self._continue_long(self._long, data, first)
        data = self._pending + data
        records = data.split(b"\n")
        if self._needs_walking(data, records):
            records = []
            self._pending = data[self._walk(data, records) :]
        else:
            self._pending = records.pop()
            if (b"\r" in data or b"\xef" in data) and not self._keeps_cr:
                records = list(map(_trim, records))
        if len(data) > self._limit and max(map(len, records), default=0) > self._limit:
            records = [_bounded(record, self._limit) for record in records]
        if len(self._pending) > min(self._limit, _LONGEST_RESCANNED) + _SLACK:
            self._begin_long()
        return first + records if first else records

    def finish(self) -> list[bytes]:
        long, pending = self._long, self._pending
        self._long, self._pending = None, b""
        if long is not None:
            if (whole := long.whole) is None:
                return [long.record()]
            pending = self._long_count + whole
        records: list[bytes] = []
        unfinished = pending[self._walk(pending, records, at_end=True) :] if long is None else pending
        # A count that promised more than came may not have been a count, so the text is kept as lines.
        return [_bounded(record, self._limit) for record in records] + _as_lines(unfinished, self._limit)

    def _needs_walking(self, data: bytes, lines: list[bytes]) -> bool:
        """Whether anything other than a line feed may end a frame here."""
        if self._count is None or b"<" not in data:
            return False
        if self._nul_ends_syslog and b"\0" in data:
            return True
        may_start_with_digit = min(filter(None, lines)) < b":"
        return may_start_with_digit and bool(self._count.match(data) or _COUNT_ON_A_LATER_LINE.search(data))

    def _walk(self, data: bytes, records: list[bytes], *, at_end: bool = False) -> int:
        """Takes frames one at a time. Returns where the unfinished one starts."""
        start = 0
        while True:
            body, due, ending = self._shape(data, start, at_end=at_end)
            end, after = _find_end(data, body, due, ending)
            if after is None:
                return start
            records.append(_trim(data[body:end].removesuffix(b"\n")))
            start = after

    def _shape(
        self, data: bytes, start: int, *, at_end: bool = False
    ) -> tuple[int, int | None, re.Pattern[bytes] | None]:
        """Where the frame's own bytes begin, how many it has if it is counted, and what else ends it.

        With neither, it cannot be told yet.
        """
        if self._count is not None and (count := self._count.match(data, start)):
            size = int(count[1])
            if size <= self._largest_doubted and not _BETWEEN_FRAMES.match(data, count.end() + size):
                following = len(data) - count.end() - size
                if following < _BYTES_TO_TELL and not at_end:
                    return count.end(), None, None
                if following:
                    return count.end(), None, _LINE_END
            return count.end(), size, _LINE_END if size > _LARGEST_SURE_COUNT else None
        return start, None, _SYSLOG_END if self._nul_ends_syslog and data.startswith(b"<", start) else _LINE_END

    def _begin_long(self) -> None:
        pending, self._pending, self._long = self._pending, b"", Unfinished(self._limit)
        body, self._long_due, self._long_end = self._shape(pending, 0)
        self._long_count = pending[:body]
        self._continue_long(self._long, pending[body:], [])

    def _continue_long(self, long: Unfinished, data: bytes, records: list[bytes]) -> bytes:
        """Returns what follows the long frame."""
        end, after = _find_end(data, 0, self._long_due, self._long_end)
        long.add(data[:end])
        if after is None:
            self._long_due = self._long_due and self._long_due - end
            return b""
        whole = long.whole if self._keeps_cr else None
        records.append(long.record() if whole is None else _bounded(whole, self._limit))
        self._long = None
        return data[after:]


def _find_end(data: bytes, start: int, due: int | None, ending: re.Pattern[bytes] | None) -> tuple[int, int | None]:
    """Where the frame ends, and where the next begins; None if it goes on beyond this data."""
    stop = len(data) if due is None else start + due
    if ending is not None and (found := ending.search(data, start, stop)):
        return found.span()
    return (stop, stop) if due is not None and stop <= len(data) else (len(data), None)


def _as_lines(text: bytes, limit: int) -> list[bytes]:
    return [_bounded(_trim(line), limit) for line in text.split(b"\n")] if text else []


def _trim(record: bytes) -> bytes:
    return record.removesuffix(b"\r").removeprefix(BOM_UTF8)


def _bounded(record: bytes, limit: int) -> bytes:
    return record if len(record) <= limit else cut(record[: limit + 1], len(record))
