"""Finds the files that a source's globs match, and the rotations beside them."""

import glob
import os
import re
import stat
import time
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from logweir.inputs.sources._file_text import Text, Unpacked, identity_of

RELISTED_SECONDS = 10
# A folder that changed this lately may change again with the same time of modification.
CLOCK_TICK_SECONDS = 2
_COMPRESSED = (".gz", ".zst", ".bz2", ".xz")
_DATE = r"(?:\d{8}|\d{4}[-_.]\d\d[-_.]\d\d)(?>(?:[-_.T:]?\d)*)"
# `app-2.log` is left out: it is as likely to be another program's log as a rotation of `app.log`.
_ROTATED = [
    re.compile(rf"(.+?)(?:[-_.]{_DATE}|[-.]\d++|\.old)()", re.DOTALL).fullmatch,
    re.compile(rf"(.+?)(?:[-_.]{_DATE}|\.\d++)(\.[A-Za-z]\w*+)", re.DOTALL).fullmatch,
]
_DATES = re.compile(_DATE)
_NUMBER = re.compile(r"[-.](\d{1,5})(?:\.[A-Za-z]\w*)*$").search


class MovedError(Exception):
    """A name no longer stands for the file that was listed under it."""


class Entry(NamedTuple):
    path: Path
    identity: str
    size: int
    modified: int

    @classmethod
    def of(cls, path: Path, status: os.stat_result) -> "Entry":
        return cls(path, identity_of(status), status.st_size, status.st_mtime_ns)

    @property
    def is_compressed(self) -> bool:
        return self.path.suffix in _COMPRESSED

    def open(self, *, unpacked: bool = False) -> Text:
        try:
            text = Unpacked(self.path) if unpacked and self.is_compressed else Text(self.path)
        except FileNotFoundError:
            raise MovedError from None
        if text.identity != self.identity:
            text.close()
            raise MovedError
        return text


@dataclass
class Survey:
    matched: dict[Path, Entry] = field(default_factory=dict)
    """By the path with its links resolved, which is where rotation happens. A log's rotations are left out."""
    by_identity: dict[str, Entry] = field(default_factory=dict)
    """All that the globs match."""
    rotations: dict[Path, list[Entry] | None] = field(default_factory=dict)
    """Oldest first. None if they were being renamed just then."""


class Listings:
    """A folder is listed again when its names change, and now and then for a rotation that is still written to."""

    def __init__(self) -> None:
        self._kept: dict[Path, tuple[object, dict[Path, list[Entry] | None]]] = {}
        self._forgotten_at = 0.0

    def forget(self) -> None:
        self._kept, self._forgotten_at = {}, time.monotonic()

    def of(self, folder: Path, names: set[str]) -> dict[Path, list[Entry] | None]:
        if time.monotonic() - self._forgotten_at > RELISTED_SECONDS:
            self.forget()
        changed_at = 0.0
        with suppress(OSError):
            changed_at = folder.stat().st_mtime
        if (kept := self._kept.get(folder)) and kept[0] == (changed_at, names):
            return kept[1]
        is_recent = abs(time.time() - changed_at) < CLOCK_TICK_SECONDS
        listed, again = _rotations_in(folder, names), _rotations_in(folder, names)
        steady = {name for name in names if [each[:2] for each in listed[name]] == [each[:2] for each in again[name]]}
        rotations = {folder / name: again[name] if name in steady else None for name in names}
        self._kept[folder] = (None if is_recent else (changed_at, names), rotations)
        return rotations


@lru_cache(maxsize=65_536)
def rotated_from(name: str) -> frozenset[str]:
    """The names of which this may be a rotation."""
    stem, _, suffix = name.rpartition(".")
    plain = stem if f".{suffix}" in _COMPRESSED else name
    return frozenset({plain, *(found[1] + found[2] for form in _ROTATED if (found := form(plain)))} - {name, "", "."})


def series_of(path: Path) -> str | None:
    """What the logs have in common whose paths differ only by a date."""
    pattern, dates = _DATES.subn("\0", str(path))
    return pattern if dates else None


def originals_of(path: Path) -> list[Path]:
    return [path.with_name(name) for name in rotated_from(path.name)]


