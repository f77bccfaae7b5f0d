"""The retry policy: how long to wait after so many failures in a row."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Backoff:
    """A pause, in seconds, that starts at ``first`` and doubles with each further failure, up to ``longest``."""

    first: float
    longest: float

    def pause(self, failures: int) -> float:
        if failures < 1:
            return 0
        # An outage of days counts failures past the largest power that a float holds.
        return min(self.first * 2.0 ** min(failures - 1, 64), self.longest)
