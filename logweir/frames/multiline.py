"""Joins the lines of one record, such as a stack trace, into one frame."""

import re

from logweir.config.source import Multiline
from logweir.frames.lines import Cut, Framer

# A pattern sees only this much of a line, which bounds what a slow one can cost.
MATCHED_BYTES = 1024


class Joiner:
    """Wraps a framer. With no rule, it passes that framer's records on as they are."""

    def __init__(self, framer: Framer, rule: Multiline | None, limit: int) -> None:
        self._framer = framer
        self._rule = rule
        self._limit = limit
        self._match = re.compile((rule.start or rule.continues or "").encode() if rule else b"").match
        self._lines: list[bytes] = []
        self._size = 0

    @property
    def is_holding(self) -> bool:
        return bool(self._lines)

    @property
    def held(self) -> int:
        return self._size

    def feed(self, data: bytes) -> list[bytes]:
        return self.join(self._framer.feed(data))

    def finish(self) -> list[bytes]:
        return self.join(self._framer.finish()) + self.flush()

    def flush(self) -> list[bytes]:
        """The record that is being held, without the blank lines that followed it."""
        lines, self._lines, self._size = self._lines, [], 0
        while lines and type(lines[-1]) is not Cut and not lines[-1].strip():
            lines.pop()
        return [b"\n".join(lines)] if len(lines) > 1 else lines

    def join(self, lines: list[bytes]) -> list[bytes]:
        if self._rule is None:
            return lines
        records: list[bytes] = []
        match_starts, most_lines = bool(self._rule.start), self._rule.max_lines
        for line in lines:
            blank = not line.strip()
            starts = not blank and bool(self._match(line, 0, MATCHED_BYTES)) == match_starts
            if starts or len(self._lines) == most_lines or self._size + len(line) > self._limit:
                records += self.flush()
            if self._lines or not blank or type(line) is Cut:
                self._lines.append(line)
                self._size += len(line) + 1
        return records
