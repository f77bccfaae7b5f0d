"""Packs as files in a folder that only its owner can read."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from logweir.core.durable import write_durably
from logweir.core.errors import StoreError

Item = TypeVar("Item")
Result = TypeVar("Result")
_COARSEST_TIMESTAMP_SECONDS = 2
"""A second change within one tick of the file system's clock would not show."""


class Listing:
    """What `pick` makes of a folder's entries. The folder is read again only once it has changed."""

    def __init__(self, folder: Path, pick: Callable[[os.DirEntry[str]], str | None]) -> None:
        self._folder, self._pick = folder, pick
        self._last: tuple[tuple[int, int] | None, list[str]] = None, []

    def names(self) -> list[str]:
        try:
            status, (read_at, names) = self._folder.stat(), self._last
            if (version := (status.st_ino, status.st_ctime_ns)) != read_at:
                is_settled = time.time() - status.st_ctime > _COARSEST_TIMESTAMP_SECONDS
                with os.scandir(self._folder) as entries:
                    names = sorted(filter(None, map(self._pick, entries)))
                self._last = version if is_settled else None, names
        except FileNotFoundError:
            return []
        return names.copy()


class FolderPacks:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._top = Listing(root, lambda entry: entry.name if entry.is_dir() else None)

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        try:
            write_durably(self.root / name, parts)
        except OSError as error:
            raise StoreError(f"cannot write to the lake at {self.root}: {error.strerror}") from error

    def read(self, name: str, offset: int = 0, length: int | None = None) -> bytes:
        with self._explained("read"), (self.root / name).open("rb") as file:
            file.seek(offset)
            return file.read(length)

    def written_at(self, name: str) -> int:
        with self._explained("read"):
            return (self.root / name).stat().st_mtime_ns // 1000

    def delete(self, name: str) -> None:
        with self._explained("delete from"):
            (self.root / name).unlink(missing_ok=True)

    def names(self, folder: str = "") -> Iterator[str]:
        for entry in self._entries(folder):
            name = f"{folder}/{entry.name}" if folder else entry.name
            if not entry.is_dir():
                yield name
            elif name != "lost+found":
                yield from self.names(name)

    def folders(self) -> list[str]:
        with self._explained("list"):
            return self._top.names()

    def each(self, action: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        return list(map(action, items))

    def _entries(self, folder: str) -> list[os.DirEntry[str]]:
        with suppress(FileNotFoundError), self._explained("list"), os.scandir(self.root / folder) as entries:
            return list(entries)
        return []

    @contextmanager
    def _explained(self, doing: str) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            raise
        except OSError as error:
            raise StoreError(f"cannot {doing} the lake at {self.root}: {error.strerror}") from error

    def location(self, name: str) -> str:
        return str(self.root / name)
