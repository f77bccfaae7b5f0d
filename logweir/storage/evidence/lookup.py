"""Finds an event, or a frame's exact bytes."""

import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import takewhile
from typing import Any, NamedTuple

import msgspec

from logweir.core import clock
from logweir.core.errors import LogweirError, StoreError
from logweir.storage.event_ids import ID_LENGTH, connector_tag, second_of, tag_of
from logweir.storage.evidence.events import latest_form
from logweir.storage.ledger import Ledger, Segment
from logweir.storage.segment import Contents
from logweir.storage.stores import Stores

_EVENT_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_KEY = re.compile(r"([\w-]+)/([0-9a-f]+)/([0-9a-f]{64})")


class Expired(LogweirError):
    """Retention has deleted what was asked for."""


class Found(NamedTuple):
    connector: str
    segment: Segment
    contents: Contents
    """Of the segment that accepted the event, which holds its frame."""
    event: dict[str, Any]
    """In its latest form."""


def find_event(stores: Stores, event_id: str) -> Found | None:
    """Raises `Expired` if retention has, or may have, deleted it."""
    if not _EVENT_ID.fullmatch(event_id):
        return None
    for connector in stores.connectors():
        if connector_tag(connector) != tag_of(event_id):
            continue
        ledger = stores.ledger(connector)
        remembered, gone = ledger.segment_of(event_id), None
        for segment in [remembered] if remembered else _places_to_look(ledger, event_id):
            contents = stores.lake.read(ledger, segment)
            if contents is None:
                gone = segment
            elif line := _line_of(contents, event_id):
                if segment.superseded_by and (revision := stores.lake.read(ledger, latest_form(ledger, segment))):
                    line = _line_of(revision, event_id) or line
                return Found(connector, segment, contents, msgspec.json.decode(line))
        if remembered and gone:
            raise _expired(event_id, gone)
        if gone:
            raise Expired(f"the lake has nothing under {event_id}; events of its time have expired under retention")
    return None


def _line_of(contents: Contents, event_id: str) -> bytes | None:
    # The line break makes sure that this is an event, and not text inside one.
    start = (b"\n" + contents.events).find(b'\n{"event_id":"%s"' % event_id.encode())
    return contents.events[start : contents.events.index(b"\n", start)] if start >= 0 else None


def _places_to_look(ledger: Ledger, event_id: str) -> Iterator[Segment]:
    """For an id that the ledger may have forgotten. The time in the id narrows the search."""
    second, marks = second_of(event_id), ledger.marks()
    for segment in takewhile(lambda each: each.number <= max(marks.forgetting, marks.expired), ledger.all_segments()):
        if segment.accepted and segment.overlaps(second, second):
            yield segment


def _expired(wanted: str, segment: Segment) -> Expired:
    day = clock.iso(segment.committed_at)[:10]
    if segment.pack:
        return Expired(f"{wanted} is lost: it was ingested on {day}, and its pack went missing from the lake")
    return Expired(f"{wanted} has expired: it was ingested on {day}, and retention has deleted it")


def get(stores: Stores, id_or_key: str) -> bytes:
    """The frame behind an event id or an evidence key. Its hash is checked."""
    wanted = id_or_key.strip().lower()
    contents = digest = None
    if key := _KEY.fullmatch(wanted):
        connector, batch_id, digest = key.groups()
        if connector in stores.connectors() and (segment := stores.ledger(connector).commit_record(batch_id)):
            contents = stores.lake.read(stores.ledger(connector), segment)
            if contents is None and segment.sha256:
                raise _expired(wanted, segment)
    elif not _EVENT_ID.fullmatch(wanted):
        raise LogweirError(f"{id_or_key!r} is neither an event's `event_id` nor its `evidence` key")
    elif found := find_event(stores, wanted):
        contents, digest = found.contents, found.event["raw_sha256"]
    for frame in contents.batch.frames() if contents else ():
        if sha256(frame).hexdigest() == digest:
            return frame
    if contents and not key:
        raise StoreError(f"the stored frame of {wanted} does not have its hash; run `logweir evidence verify`")
    raise LogweirError(f"the lake has nothing under {wanted}")
