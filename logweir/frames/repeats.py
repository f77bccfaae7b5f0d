"""Numbers byte-identical frames within one delivery."""

from collections.abc import Sequence
from threading import Lock
from weakref import WeakSet

from xxhash import xxh3_64_intdigest

# A frame is remembered for at least this many frames, and at most twice as many.
GENERATION = 65_536
# Across all deliveries of a process. Past it, the largest windows forget their older half early.
MOST_REMEMBERED = 1_000_000

_windows: WeakSet["RepeatWindow"] = WeakSet()
_listing = Lock()  # objects are framed in threads


class RepeatWindow:
    """Generations turn at fixed frame counts, so the numbers do not depend on how the frames were chunked."""

    _since_check = 0

    def __init__(self) -> None:
        self._current: dict[int, int] = {}
        self._previous: dict[int, int] = {}
        self._seen = 0
        with _listing:
            _windows.add(self)

    def __len__(self) -> int:
        return len(self._current) + len(self._previous)

    def number(self, frames: Sequence[bytes]) -> dict[int, int]:
        """The repeat number of each frame that has one, by its index."""
        repeats: dict[int, int] = {}
        start = 0
        while start < len(frames):
            keys = list(map(xxh3_64_intdigest, frames[start : start + GENERATION - self._seen % GENERATION]))
            current, previous = self._current, self._previous
            for index, key in enumerate(keys, start):
                if key in current:
                    current[key] = repeats[index] = current[key] + 1
                elif key in previous:
                    current[key] = repeats[index] = previous[key] + 1
                else:
                    current[key] = 0
            start += len(keys)
            self._seen += len(keys)
            if self._seen % GENERATION == 0:
                self._turn()
        RepeatWindow._since_check += len(frames)
        if RepeatWindow._since_check >= GENERATION:
            RepeatWindow._since_check = 0
            _keep_within_budget()
        return repeats

    def _turn(self) -> None:
        self._previous, self._current = self._current, {}


def _keep_within_budget() -> None:
    with _listing:
        windows = sorted(_windows, key=len, reverse=True)
    excess = sum(map(len, windows)) - MOST_REMEMBERED
    for window in windows:
        if excess <= 0:
            return
        excess -= len(window._previous)
        window._turn()
