"""What destinations read: each connector's segments, and the summaries of suppressed events."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Protocol

import msgspec

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.frames.batch import Batch
from logweir.outputs.contract import Purpose
from logweir.outputs.lines import Lines
from logweir.outputs.state import SUMMARIES, Cursor, ExportState
from logweir.outputs.transformed import Transforms
from logweir.storage.event_ids import NO_TIME, connector_tag
from logweir.storage.evidence.events import latest_form
from logweir.storage.lake import evidence_key
from logweir.storage.ledger import Counts, Ledger, Segment, consumer_name
from logweir.storage.segment import Contents
from logweir.storage.stores import Stores
from logweir.transforms.transformer import Transform
from normalizers import Reason


@dataclass
class Entry:
    """A segment, or one lot of summaries."""

    number: int
    at: int
    size: int
    """How many positions it takes: events first, then rejected frames."""
    segment: Segment | None = None
    lines: bytes = b""

    @property
    def rejected(self) -> int:
        return self.segment.rejected if self.segment else 0


@dataclass
class Loaded:
    """An entry's items by position. A rejected frame is shown as an event of type `unknown` or `rejected`."""

    lines: Lines = field(default_factory=Lines)
    events: int = 0
    transform: Transform = field(default_factory=Transform)
    contents: Contents | None = None

    def frame_indexes(self) -> list[int]:
        return [*self.contents.accepted_indexes(), *self.contents.manifest.rejections] if self.contents else []

    def frames(self) -> list[bytes]:
        """A summary has no frame, so its JSON stands in."""
        if self.contents is None:
            return self.lines.items()
        frames = self.contents.batch.frames()
        return [frames[index] for index in self.frame_indexes()]

    def raw_size(self, with_events: bool, positions: Sequence[int]) -> int:
        """The bytes of all its events' frames, and of the rejected frames among these positions."""
        rejected = positions[bisect_left(positions, self.events) :]
        with suppress(StoreError):  # damage to its frames alone does not stop an export
            if self.contents:
                size = self.contents.manifest.raw_size if with_events else 0
                frames = self.frames() if rejected or size is None else []
                size = sum(map(len, frames[: self.events])) if size is None else size
                return size + sum(len(frames[position]) for position in rejected)
        return 0


class Stream(Protocol):
    name: str
    purpose: Purpose

    def entries(self, after: int, limit: int) -> list[Entry]: ...

    def backlog(self, cursor: Cursor) -> Counts:
        """The events and rejected frames beyond the cursor's `done`. Quick, however many they are."""

    def load(self, entry: Entry, *, with_rejected: bool, live: bool = True) -> Loaded: ...

    def hold(self, destination: str, after: int) -> None:
        """Keeps retention from what this destination is still owed."""


