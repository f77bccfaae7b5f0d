"""Keeps the set of followed files in step with a source's globs."""

import asyncio
import glob
import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

from logweir.config.source import Multiline
from logweir.core.errors import LogweirError
from logweir.inputs.reader.inlet import Inlet, durable
from logweir.inputs.reader.intake import Receipt
from logweir.inputs.sources._file_tail import Cursor, Tail
from logweir.storage.cursors import SourceCursors

POLL_SECONDS = 0.05
SCAN_SECONDS = 0.5
# A program goes on writing to a rotated file until it reopens its log.
ROTATED_SECONDS = 10
_CHUNKS_A_TURN = 32
_HAS_RUN = "has run"


def _identity(status: os.stat_result) -> str:
    return f"{status.st_dev}:{status.st_ino}"


class Watcher:
    def __init__(self, inlet: Inlet, patterns: list[Path], multiline: Multiline | None, *, from_end: bool) -> None:
        self._inlet = inlet
        self._patterns, self._multiline, self._from_end = patterns, multiline, from_end
        self._store = SourceCursors(inlet.config.data_dir, inlet.name)
        self._tails: dict[str, Tail] = {}
        self._matched: set[str] = set()
        self._unsaved: dict[str, Cursor | None] = {}
        self._receipts: list[Receipt] = []
        self._problems: dict[Path, str] = {}

    async def run(self) -> None:
        try:
            await self._resume()
            self._inlet.ready()
            scanned_at = time.monotonic()
            while True:
                busy = [await self._turn(name, tail) for name, tail in list(self._tails.items())]
                await self._save()
                self._inlet.error = next(iter(self._problems.values()), None)
                if not await self._inlet.pause(0 if any(busy) else POLL_SECONDS * (1 + len(self._tails) / 100)):
                    return
                if time.monotonic() - scanned_at >= SCAN_SECONDS:
                    self._follow(await asyncio.to_thread(self._scan))
                    scanned_at = time.monotonic()
        finally:
            for tail in self._tails.values():
                tail.file.close()

    async def _resume(self) -> None:
        saved = self._store.load()
        first_run = saved.pop(_HAS_RUN, None) is None
        for name, packed in saved.items():
            self._unsaved[name] = None
            self._adopt(msgspec.msgpack.decode(packed, type=Cursor), name)
        self._follow(self._scan())
        if first_run and self._from_end:
            for name, tail in self._tails.items():
                tail.skip_to(os.fstat(tail.file.fileno()).st_size)
                self._unsaved[name] = tail.cursor
        await self._save()
        self._store.save({_HAS_RUN: b""})

    def _scan(self) -> dict[str, Path]:
        found = {}
        for pattern in self._patterns:
            for path in map(Path, sorted(glob.glob(str(pattern), recursive=True))):  # noqa: PTH207
                with suppress(OSError):
                    if stat.S_ISREG((status := path.stat()).st_mode):
                        found[_identity(status)] = path
        return found

    def _follow(self, found: dict[str, Path]) -> None:
        self._matched = set(found)
        self._problems = {path: problem for path, problem in self._problems.items() if path in found.values()}
        for name, path in found.items():
            if name not in self._tails:
                try:
                    self._add(path.open("rb"), Cursor(bytes(path)))
                    self._problems.pop(path, None)
                except OSError as error:
                    self._problems[path] = f"cannot read {path}: {error.strerror}"

    def _add(self, file: BinaryIO, cursor: Cursor) -> None:
        name = _identity(os.fstat(file.fileno()))
        if name in self._tails:
            file.close()
        else:
            self._tails[name] = Tail(self._inlet.origin, file, cursor, self._multiline)
            self._unsaved[name] = cursor

    def _adopt(self, cursor: Cursor, name: str | None) -> bool:
        """Goes on from a cursor in whichever file now holds its bytes: the same one, renamed or not, or a copy."""
        for path in _likely_places(Path(os.fsdecode(cursor.path)), name):
            with suppress(OSError):
                file = path.open("rb")
                identity = _identity(os.fstat(file.fileno()))
                if identity not in self._tails and (cursor.offset or identity == name) and cursor.fits(file.fileno()):
                    self._add(file, cursor)
                    return True
                file.close()
        return False

    async def _turn(self, name: str, tail: Tail) -> bool:
        """Returns whether there was anything to read."""
        if tail.was_rewritten():
            # With copy and truncate, the lines that had not been read yet are in the copy.
            if not self._adopt(msgspec.structs.replace(tail.cursor), None):
                self._receipts += await self._inlet.send(await tail.finish())
            tail.restart(0)
            self._unsaved[name] = tail.cursor
        if tail.has_more():
            self._unsaved[name] = tail.cursor
            try:
                async for runs in tail.read(_CHUNKS_A_TURN):
                    self._receipts += await self._inlet.send(runs)
                self._problems.pop(tail.path, None)
            except LogweirError as error:
                self._problems[tail.path] = str(error)
            return True
        if runs := tail.overdue():
            self._receipts += await self._inlet.send(runs)
            self._unsaved[name] = tail.cursor
        if name not in self._matched and time.monotonic() - tail.grew_at > ROTATED_SECONDS:
            self._receipts += await self._inlet.send(await tail.finish())
            self._tails.pop(name).file.close()
            self._unsaved[name] = None
        elif name in self._matched:
            tail.grew_at = time.monotonic()
        return False

    async def _save(self) -> None:
        """A cursor moves only after its frames are durable."""
        await durable(self._receipts)
        self._receipts = []
        if self._unsaved:
            changes = {name: cursor and msgspec.msgpack.encode(cursor) for name, cursor in self._unsaved.items()}
            await asyncio.to_thread(self._store.save, changes)  # type: ignore[arg-type]
            self._unsaved = {}


def _likely_places(path: Path, name: str | None) -> Iterator[Path]:
    """The path itself, then the files beside it that have this identity or a name made from its name."""
    yield path
    with suppress(OSError):
        for entry in sorted(os.scandir(path.parent), key=lambda each: each.name):
            if entry.is_file() and (entry.name.startswith(path.stem) or _identity(entry.stat()) == name):
                yield Path(entry.path)
