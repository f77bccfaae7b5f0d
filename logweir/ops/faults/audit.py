"""Compares the lake, the exported files, the dead letters and the counters with what was acknowledged."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any

import msgspec

from logweir.ops import status
from logweir.ops.faults.stack import Stack
from logweir.ops.faults.tally import Tally
from logweir.ops.faults.workload import SUPPRESSED, Workload
from logweir.ops.runtime import Runtime
from logweir.storage.ledger import Counts
from logweir.storage.letters import OPEN, Selection

_READ_BYTES = 4 << 20


class _Event(msgspec.Struct):
    event_id: str
    raw_sha256: str
    source_connector: str
    src_ip: str | None = None
    user: str | None = None
    enrichment: dict[str, Any] = {}


class _Reading:
    """What some files of events hold."""

    def __init__(self) -> None:
        self.frames = Tally()
        self.unsuppressed = Tally()
        self.alike = Tally()
        """Events that may be suppressed, by what makes them alike. A summary stands for those that it held back."""
        self.alike_ids = Tally()
        self.connectors: set[str] = set()
        self.held_back = self.unreadable = 0

    def read(self, file: IO[bytes]) -> None:
        decode = msgspec.json.Decoder(_Event).decode
        while lines := file.readlines(_READ_BYTES):
            events = []
            for line in lines:
                try:
                    events.append(decode(line))
                except msgspec.DecodeError:
                    self.unreadable += 1
            self._count(events)

    def _count(self, events: list[_Event]) -> None:
        self.connectors.update(event.source_connector for event in events)
        self.frames.add_hashes(event.raw_sha256 for event in events)
        self.unsuppressed.add_hashes(event.raw_sha256 for event in events if event.source_connector != SUPPRESSED)
        for event in events:
            if event.source_connector == SUPPRESSED:
                summary = event.enrichment.get("suppression")
                copies = summary["count"] - 1 if summary else 1  # a window's first event is sent as well
                self.held_back += copies if summary else 0
                self.alike.add_frames([f"{event.src_ip} {event.user}".encode()] * copies)
                self.alike_ids.add_hashes([event.event_id[-16:]])


@dataclass
class Comparison:
    found: int
    lost: int
    doubled: int


@dataclass
class Audit:
    lake: Comparison
    export: Comparison
    counters: Counts
    replayed: int
    suppressed: int
    connectors: int
    """How many have events in the lake."""
    problems: list[str] = field(default_factory=list)


def audit(runtime: Runtime, stack: Stack, workload: Workload) -> Audit:
    stored, exported = _Reading(), _Reading()
    with stack.start("events", stdout=subprocess.PIPE) as listing:
        assert listing.stdout is not None
        stored.read(listing.stdout)
    for path in (runtime.config.data_dir.parent / "exported").glob("*.ndjson"):
        with path.open("rb") as file:
            exported.read(file)
    first, again = _commit_records(runtime)
    lake = _compare((workload.events, stored.frames))
    export = _compare((stored.unsuppressed, exported.unsuppressed), (stored.alike, exported.alike))
    export.doubled = max(export.doubled, exported.alike_ids.repeats())
    result = Audit(
        lake, export, first + again, again.accepted + again.duplicate, exported.held_back, len(stored.connectors)
    )
    for place, comparison in (("the lake", lake), ("the export", export)):
        if comparison.lost or comparison.doubled:
            result.problems.append(f"{place} has lost {comparison.lost:,} events and doubled {comparison.doubled:,}")
    if unreadable := stored.unreadable + exported.unreadable:
        result.problems.append(f"{unreadable:,} stored or exported lines are not events")
    if listing.returncode or stack.start("evidence", "verify").wait():
        result.problems.append("`logweir events` or `logweir evidence verify` failed")
    if first.received < workload.acknowledged:
        result.problems.append(f"{workload.acknowledged:,} frames were acknowledged, but {first.received:,} counted")
    result.problems += _check_counters(runtime, result.counters, lake.found)
    result.problems += _check_letters(runtime, workload.garbage, first.rejected, result.replayed)
    return result


def _compare(*pairs: tuple[Tally, Tally]) -> Comparison:
    """Each pair is what was wanted, and what was found."""
    figures = ((len(found), wanted.beyond(found), found.beyond(wanted)) for wanted, found in pairs)
    return Comparison(*map(sum, zip(*figures, strict=True)))


def _commit_records(runtime: Runtime) -> tuple[Counts, Counts]:
    """The sums for senders' batches, and for replays."""
    sums = [Counts(), Counts()]
    for connector in runtime.stores.connectors():
        for segment in runtime.stores.ledger(connector).all_segments():
            sums[segment.replay] += segment.counts
    return sums[False], sums[True]


def _check_counters(runtime: Runtime, records: Counts, stored: int) -> Iterator[str]:
    total = Counts()
    for name, counters in status.gather(runtime)["connectors"].items():
        counts = msgspec.convert(counters, Counts)
        total += counts
        if counts.received != counts.accepted + counts.duplicate + counts.rejected:
            yield f"the counters of {name} do not balance: {counts}"
    if total != records:
        yield f"the counters say {total}, but the commit records add up to {records}"
    if total.accepted != stored:
        yield f"the counters say {total.accepted:,} accepted, but the lake has {stored:,}"


def _check_letters(runtime: Runtime, garbage: Tally, rejected: int, got_through: int) -> Iterator[str]:
    store, held = runtime.dead_letters, Tally()
    held.add_frames(raw for _, raw in store.with_bytes(store.letters(Selection(statuses=OPEN))))
    if lost := garbage.beyond(held):
        yield f"{lost:,} rejected frames are not among the dead letters"
    if strays := held.beyond(garbage, any_copy=True):
        yield f"{strays:,} good frames are still dead letters"
    counts = store.counts(Selection())
    if (letters := sum(count for *_, count in counts)) != rejected:
        yield f"{rejected:,} frames were rejected, but there are {letters:,} dead letters"
    if (replayed := sum(count for *_, state, count in counts if state == "replayed")) != got_through:
        yield f"{replayed:,} dead letters are marked replayed, but replays brought {got_through:,} frames"
