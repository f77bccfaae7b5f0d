"""A counted payload that is too long to buffer. Refusing it would only make the sender try again for ever."""

from logweir.frames.lines import Cut, cut


class Overlong:
    def __init__(self, size: int, limit: int) -> None:
        self._size = self.missing = size
        self._limit = limit
        self._start = b""

    @property
    def held(self) -> int:
        return len(self._start)

    def take(self, data: bytes) -> bytes:
        """Returns the bytes that come after the payload."""
        count = min(self.missing, len(data))
        self._start += data[: min(count, self._limit + 1 - len(self._start))]
        self.missing -= count
        return data[count:]

    def record(self) -> Cut:
        return cut(self._start, self._size)
