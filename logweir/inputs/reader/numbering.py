"""Repeat numbers for senders that resend from the middle of a stream.

Numbered from nought again, the fourth of five identical lines would pass for the first, and be lost as its duplicate.
So here a number belongs to a line at a position, whichever connection or process it comes by: a position that is
known gets its number again, and a new one gets the next.
"""

import os
from array import array
from collections.abc import Sequence
from contextlib import suppress
from itertools import repeat
from pathlib import Path

from xxhash import xxh3_64_intdigest

from logweir.core.durable import make_folder
from logweir.frames.batch import Run
from logweir.inputs.reader.inlet import Inlet, Routed

# A frame is remembered for at least this many frames of its source, and at most twice as many.
GENERATION = 262_144
# The journal is pairs of native 64-bit integers: a line's key, and its position.
_JOURNAL_SUFFIX = ".v1"
_ENTRY_BYTES = 16


def key_of(*parts: object) -> int:
    """A stream's key or a position, from whatever names it."""
    return xxh3_64_intdigest(repr(parts).encode())


class Numbering:
    def __init__(self, journal: Path, *, enabled: bool = True) -> None:
        self._enabled = enabled
        # A line's key gives its latest position. Once it has repeated, key + 1 + position gives the number there.
        self._current: dict[int, int] = {}
        self._previous: dict[int, int] = {}
        self._seen = 0
        self._unsaved = array("Q")
        self._journal, self._old_journal = journal, journal.with_name(f"{journal.name}.old")
        make_folder(journal.parent)
        for path in (self._old_journal, journal):
            with suppress(FileNotFoundError):
                saved = path.read_bytes()
                whole = len(saved) - len(saved) % _ENTRY_BYTES
                os.truncate(path, whole)
                entries = array("Q", saved[:whole])
                self._number(entries[::2], entries[1::2])

    @classmethod
    def of(cls, inlet: Inlet) -> "Numbering":
        journal = inlet.config.data_dir / "repeats" / f"{inlet.name}{_JOURNAL_SUFFIX}"
        return cls(journal, enabled=inlet.origin.source.identical_lines == "keep")

    def number(self, run: Run, stream: int, positions: Sequence[int]) -> None:
        """Gives the run its repeat numbers. It has a position for each frame."""
        if self._enabled:
            keys = list(map(xxh3_64_intdigest, run.frames, repeat(stream)))
            run.repeats = self._number(keys, positions)
            entries = [0] * (2 * len(keys))
            entries[::2], entries[1::2] = keys, positions
            self._unsaved.fromlist(entries)

    def find(self, frames: Sequence[bytes], stream: int) -> int | None:
        """Where these frames stood before, at consecutive positions. It takes two different lines to be sure."""
        keys = [xxh3_64_intdigest(frame, stream) for frame in frames]
        for index, key in enumerate(keys):
            latest = self._recall(key)
            if latest is None:
                break
            if self._recall(key + 1 + latest) is None:  # this line came only once, so it fixes the place
                start, probes = latest - index, keys[: max(index, 1) + 1]
                known = all(self._knows(each, position) for position, each in enumerate(probes, start))
                return start if known and len(probes) > 1 else None
        return None

    async def store(self, inlet: Inlet, runs: list[Run] | Routed) -> None:
        """Returns when the runs that were just numbered may be acknowledged."""
        entries = self.take_unsaved()
        await inlet.store(runs)
        self.save(entries)

    def take_unsaved(self) -> "array[int]":
        entries, self._unsaved = self._unsaved, array("Q")
        return entries

    def save(self, entries: "array[int]") -> None:
        """Not synced: the journal outlives this process, though perhaps not a power cut."""
        if entries:
            with open(self._journal, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as journal:
                size = journal.tell()
                try:
                    journal.write(entries)
                    journal.flush()
                except OSError:
                    os.truncate(self._journal, size)
                    raise
            if size >= GENERATION * _ENTRY_BYTES:
                self._journal.replace(self._old_journal)

    def _number(self, keys: Sequence[int], positions: Sequence[int]) -> dict[int, int]:
        repeats, current, previous = {}, self._current, self._previous
        for index, (key, position) in enumerate(zip(keys, positions, strict=True)):
            if key not in current and key not in previous:
                current[key] = position
            elif number := self._number_again(key, position):
                repeats[index] = number
        self._seen += len(keys)
        if self._seen >= GENERATION:
            self._previous, self._current, self._seen = current, {}, 0
        return repeats

    def _number_again(self, key: int, position: int) -> int:
        if self._knows(key, position):
            return self._recall(key + 1 + position) or 0
        latest = key + 1 + (self._recall(key) or 0)
        self._current[latest] = before = self._recall(latest) or 0
        self._current[key], self._current[key + 1 + position] = position, before + 1
        return before + 1

    def _knows(self, key: int, position: int) -> bool:
        return self._recall(key) == position or self._recall(key + 1 + position) is not None

    def _recall(self, key: int) -> int | None:
        return self._current.get(key, self._previous.get(key))
