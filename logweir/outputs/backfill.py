"""Sends stored history to one destination. With cursors of its own, it resumes and does not disturb live events."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256

import msgspec

from logweir.core import clock
from logweir.outputs.contract import Purpose
from logweir.outputs.state import Cursor
from logweir.outputs.streams import Entry, Loaded, Stream
from logweir.storage.ledger import Counts, Segment
from logweir.storage.segment import Stored

_decode = msgspec.json.Decoder(Stored).decode


@dataclass(frozen=True)
class Backfill:
    since: int
    until: int | None = None
    """Both are compared with `observed_at`; `until` is not included."""
    connector: str | None = None
    again: bool = False
    """Also what the destination has already been sent."""

    def label(self) -> str:
        """The same backfill has the same cursors, so it goes on where it stopped."""
        return os.urandom(6).hex() if self.again else sha256(f"{self.since}/{self.until}".encode()).hexdigest()[:12]


Progress = Callable[[int], None]


class History:
    """A connector's stream, with all but the asked-for events blanked out."""

    purpose: Purpose = "backfill"

    def __init__(self, stream: Stream, live_cursor: Cursor, backfill: Backfill) -> None:
        self.name = stream.name
        self._stream = stream
        self._backfill = backfill
        self._through = live_cursor.done if backfill.again else live_cursor.began_after
        self._range = clock.iso(backfill.since), None if backfill.until is None else clock.iso(backfill.until)

    def entries(self, after: int, limit: int) -> list[Entry]:
        entries = self._stream.entries(after, limit)
        return [
            entry if entry.segment and self._may_hold(entry.segment) else replace(entry, size=0) for entry in entries
        ]

    def _may_hold(self, segment: Segment) -> bool:
        not_owed = segment.number <= self._through or not segment.export
        return not_owed and bool(segment.rejected or segment.superseded_by or segment.overlaps(*self._range))

    def load(self, entry: Entry, *, with_rejected: bool, live: bool = False) -> Loaded:
        loaded = self._stream.load(entry, with_rejected=with_rejected, live=False) if entry.size else Loaded()
        since, until = self._backfill.since, self._backfill.until
        times = (clock.from_iso(_decode(line).observed_at) for line in loaded.lines)
        outside = [index for index, at in enumerate(times) if at < since or (until is not None and at >= until)]
        loaded.transform = msgspec.structs.replace(
            loaded.transform, dropped=loaded.transform.dropped | {"backfill": outside}
        )
        return loaded

    def backlog(self, cursor: Cursor) -> Counts:
        return self._stream.backlog(cursor)

    def hold(self, destination: str, after: int) -> None:
        """History is not owed, so retention may take it."""
