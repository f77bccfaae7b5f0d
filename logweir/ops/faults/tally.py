"""Counts millions of frames by their hashes, in 8 bytes each."""

from array import array
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

_BUCKETS = 256


class Tally:
    def __init__(self) -> None:
        self._buckets = [array("Q") for _ in range(_BUCKETS)]

    def __len__(self) -> int:
        return sum(map(len, self._buckets))

    def add_frames(self, frames: Iterable[bytes]) -> None:
        self.add_hashes(sha256(frame).hexdigest() for frame in frames)

    def add_hashes(self, hashes: Iterable[str]) -> None:
        for text in hashes:
            key = int(text[:16], 16)
            self._buckets[key % _BUCKETS].append(key)

    def repeats(self) -> int:
        return sum(len(bucket) - len(set(bucket)) for bucket in self._buckets)

    def beyond(self, other: "Tally", *, any_copy: bool = False) -> int:
        """How many of these the other lacks. With `any_copy`, one copy there covers all the copies here."""
        excess = 0
        for ours, theirs in zip(self._buckets, other._buckets, strict=True):
            excess += len(set(ours) - set(theirs)) if any_copy else (Counter(ours) - Counter(theirs)).total()
        return excess
