"""Carries repeat numbers from one generation of a log to the next.

Each file numbers its identical lines from nought, so the copies after a rotation would pass for those before it.
Whichever side is read later is numbered on from the other. The numbers in use are then the same in any order of
reading, and include those that `logweir ingest` would give either file.
"""

from array import array
from collections.abc import Callable, Iterable

import msgspec
from xxhash import xxh3_64_intdigest

from logweir.frames.batch import Run
from logweir.frames.files import CHUNK_BYTES
from logweir.frames.senders import Sender, Shifter

EDGE_FRAMES = 512
# So far from the end of its file, a frame will not be among the last.
_FAR_BYTES = 4 << 20
_KEY_BYTES = 8
_EDGE_BYTES = EDGE_FRAMES * _KEY_BYTES


class Edges(msgspec.Struct, eq=False):
    """The keys of a generation's first and last frames."""

    opening: bytes = b""
    ending: bytes = b""
    frames: int = 0
    highest: dict[int, int] = {}
    """The highest number of each of those lines that has one."""
    shifts: dict[int, int] = {}
    is_resent: bool = False
    """Whether it began with all of another generation."""

    def note(self, run: Run, first: int, keys: dict[int, int]) -> None:
        """`keys` has at least the frames that belong to an edge, by their index."""
        for index in keys.keys() & (run.repeats.keys() | run.carried.keys()):
            number = run.repeats.get(index, 0) + run.carried.get(index, 0)
            self.highest[keys[index]] = max(number, self.highest.get(keys[index], 0))
        size, new = len(run.frames), max(self.frames - first, 0)

        def packed(start: int, end: int) -> bytes:
            return array("Q", map(keys.__getitem__, range(start, end))).tobytes()

        self.opening += packed(new, min(EDGE_FRAMES - first, size))
        self.ending = (self.ending + packed(max(new, size - EDGE_FRAMES), size))[-_EDGE_BYTES:]
        self.frames = max(self.frames, first + size)
        if len(self.highest) > 2 * EDGE_FRAMES:
            self.highest = {key: self.highest[key] for key in self.highest.keys() & _keys(self.opening + self.ending)}


class Seam:
    def __init__(
        self, edges: Edges, neighbours: Callable[[], Iterable[Edges]], has_successor: Callable[[], bool]
    ) -> None:
        self._edges, self._neighbours, self._has_successor = edges, neighbours, has_successor
        self._shifter = Shifter(edges.shifts)

    def carry(self, run: Run, *, bytes_left: int) -> None:
        assert run.start is not None
        edges, first, size = self._edges, run.start[0], len(run.frames)
        opens, ends = first < EDGE_FRAMES, bytes_left < CHUNK_BYTES and self._has_successor()
        if bytes_left > _FAR_BYTES and not (opens or edges.shifts):
            return
        wanted = range(0 if opens or ends else max(size - EDGE_FRAMES, 0), size)
        keys = dict(zip(wanted, map(xxh3_64_intdigest, run.frames[wanted.start :]), strict=True))
        if (opens or ends) and not edges.is_resent:
            other, listed = self._other_side(opens=opens, ends=ends), list(keys.values())
            self._shifter.last = _keys(edges.ending[-_KEY_BYTES:])
            run.carried = self._shifter.shift(other, listed, run.repeats, other.known(listed))
            edges.shifts = self._shifter.shifts
        elif edges.shifts:
            keys |= {index: xxh3_64_intdigest(run.frames[index]) for index in run.repeats}
            run.carried = {index: edges.shifts[key] for index, key in keys.items() if key in edges.shifts}
        edges.note(run, first, keys)

    def _other_side(self, *, opens: bool, ends: bool) -> Sender:
        highest: dict[int, int] = {}
        stretches: list[list[int]] = []
        for edges in self._neighbours():
            if edges is not self._edges:
                opening, ending = _keys(edges.opening), _keys(edges.ending)
                stretches += opening, ending
                for key in (ending if opens else []) + (opening if ends and not edges.is_resent else []):
                    highest[key] = max(edges.highest.get(key, 0), highest.get(key, 0))
        return Sender.having_sent(highest, stretches)


def _keys(packed: bytes) -> list[int]:
    return array("Q", packed).tolist()