def survey(patterns: list[Path], known: Collection[Path], listings: Listings) -> Survey:
    found, resolved = Survey(), cache(Path.resolve)
    for pattern in patterns:
        for path in map(Path, sorted(glob.glob(str(pattern), recursive=True))):  # noqa: PTH207
            with suppress(OSError, RuntimeError):
                is_link = stat.S_ISLNK((status := path.lstat()).st_mode)
                if stat.S_ISREG((status := path.stat() if is_link else status).st_mode):
                    real = path.resolve() if is_link else resolved(path.parent) / path.name
                    entry = found.by_identity.setdefault(identity_of(status), Entry.of(path, status))
                    if entry.path == path:
                        found.matched[real] = entry
    logs = {*found.matched, *known}
    for path in [path for path in found.matched if not logs.isdisjoint(originals_of(path))]:
        del found.matched[path]
    olddirs = _olddirs(found, known)
    folders = defaultdict(set)
    for log, its_olddirs in olddirs.items():
        for folder in its_olddirs:
            folders[folder].add(log.name)
    for log in (*found.matched, *known):
        folders[log.parent].add(log.name)
    for folder, names in folders.items():
        found.rotations |= listings.of(folder, names)

    def is_wanted(entry: Entry) -> bool:
        plain = entry.path.with_suffix("") if entry.is_compressed else entry.path
        return entry.identity in found.by_identity or may_match(patterns, entry.path) or may_match(patterns, plain)

    for log, its_olddirs in olddirs.items():
        beside, *moved = lists = [found.rotations[folder / log.name] for folder in (log.parent, *its_olddirs)]
        wanted = [entry for entries in moved for entry in entries or () if is_wanted(entry)]
        found.rotations[log] = None if None in lists else sorted((beside or []) + wanted, key=_age)
    return found


def _olddirs(found: Survey, known: Collection[Path]) -> dict[Path, set[Path]]:
    """The other folders that hold each log's rotations. A new file that is named as a rotation, with no such log
    beside it, belongs to the nearest log of that name, and is taken out of `matched`."""
    olddirs, by_name = defaultdict[Path, set[Path]](set), defaultdict[str, list[Path]](list)
    if strays := [path for path in found.matched.keys() - known if rotated_from(path.name)]:
        for log in {*found.matched, *known}.difference(strays):
            by_name[log.name].append(log)
    for path in strays:
        logs = [log for name in rotated_from(path.name) for log in by_name[name]]
        nearness = [len(os.path.commonpath([log, path])) for log in logs]
        if logs and nearness.count(max(nearness)) == 1:
            olddirs[logs[nearness.index(max(nearness))]].add(path.parent)
            del found.matched[path]
    return olddirs


def may_match(patterns: list[Path], path: Path) -> bool:
    """By name alone, for a file that may be gone."""
    return any(
        fnmatchcase(str(path), str(pattern).replace("**/", "*")) if "**" in pattern.parts else path.match(str(pattern))
        for pattern in patterns
    )


def entry_at(path: Path) -> Entry | None:
    with suppress(OSError):
        if stat.S_ISREG((status := path.lstat()).st_mode):
            return Entry.of(path, status)
    return None


def renamed_within(folder: Path, identity: str) -> Entry | None:
    inode = int(identity.partition(":")[2])
    with suppress(OSError), os.scandir(folder) as files:
        return next((entry_at(Path(file.path)) for file in files if file.inode() == inode), None)
    return None


def _rotations_in(folder: Path, names: set[str]) -> defaultdict[str, list[Entry]]:
    rotations = defaultdict[str, list[Entry]](list)
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208
            if (logs := rotated_from(name) & names) and (entry := entry_at(folder / name)):
                for log in logs:
                    rotations[log].append(entry)
    for entries in rotations.values():
        # While the plain file is there, the compressed one is still being written.
        plain = {entry.path for entry in entries}
        entries[:] = [entry for entry in entries if not (entry.is_compressed and entry.path.with_suffix("") in plain)]
        entries.sort(key=_age)
    return rotations


def _age(entry: Entry) -> tuple[int, int, str]:
    number = _NUMBER(entry.path.name)
    return entry.modified, -int(number[1]) if number else 0, entry.path.name
