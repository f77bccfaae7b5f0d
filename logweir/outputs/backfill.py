"""Sends stored history to one destination. It has lanes of its own, so it resumes and does not disturb live events."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256

import msgspec

from logweir.core import clock
from logweir.outputs.contract import Purpose
from logweir.outputs.state import Lane
from logweir.outputs.streams import Loaded, Stream, Unit
from logweir.storage.ledger import Counts, Segment
from logweir.storage.segment import Stored

_decode = msgspec.json.Decoder(Stored).decode


@dataclass(frozen=True)
class Request:
    since: int
    until: int | None = None
    """Both are compared with `observed_at`; `until` is not included."""
    connector: str | None = None
    again: bool = False
    """Also what the destination has already been sent."""

    def label(self) -> str:
        """The same request has the same lanes, so it goes on where it stopped."""
        return os.urandom(6).hex() if self.again else sha256(f"{self.since}/{self.until}".encode()).hexdigest()[:12]


Progress = Callable[[int], None]


class History:
    """A connector's stream, with all but the asked-for events blanked out."""

    purpose: Purpose = "backfill"

    def __init__(self, stream: Stream, live_lane: Lane, request: Request) -> None:
        self.name = stream.name
        self._stream = stream
        self._request = request
        self._through = live_lane.done if request.again else live_lane.began_after
        self._range = clock.iso(request.since), None if request.until is None else clock.iso(request.until)

    def units(self, after: int, limit: int) -> list[Unit]:
        units = self._stream.units(after, limit)
        return [unit if unit.segment and self._may_hold(unit.segment) else replace(unit, size=0) for unit in units]

    def _may_hold(self, segment: Segment) -> bool:
        not_owed = segment.number <= self._through or not segment.export
        return not_owed and bool(segment.rejected or segment.superseded_by or segment.overlaps(*self._range))

    def load(self, unit: Unit, *, with_rejected: bool, live: bool = False) -> Loaded:
        loaded = self._stream.load(unit, with_rejected=with_rejected, live=False) if unit.size else Loaded()
        since, until = self._request.since, self._request.until
        times = (clock.from_iso(_decode(line).observed_at) for line in loaded.lines)
        outside = [index for index, at in enumerate(times) if at < since or (until is not None and at >= until)]
        loaded.review = msgspec.structs.replace(loaded.review, dropped=loaded.review.dropped | {"backfill": outside})
        return loaded

    def backlog(self, lane: Lane) -> Counts:
        return self._stream.backlog(lane)

    def hold(self, destination: str, after: int) -> None:
        """History is not owed, so retention may take it."""
