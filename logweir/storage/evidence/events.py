"""Reads stored events."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import takewhile
from typing import NamedTuple

import msgspec

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.ledger import Ledger, Segment
from logweir.storage.segment import Contents
from logweir.storage.stores import Stores


class Held(NamedTuple):
    """A segment's events as they now stand."""

    connector: str
    segment: Segment
    """The one that accepted them, which holds their frames."""
    lines: bytes


def stored_events(
    stores: Stores, connector: str | None = None, since: int | None = None, until: int | None = None
) -> Iterator[bytes]:
    """NDJSON, a segment at a time, in each connector's commit order.

    With bounds, only the events observed from `since` up to but not including `until`; segments that hold none are
    not read. An event that was reprocessed comes once, in its latest form.
    """
    return (held.lines for held in held_events(stores, connector, since, until))


def held_events(stores: Stores, connector: str | None, since: int | None, until: int | None) -> Iterator[Held]:
    """A ledger or pack that cannot be read keeps nothing else back. `StoreError` names each, after the last event."""
    start, end = (None if moment is None else clock.iso(moment) for moment in (since, until))
    unread: list[str] = []
    for name in stores.connectors():
        if connector in (None, name):
            with _noted_in(unread):
                for home, segment in segments_of(stores, name, with_moved=connector is not None):
                    with _noted_in(unread):
                        lines = _lines_of(stores, stores.ledger(home), segment, start, end)
                        if lines := _of_connector(lines, connector) if connector and segment.superseded_by else lines:
                            yield Held(home, segment, lines)
    if unread:
        raise StoreError("\n".join(dict.fromkeys(unread)))


def segments_of(stores: Stores, connector: str, *, with_moved: bool) -> Iterator[tuple[str, Segment]]:
    """Those with events, as of now, each with the connector whose lake holds it.

    `with_moved` adds other connectors' segments from which `reprocess` has moved events to this one.
    """
    ledger, followed = stores.ledger(connector), set()
    last = ledger.last_number()
    for segment in takewhile(lambda each: each.number <= last, ledger.all_segments()):
        home, _, batch_id = (segment.supersedes or "").rpartition("/")
        if segment.accepted and segment.pack:
            yield connector, segment
        elif home and with_moved and segment.supersedes not in followed:
            followed.add(segment.supersedes)
            if (original := stores.ledger(home).commit_record(batch_id)) and original.pack and original.superseded_by:
                yield home, original


class _Origin(msgspec.Struct, gc=False):
    source_connector: str


def _of_connector(lines: bytes, connector: str) -> bytes:
    pairs = zip(msgspec.json.Decoder(_Origin).decode_lines(lines), BytesIO(lines), strict=True)
    return b"".join(line for event, line in pairs if event.source_connector == connector)


@contextmanager
def _noted_in(errors: list[str]) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        errors.append(str(error))


def _lines_of(stores: Stores, ledger: Ledger, segment: Segment, start: str | None, end: str | None) -> bytes:
    latest = latest_form(ledger, segment)
    if not (latest.overlaps(start, end) and (contents := stores.lake.read(ledger, latest))):
        return b""
    inside = (not start or start[:19] < str(latest.earliest)) and (not end or str(latest.latest) < end[:19])
    return contents.events if inside else _between(contents, start, end)


def latest_form(ledger: Ledger, segment: Segment) -> Segment:
    """The segment's latest revision, or else itself."""
    return (ledger.segment(segment.superseded_by) if segment.superseded_by else None) or segment


def _between(contents: Contents, start: str | None, end: str | None) -> bytes:
    low, high = _sortable(start) if start else "", _sortable(end) if end else "~"
    pairs = zip(contents.stored, contents.lines(), strict=True)
    return b"".join(line for event, line in pairs if low <= _sortable(event.observed_at) < high)


def _sortable(time: str) -> str:
    """Times have 0, 3 or 6 decimals."""
    return time[:19] + time[20:-1].ljust(6, "0")
