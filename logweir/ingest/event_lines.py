"""A batch's events as NDJSON in one buffer, which spares making an object of each line and joining them again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate


@dataclass
class EventLines:
    """Frame `n` has the text from `bounds[n]` to `bounds[n + 1]`. A rejected frame's is empty."""

    text: bytearray = field(default_factory=bytearray)
    bounds: list[int] = field(default_factory=lambda: [0])

    def __getitem__(self, index: int) -> bytearray:
        return self.text[self.bounds[index] : self.bounds[index + 1]]

    def leave_empty(self, index: int) -> None:
        """Discards whatever had been written from this frame on."""
        self.bounds[index + 1 :] = [self.bounds[index]]
        del self.text[self.bounds[index] :]

    def picked(self, indexes: Sequence[int]) -> "EventLines":
        text, bounds = memoryview(self.text), self.bounds
        lines = [text[bounds[index] : bounds[index + 1]] for index in indexes]
        return EventLines(bytearray().join(lines), [0, *accumulate(map(len, lines))])

    def without(self, indexes: Sequence[int]) -> list[memoryview]:
        """The text of all but these ascending indexes, in pieces."""
        text, bounds = memoryview(self.text), self.bounds
        starts = [0, *(bounds[index + 1] for index in indexes)]
        ends = [*(bounds[index] for index in indexes), len(text)]
        return [text[start:end] for start, end in zip(starts, ends, strict=True)]
