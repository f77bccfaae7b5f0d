"""Turns counters into rates with a short history."""

from collections import deque
from collections.abc import Sequence

HISTORY = 60
# Readers report every two seconds, so a shorter span would show a steady flow as spikes.
_SPAN_SECONDS = 3.9
# A full block would run into the row above.
_BARS = "▁▂▃▄▅▆▇"


class Rate:
    def __init__(self) -> None:
        self._counts: deque[tuple[float, float]] = deque()
        self.history: deque[float] = deque(maxlen=HISTORY)

    def add(self, at: float, count: float) -> None:
        if self._counts and count < self._counts[-1][1]:  # its process has started again
            self._counts.clear()
        self._counts.append((at, count))
        while len(self._counts) > 2 and at - self._counts[1][0] >= _SPAN_SECONDS:
            self._counts.popleft()
        then, before = self._counts[0]
        if at > then:
            self.history.append((count - before) / (at - then))

    @property
    def latest(self) -> float:
        return self.history[-1] if self.history else 0


def sparkline(values: Sequence[float], width: int) -> str:
    """The newest value is on the right. Zero is blank, so that a trickle differs from nothing."""
    shown = list(values)[-width:]
    top = max(shown, default=0)
    return "".join(_BARS[round(value / top * (len(_BARS) - 1))] if value else " " for value in shown).rjust(width)
