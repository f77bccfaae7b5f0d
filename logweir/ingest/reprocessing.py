"""Runs today's normalizer over stored frames. A segment whose events come out differently gets a revision."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

import msgspec
from msgspec.structs import replace

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.frames.batch import Batch, Rejection, new_batch_id
from logweir.ingest.commit import MOST_ATTEMPTS
from logweir.ingest.normalizing import Normalizing
from logweir.storage import segment as segment_format
from logweir.storage.evidence.chain import seal
from logweir.storage.evidence.events import latest_form
from logweir.storage.evidence.salvage import commit_record_of, store_segment
from logweir.storage.ledger import CommitRefused, Segment
from logweir.storage.segment import Contents, Manifest
from logweir.storage.stores import Stores

WORKER_PREFIX = "reprocess@"
"""Begins a revised event's `worker_id`, before the time, so that other tools can pick the latest form."""


class Tally(msgspec.Struct):
    changed: int = 0
    unchanged: int = 0
    failed: int = 0
    """Events whose frames the normalizer now rejects. They stay as they were."""


_decode_members = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


class _Identity(msgspec.Struct, gc=False):
    event_id: str
    worker_id: str | None = None


def reprocess(
    normalizing: Normalizing,
    stores: Stores,
    connector: str,
    since: int | None = None,
    until: int | None = None,
    *,
    dry_run: bool = False,
) -> Iterator[Tally]:
    """A tally for each segment that holds an event observed between the bounds."""
    normalizing.catalogue.get(connector)
    ledger = stores.ledger(connector)
    bounds = [None if moment is None else clock.iso(moment) for moment in (since, until)]
    worker, last = (
        f"{WORKER_PREFIX}{clock.iso(clock.now())[:19]}.{clock.now() % clock.SECOND:06}Z",
        ledger.last_number(),
    )
    for segment in takewhile(lambda each: each.number <= last, ledger.all_segments()):
        latest = latest_form(ledger, segment)
        if not (segment.accepted and latest.overlaps(*bounds) and (original := stores.lake.read(ledger, segment))):
            continue
        if current := original if latest is segment else stores.lake.read(ledger, latest):
            lines, tally = _revised(normalizing, original, current, worker)
            if tally.changed and not dry_run:
                _commit_revision(stores, connector, segment, lines)
            yield tally
    if not dry_run:
        seal(stores, connector)


def _revised(normalizing: Normalizing, original: Contents, current: Contents, worker: str) -> tuple[bytes, Tally]:
    (part,) = normalizing.normalize(original.batch)
    identities = msgspec.json.Decoder(_Identity).decode_lines(current.events)
    lines, tally = current.lines(), Tally()
    for position, (index, identity) in enumerate(zip(original.accepted_indexes(), identities, strict=True)):
        if isinstance(part.outcomes[index], Rejection):
            tally.failed += 1
            continue
        event = _decode_members(part.lines[index]) | {"event_id": identity.event_id, "worker_id": identity.worker_id}
        if msgspec.json.encode(event) + b"\n" == lines[position]:
            tally.unchanged += 1
            continue
        lines[position] = msgspec.json.encode(event | {"worker_id": worker}) + b"\n"
        tally.changed += 1
    return b"".join(lines), tally


def _commit_revision(stores: Stores, connector: str, original: Segment, lines: bytes) -> None:
    manifest = Manifest(connector, new_batch_id(), clock.now(), supersedes=original.batch_id)
    contents = Contents(segment_format.encode([lines], Batch(connector, []).payload, manifest))
    record = replace(commit_record_of(contents), committed_at=original.committed_at)
    for _ in range(MOST_ATTEMPTS):
        with suppress(CommitRefused):
            store_segment(stores, connector, contents.data, record, [], stores.ledger(connector).epoch())
            return
    raise StoreError(f"the ledger of {connector} refused {MOST_ATTEMPTS} commits in a row")
