"""Which connector each process of one worker is on, in memory that they share."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import RawArray

LONG_SECONDS = 0.02
_IDLE = -1  # no string has this hash


class Roster:
    """Make it before forking: the children then share its memory, and hash a name alike."""

    def __init__(self, places: int) -> None:
        self.places = places
        self._connectors = RawArray("q", [_IDLE] * places)
        self._since = RawArray("d", places)

    @contextmanager
    def showing(self, place: int, connector: str) -> Iterator[None]:
        self._since[place], self._connectors[place] = time.monotonic(), hash(connector)
        try:
            yield
        finally:
            self.clear(place)

    def clear(self, place: int) -> None:
        self._connectors[place] = _IDLE

    def holds_every_place(self, connector: str) -> bool:
        return set(self._connectors) == {hash(connector)}

    def idle_seconds(self) -> float:
        """Since a turn last began."""
        return time.monotonic() - float(max(self._since))

    def long_held(self) -> set[int]:
        """The hashes of the connectors that have had a process for longer than a small batch takes."""
        began = time.monotonic() - LONG_SECONDS
        return {each for each, since in zip(self._connectors, self._since, strict=True) if since < began} - {_IDLE}
