"""Numbers byte-identical frames within one delivery."""

import os
from collections.abc import Sequence
from itertools import repeat
from threading import Lock
from weakref import WeakSet

from xxhash import xxh3_64_digest

# A frame is remembered for at least this many frames, and at most twice as many.
GENERATION = 65_536
# Across all deliveries of a process. Past it, the largest windows forget their older half early.
MOST_REMEMBERED = 1_000_000
_KEY_BYTES, _FULL_BUCKET, _MOST_BUCKETS = 8, 32, 2048
# With a known seed, a sender could put all its frames in one bucket.
_SEED = int.from_bytes(os.urandom(8))

_windows: WeakSet["RepeatWindow"] = WeakSet()
_listing = Lock()  # objects are framed in threads


class RepeatWindow:
    """Generations turn at fixed frame counts, so the numbers do not depend on how the frames were chunked.

    Hashes are packed end to end in buckets, which takes a sixth of the memory of a set.
    """

    _since_check = 0

    def __init__(self) -> None:
        self._buckets = [bytearray()]
        self._older = [0]
        """How many of each bucket's first bytes are the previous generation's."""
        self._numbers: dict[bytes, int] = {}
        self._older_numbers: dict[bytes, int] = {}
        self.size = self.older_size = 0
        self._seen = 0
        self._changing = Lock()
        with _listing:
            _windows.add(self)

    def __len__(self) -> int:
        return self.size + self.older_size

    def number(self, frames: Sequence[bytes]) -> dict[int, int]:
        """The repeat number of each frame that has one, by its index."""
        repeats: dict[int, int] = {}
        start = 0
        while start < len(frames):
            taken = frames[start : start + GENERATION - self._seen % GENERATION]
            with self._changing:
                self._note(taken, start, repeats)
            start += len(taken)
            self._seen += len(taken)
            if self._seen % GENERATION == 0:
                self.turn()
        RepeatWindow._since_check += len(frames)
        if RepeatWindow._since_check >= GENERATION:
            RepeatWindow._since_check = 0
            _keep_within_budget()
        return repeats

    def turn(self) -> None:
        with self._changing:
            self._buckets = [bucket[older:] for bucket, older in zip(self._buckets, self._older, strict=True)]
            self._older = list(map(len, self._buckets))
            self._older_numbers, self._numbers = self._numbers, {}
            self.older_size, self.size = self.size, 0
            if not self.older_size:
                self._buckets, self._older = [bytearray()], [0]

    def _note(self, frames: Sequence[bytes], start: int, repeats: dict[int, int]) -> None:
        wanted = min((len(self) + len(frames)) // _FULL_BUCKET, _MOST_BUCKETS)
        if wanted > len(self._buckets):
            self._spread(min(4 * wanted, _MOST_BUCKETS))
        buckets, count, numbers = self._buckets, len(self._buckets), self._numbers
        self.size += len(frames)
        for index, key in enumerate(map(xxh3_64_digest, frames, repeat(_SEED)), start):
            bucket = buckets[place := (key[0] * 256 + key[1]) % count]
            if (found := bucket.rfind(key)) >= 0:
                numbers[key] = repeats[index] = (numbers.get(key) or self._older_numbers.get(key, 0)) + 1
                if found >= self._older[place]:
                    self.size -= 1
                    continue
            bucket += key

    def _spread(self, count: int) -> None:
        parted = list(zip(self._buckets, self._older, strict=True))
        self._buckets = [bytearray() for _ in range(count)]
        self._pour(b"".join(bucket[:older] for bucket, older in parted))
        self._older = list(map(len, self._buckets))
        self._pour(b"".join(bucket[older:] for bucket, older in parted))

    def _pour(self, keys: bytes) -> None:
        buckets, count = self._buckets, len(self._buckets)
        for at in range(0, len(keys), _KEY_BYTES):
            buckets[(keys[at] * 256 + keys[at + 1]) % count] += keys[at : at + _KEY_BYTES]


def _keep_within_budget() -> None:
    with _listing:
        windows = sorted(_windows, key=len, reverse=True)
    excess = sum(map(len, windows)) - MOST_REMEMBERED
    for window in windows:
        if excess <= 0:
            return
        excess -= window.older_size
        window.turn()
