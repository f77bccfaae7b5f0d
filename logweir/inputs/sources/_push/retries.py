"""Tells an HTTP retry from a request that only has the same bytes."""

import time
from dataclasses import dataclass, field

from logweir.frames.batch import Run
from logweir.frames.senders import Carrier
from logweir.inputs.reader.numbering import key_of

_MOST_BODIES = 200_000
_MOST_UNANSWERED = 200_000


@dataclass(slots=True)
class Attempt:
    """How one request's frames were told from all others."""

    body: int
    place: int | None
    shifts: dict[int, int]
    carrier: Carrier
    began: float = field(default_factory=lambda: time.time())


class Retries:
    """A request that got no 200 will come again, and whether or not it was stored, it must have the same ids."""

    def __init__(self, window: float) -> None:
        self._window = window
        self._first_seen: dict[int, tuple[float, int]] = {}
        self._unanswered: dict[tuple[str, int], list[Attempt]] = {}
        self._weight = 0

    def identify(self, runs: list[Run], peer: str, body: int, carrier: Carrier) -> Attempt:
        """`body` is a digest of the request."""
        if attempt := self._take_unanswered(peer, body):
            carrier.carry(runs, attempt.shifts)
        else:
            shifts = carrier.carry(runs)
            attempt = Attempt(
                body, self._place(runs, body, shifts.get(0, 0)) if self._window else None, shifts, carrier
            )
        if (place := attempt.place) is not None:
            for run in runs:
                if run.context.time is None and not run.times:
                    run.start = (place, 0)
                place += len(run.frames)
        return attempt

    def expect_again(self, peer: str, attempt: Attempt) -> None:
        attempt.carrier.expect_again()
        self._unanswered.setdefault((peer, attempt.body), []).append(attempt)
        self._weight += _weigh(attempt)
        while self._weight > _MOST_UNANSWERED:
            self._weight -= sum(map(_weigh, self._unanswered.pop(next(iter(self._unanswered)))))

    def _take_unanswered(self, peer: str, body: int) -> Attempt | None:
        while attempts := self._unanswered.get((peer, body)):
            attempt = attempts.pop()
            self._weight -= _weigh(attempt)
            if not attempts:
                del self._unanswered[peer, body]
            if time.time() - attempt.began <= self._window:
                return attempt
        return None

    def _place(self, runs: list[Run], body: int, carried: int) -> int:
        """A line with no time is identified by its place in this body, so that a resend adds nothing.

        The same body much later is more likely news than a resend; periods of the clock keep that true over a restart.
        A body of one line has no order to know it by, so it is news each time.
        """
        now = time.time()
        first, copies = self._first_seen.pop(body, (now, 0))
        if now - first > self._window:
            first, copies = now, 0
        is_one_line = all(frame == runs[0].frames[0] for run in runs for frame in run.frames)
        if is_one_line:
            copies = max(copies, carried)  # which counts those that the last reader took
        self._first_seen[body] = first, copies + is_one_line
        if len(self._first_seen) > _MOST_BODIES:
            self._first_seen = dict(list(self._first_seen.items())[_MOST_BODIES // 2 :])
        return key_of(body, first // self._window, *([copies] if copies else [])) >> 1


def _weigh(attempt: Attempt) -> int:
    return 4 + len(attempt.shifts)
