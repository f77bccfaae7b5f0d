"""Joins the parts into which a container runtime cuts a long line. The frame keeps each part's own prefix."""

import re
from dataclasses import dataclass, field

from logweir.frames.lines import Cut, Framer, cut

_CRI = re.compile(rb"\d{4}-\d\d-\d\dT[\d:.]++(?:Z|[+-]\d\d:\d\d) (stdout|stderr) ([PF])(?::[^ ]*+)?(?: |\Z)").match
_DOCKER = re.compile(rb'\{"log": ?"(?>(?:[^"\\]++|\\(?!n").)*)(\\n)?", ?"stream": ?"(stdout|stderr)"').match
_DOCKER_PART_BYTES = 16_384


@dataclass
class _Line:
    is_sure: bool
    """Shippers write Docker's form without the final line feed too, so a short part may be a whole line."""
    parts: list[bytes] = field(default_factory=list)
    size: int = -1


class PartJoiner:
    """Only text that begins with a runtime's line is looked at."""

    def __init__(self, framer: Framer, limit: int) -> None:
        self._framer, self._limit = framer, limit
        self._is_container_log: bool | None = None
        self._open: dict[bytes, _Line] = {}

    @property
    def is_holding(self) -> bool:
        return any(not line.is_sure for line in self._open.values())

    def feed(self, data: bytes) -> list[bytes]:
        return self._join(self._framer.feed(data))

    def flush(self) -> list[bytes]:
        doubted = [stream for stream, line in self._open.items() if not line.is_sure]
        return [part for stream in doubted for part in self._open.pop(stream).parts]

    def finish(self) -> list[bytes]:
        return self._join(self._framer.finish()) + self.flush() + [self._close(each) for each in list(self._open)]

    def _join(self, records: list[bytes]) -> list[bytes]:
        if self._is_container_log is None and (first := next(filter(None, records), None)):
            self._is_container_log = _read(first) is not None
        if not self._is_container_log:
            return records
        joined = []
        for record in records:
            stream, goes_on = _read(record) or (b"", False)
            if not goes_on and stream not in self._open:
                joined.append(record)
                continue
            is_sure = not record.startswith(b"{") or len(record) > _DOCKER_PART_BYTES
            line = self._open.setdefault(stream, _Line(is_sure))
            if line.size <= self._limit:
                line.parts.append(record)
            line.size += 1 + (record.size if isinstance(record, Cut) else len(record))
            if not goes_on:
                joined.append(self._close(stream))
            elif line.size > self._limit:
                joined += self.flush()
        return joined

    def _close(self, stream: bytes) -> bytes:
        line = self._open.pop(stream)
        text = b"\n".join(line.parts)
        return text if line.size <= self._limit else cut(text[: self._limit + 1], line.size)


def _read(record: bytes) -> tuple[bytes, bool] | None:
    """The stream that a runtime's line belongs to, and whether the container's line goes on after it."""
    if cri := _CRI(record):
        return cri[1], cri[2] == b"P"
    docker = _DOCKER(record)
    return (docker[2], not docker[1]) if docker else None
