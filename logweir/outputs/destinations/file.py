"""Lines in files under a folder: one file for each connector and hour. Exactly once."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

from logweir.core import clock
from logweir.core.durable import make_folder, sync_folder, write_durably
from logweir.core.errors import RemoteError
from logweir.core.settings import LocalPath, Size
from logweir.outputs.contract import DestinationConfig, Send, Shipment
from logweir.outputs.destinations._lines import as_lines, suffix

_BLOCK = 1 << 16


class _Position(msgspec.Struct):
    """Where a shipment was to go. It is on disk before the shipment is written."""

    key: str
    inode: int
    offset: int
    skipped: int
    """How many of the shipment's bytes an earlier try had written elsewhere."""
    format: int = 1


class Config(DestinationConfig):
    path: LocalPath
    """The folder. Give each destination its own."""
    batch_size: Size = Size(32 << 20)
    """The most bytes of events in one write."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        yield self._append

    def _append(self, shipment: Shipment) -> None:
        data = as_lines(shipment.bodies, self.format)
        marker = self.path / f".{shipment.stream}.{shipment.purpose}"
        path = self.path / f"{shipment.stream}-{clock.iso(clock.now())[:13]}.{suffix(self.format)}"
        make_folder(self.path)
        skipped = self._written_before(marker, shipment.key, data)
        if skipped == len(data):
            return
        # Appending leaves no hole if the user truncates the file meanwhile.
        with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600), "r+b") as file:
            offset = _cut_unfinished_line(file)
            position = _Position(shipment.key, os.fstat(file.fileno()).st_ino, offset, skipped)
            write_durably(marker, [msgspec.json.encode(position)])
            file.write(memoryview(data)[skipped:])
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "linux":  # an archive should not crowd the ledger and the lake out of the page cache
                os.posix_fadvise(file.fileno(), offset, 0, os.POSIX_FADV_DONTNEED)
            status = os.fstat(file.fileno())
        if not status.st_nlink or status.st_size < offset + len(data) - skipped:
            raise RemoteError(f"{path} was deleted or truncated while it was written")
        if not offset:
            sync_folder(self.path)

    def _written_before(self, marker: Path, key: str, data: bytes) -> int:
        """How many bytes of whole lines an interrupted try left, even in a file that has since been renamed."""
        try:
            last = msgspec.json.decode(marker.read_bytes(), type=_Position)
        except (FileNotFoundError, msgspec.DecodeError):
            return 0
        if last.key != key:
            return 0
        for entry in list(os.scandir(self.path)):
            with suppress(FileNotFoundError):
                if entry.is_file() and entry.stat().st_ino == last.inode:
                    with Path(entry).open("r+b") as file:
                        return last.skipped + _keep_whole_lines(file, last.offset, data[last.skipped :])
        return last.skipped


def _keep_whole_lines(file: BinaryIO, offset: int, data: bytes) -> int:
    """How much of `data` stands at `offset`. The inode may be another file's by now, so all is compared."""
    file.seek(offset)
    found = file.read(len(data))
    same = len(found) if data.startswith(found) else next(at for at, byte in enumerate(found) if byte != data[at])
    whole = data.rfind(b"\n", 0, same) + 1
    if whole < same == len(found):
        file.truncate(offset + whole)
    os.fsync(file.fileno())
    return whole


def _cut_unfinished_line(file: BinaryIO) -> int:
    """What a full disk or a crash left of a line must not spoil the next one. Returns the file's size."""
    size = end = file.seek(0, os.SEEK_END)
    while end:
        start = max(end - _BLOCK, 0)
        end = start + os.pread(file.fileno(), end - start, start).rfind(b"\n") + 1
        if end > start:
            break
    if end < size and os.fstat(file.fileno()).st_size == size:
        file.truncate(end)
    return os.fstat(file.fileno()).st_size