class ConnectorStream:
    purpose: Purpose = "live"

    def __init__(self, stores: Stores, transforms: Transforms, connector: str) -> None:
        self.name = connector
        self._stores = stores
        self._transforms = transforms

    @property
    def _ledger(self) -> Ledger:
        """Not opened sooner, since one that is broken raises."""
        return self._stores.ledger(self.name)

    def entries(self, after: int, limit: int) -> list[Entry]:
        segments = self._ledger.segments(after, limit)
        return [Entry(each.number, each.committed_at, each.accepted + each.rejected, each) for each in segments]

    def backlog(self, cursor: Cursor) -> Counts:
        counts, _ = self._ledger.counters()
        return Counts(
            accepted=max(counts.accepted - cursor.accepted, 0), rejected=max(counts.rejected - cursor.rejected, 0)
        )

    def cursor_from_now(self, destination: str) -> Cursor:
        """The ledger's cursor outlives this host's state, so a destination that has one goes on from there."""
        last, counts = -1, Counts()
        while last != (latest := self._ledger.last_number()):  # until no commit came between the two reads
            last, counts = latest, self._ledger.counters()[0]
        start = self._ledger.cursors().get(consumer_name(destination), last)
        owed = sum((each.counts for each in self._ledger.all_segments(start) if each.number <= last), Counts())
        accepted, rejected = counts.accepted - owed.accepted, counts.rejected - owed.rejected
        self.hold(destination, start)
        return Cursor(destination, self.name, start, start, start, accepted=accepted, rejected=rejected)

    def hold(self, destination: str, after: int) -> None:
        if self._ledger.cursors().get(consumer_name(destination), -1) < after:
            self._ledger.advance(consumer_name(destination), after)

    def load(self, entry: Entry, *, with_rejected: bool, live: bool = True) -> Loaded:
        segment = entry.segment
        assert segment is not None
        wanted = (segment.accepted or (with_rejected and segment.rejected)) and (segment.export or not live)
        contents = self._stores.lake.read(self._ledger, segment) if wanted else None
        if contents is None:
            return Loaded()
        # A revision has the same events in the same order. Live, a retry must be the same as the first try.
        revised = None if live or not segment.superseded_by else latest_form(self._ledger, segment)
        revision = revised and self._stores.lake.read(self._ledger, revised)
        events, listed = (revision, revised) if revision and revised else (contents, segment)
        if not _holds_the_events(events, listed, segment.accepted):
            raise StoreError(f"pack {listed.pack} is damaged; run `logweir evidence verify`")
        lines = Lines.of_ndjson(events.events, segment.accepted)
        loaded = Loaded(lines, len(lines), self._transforms.of(self.name, segment, events, live=live), contents)
        if with_rejected:
            lines.extend(Lines(rejected_as_events(contents)))
        return loaded


class SummaryStream:
    name = SUMMARIES
    purpose: Purpose = "live"

    def __init__(self, state: ExportState) -> None:
        self._state = state

    def entries(self, after: int, limit: int) -> list[Entry]:
        return [Entry(n, at, lines.count(b"\n"), lines=lines) for n, at, lines in self._state.summaries(after, limit)]

    def backlog(self, cursor: Cursor) -> Counts:
        return Counts(accepted=self._state.count_summaries(cursor.done))

    def load(self, entry: Entry, *, with_rejected: bool, live: bool = True) -> Loaded:
        return Loaded(Lines.of_ndjson(entry.lines, entry.size), entry.size)

    def hold(self, destination: str, after: int) -> None:
        """Its cursors hold them already."""


def _holds_the_events(contents: Contents, listed: Segment, count: int) -> bool:
    """Damage to its frames alone does not stop an export. The digest is quicker to check than the lines to count."""
    if contents.digest == listed.sha256:
        return True
    return contents.manifest.batch_id == listed.batch_id and contents.events.count(b"\n") == count


def rejected_as_events(contents: Contents) -> Sequence[bytes]:
    batch: Batch = contents.batch
    rejections, lines = contents.manifest.rejections, []
    frames = ((frame, run.context) for run in batch.picked(list(rejections)) for frame in run.frames)
    for (index, rejection), (frame, context) in zip(rejections.items(), frames, strict=True):
        digest, received = sha256(frame).hexdigest(), clock.iso(context.received_at)
        event = {
            "event_id": NO_TIME
            + connector_tag(batch.connector)
            + sha256(f"{batch.id}/{index}".encode()).hexdigest()[:24],
            "source_connector": batch.connector,
            "event_type": "unknown" if rejection.reason == Reason.UNKNOWN else "rejected",
            "observed_at": received,
            "raw_sha256": digest,
            "evidence": evidence_key(batch.connector, batch.id, digest),
            "ingested_at": received,
            "source": context.source,
            "sender": context.sender,
            "severity": "info",
            "message": frame.decode(errors="replace"),
            "fields": {"reason": rejection.reason, "detail": rejection.detail},
        }
        lines.append(msgspec.json.encode({key: value for key, value in event.items() if value is not None}))
    return lines
