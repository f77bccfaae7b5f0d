"""Reads stored events."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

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
                ledger = stores.ledger(name)
                for segment in ledger.all_segments():
                    with _noted_in(unread):
                        if lines := _lines_of(stores, ledger, segment, start, end):
                            yield Held(name, segment, lines)
    if unread:
        raise StoreError("\n".join(dict.fromkeys(unread)))


@contextmanager
def _noted_in(errors: list[str]) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        errors.append(str(error))


def _lines_of(stores: Stores, ledger: Ledger, segment: Segment, start: str | None, end: str | None) -> bytes:
    if not (segment.accepted and segment.pack):
        return b""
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
