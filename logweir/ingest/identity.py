"""Gives each event its id and metadata. Ids are stored for good: a change here doubles every event that is re-sent.

An id is 46 hex digits: the event's UTC second (14), the CRC of its connector's name (8), and 96 bits of SHA-256.
The hash is the frame's own, unless more is needed to tell two events apart; then it covers that too.
"""

import os
import socket
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256

from logweir.core import clock
from logweir.frames.batch import Context, Run
from logweir.storage.event_ids import NO_TIME, connector_tag
from logweir.storage.lake import evidence_key
from normalizers import Reason, Rejected
from normalizers.detection import FAILED_PARSER
from normalizers.event import SCHEMA_VERSION, Event, add_envelope, editable_fields
from normalizers.scope import Scope
from normalizers.times import from_micros

Stamp = Callable[[Event, str, int], None]
"""Completes an event in place, given its frame's SHA-256 and index in the run."""

_MINUTE = 60 * clock.SECOND
_NOT_DIGITS = str.maketrans("", "", "-T:")
NAMELESS_HOSTS = frozenset([None, "localhost", "localhost.localdomain"])


def scope_of(context: Context) -> Scope:
    minute = (context.modified_at or context.received_at) // _MINUTE
    return _scope(context.timezone, minute, context.year, context.header, context.dates)


@lru_cache(maxsize=64)
def _scope(zone: str, minute: int, year: int | None, header: str | None, dates: str | None) -> Scope:
    return Scope(zone, from_micros(minute * _MINUTE), year, header, dates)


_received = lru_cache(maxsize=16)(clock.iso)


def worker_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def stamper(run: Run, connector: str, *, unique: bool, stored_as: tuple[str, str] | None) -> Stamp:
    """With `unique`, repeat numbers and senders do not tell frames apart. `stored_as` is the batch's id and worker."""
    context, repeats, tag = run.context, {} if unique else run.repeats, connector_tag(connector)
    received, source, sender = _received(context.received_at), context.source, context.sender
    key_prefix, worker = (evidence_key(connector, stored_as[0], ""), stored_as[1]) if stored_as else ("", "")
    origin = None if unique else context.host or (sender if context.remote else None)
    wrapped, labelled = _is_wrapped(context), context.appliance_id or context.labels
    carried, is_placed = {} if unique else run.carried, bool(run.start or run.places)
    second = prefix = "\n"
    places = None

    def stamp(event: Event, digest: str, index: int) -> None:
        nonlocal second, prefix, places
        event.raw_sha256 = digest
        if stored_as:
            event.evidence = key_prefix + digest
            event.ingested_at = received
            event.worker_id = worker
        event.schema_version = SCHEMA_VERSION
        event.source = source
        event.sender = sender
        if labelled:
            event.appliance_id, event.labels = context.appliance_id, context.labels

        distinction = f"|from {origin}" if origin and event.host in NAMELESS_HOSTS else ""
        # A line with no time is told apart by its place, which a retry keeps even if the reader has restarted.
        is_carried = index in carried and not (is_placed and event.observed_at is None)
        if is_carried or index in repeats:
            event.repeat = repeats.get(index, 0) + (carried[index] if is_carried else 0)
            distinction += f"|repeat {event.repeat}"
        if wrapped:
            digest = context.fingerprint or digest
            _apply_wrapping(event, context)
        time = event.observed_at
        if time is None:
            _note_ambiguous_date(event, run.frames[index], context)
            said = run.times[index] if run.times else context.time
            shipped = scope_of(context).read_time(said)
            event.observed_at = time = shipped or received
            event.time_source = "shipper" if shipped else "receipt"
            # In a file, the place is the frame's number and the CRC of all the frames before it.
            places = places or run.frame_places()
            place = run.place_of(index) or ("{}:{}".format(*places[index]) if places else time)
            distinction = "" if unique else f"{'' if context.place else distinction}|at {place}"
            if unique or place != time:  # on a stream the place is a time, and the id begins with it as usual
                event.event_id = NO_TIME + tag + _hash(digest, distinction)
                return
        if time[:19] != second:
            second = time[:19]
            prefix = second.translate(_NOT_DIGITS) + tag
        event.event_id = prefix + (_hash(digest, distinction) if distinction else digest[:24])

    return stamp


def _note_ambiguous_date(event: Event, frame: bytes, context: Context) -> None:
    """The time of receipt can stand in for a live frame's, but not for that of a file from the past."""
    if date := scope_of(context).ambiguous_date_in(frame.decode(errors="replace").replace("\\/", "/")):
        if context.source == "ingest":
            raise Rejected(Reason.VALIDATION_FAILED, f"{date} is ambiguous; give --dates day_first or month_first")
        editable_fields(event)["ambiguous_date"] = f"{date} is ambiguous; set `dates` on the source"


def by_mark(mark: str, marked: Stamp, others: Stamp) -> Stamp:
    """Chooses by whether `fields` has the key `mark`."""

    def stamp(event: Event, digest: str, index: int) -> None:
        (marked if isinstance(event.fields, dict) and mark in event.fields else others)(event, digest, index)

    return stamp


def _hash(digest: str, distinction: str) -> str:
    return (sha256((digest + distinction).encode()).hexdigest() if distinction else digest)[:24]


def _is_wrapped(context: Context) -> bool:
    said = (context.host, context.process, context.event_type, context.envelope, context.fingerprint)
    return bool(context.failed_parser) or any(said)


def _apply_wrapping(event: Event, context: Context) -> None:
    if event.host in NAMELESS_HOSTS:
        event.host = context.host or event.host
    event.process = event.process or context.process
    event.event_type = context.event_type or event.event_type
    if context.envelope:
        add_envelope(event, context.envelope)
    if context.failed_parser:
        editable_fields(event)[FAILED_PARSER] = context.failed_parser
