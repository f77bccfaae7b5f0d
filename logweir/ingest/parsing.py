"""Takes each frame of a batch to its id and JSON, so that no frame's failure costs another frame.

Frames go through each step a handful at a time, so that both their objects and the step's code stay in the
processor's cache.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import msgspec

from logweir.frames.batch import Batch, Context, Rejection, Run
from logweir.ingest import watchdog
from logweir.ingest.event_lines import EventLines
from logweir.ingest.identity import Stamp, scope_of
from logweir.ingest.watchdog import FrameTimeout
from normalizers import Reason, Rejected
from normalizers.detection import FAILED_PARSER, Avoided
from normalizers.event import Event
from normalizers.scope import Scope

Parser = Callable[[str, Scope], Event]
Outcome = str | Rejection
"""A frame's event id, or why it has no event."""

# Not `SystemExit`, which is how a worker's process hears that it is to stop.
_FAILURES = (Exception, FrameTimeout)
SET_ASIDE = Rejection(Reason.POISON, "set aside")
"""Never stored: such a frame is parsed again later, with more time."""
_LINE_FEED = ord("\n")
_encode_into = msgspec.json.Encoder().encode_into
_hexdigest = type(sha256()).hexdigest


@dataclass
class Parsed:
    """`outcomes`, `lines` and `connectors` have an item for each frame."""

    outcomes: list[Outcome] = field(default_factory=list)
    lines: EventLines = field(default_factory=EventLines)
    connectors: list[str | None] = field(default_factory=list)
    failed_parsers: dict[int, str] = field(default_factory=dict)
    handful: int = 64
    on_stall: Callable[[], Rejection] | None = None
    """If set, a frame gets little time, and this says what becomes of one that needs more."""

    def reject(self, rejection: Rejection) -> None:
        done = len(self.outcomes)
        self.lines.leave_empty(done)
        self.connectors[done:] = [None]
        self.outcomes.append(rejection)


def parse_batch(
    batch: Batch,
    parser_for: Callable[[Context], Parser],
    stamp_for: Callable[[Run, str], Stamp],
    parsed: Parsed,
    is_compiling: Callable[[], bool],
) -> Parsed:
    events: list[Event | Rejection] = []
    seconds = watchdog.QUICK_SECONDS if parsed.on_stall else watchdog.FRAME_SECONDS
    with watchdog.watching(lambda: (len(parsed.outcomes), len(events)), seconds, is_compiling):
        for run in batch.runs:
            parse, scope, stamps = parser_for(run.context), scope_of(run.context), _Stamps(run, stamp_for)
            start = 0
            for refused in [*sorted(run.refusals), len(run.frames)]:
                for first in range(start, refused, parsed.handful):
                    frames = run.frames[first : min(first + parsed.handful, refused)]
                    _parse(frames, run.context.encoding or "utf-8", parse, scope, events, parsed)
                    _complete(frames, first, events, stamps, parsed)
                    events.clear()
                if refused < len(run.frames):
                    parsed.reject(run.refusals[refused])
                start = refused + 1
    return parsed


class _Stamps(dict[str, Stamp]):
    """One run's, by connector."""

    def __init__(self, run: Run, stamp_for: Callable[[Run, str], Stamp]) -> None:
        self._run, self._stamp_for = run, stamp_for

    def __missing__(self, connector: str) -> Stamp:
        return self.setdefault(connector, self._stamp_for(self._run, connector))


def _parse(
    frames: list[bytes], encoding: str, parse: Parser, scope: Scope, events: list[Event | Rejection], parsed: Parsed
) -> None:
    while len(events) < len(frames):
        try:
            for frame in frames[len(events) :]:
                events.append(parse(frame.decode(encoding, "replace"), scope))
        except _FAILURES as error:
            events.append(_rejection(error, parsed))


def _complete(frames: list[bytes], first: int, events: list[Any], stamps: _Stamps, parsed: Parsed) -> None:
    """Identifies and encodes them. `first` is the index in the run of the first frame."""
    outcomes, connectors, text, bounds = parsed.outcomes, parsed.connectors, parsed.lines.text, parsed.lines.bounds
    digests = list(map(_hexdigest, map(sha256, frames)))
    for index, (event, digest) in enumerate(zip(events, digests, strict=True), first):
        if type(event) is Rejection:
            parsed.reject(event)
            continue
        try:
            connector = event.source_connector
            if connector == "syslog" and event.fields and FAILED_PARSER in event.fields:
                parsed.failed_parsers[len(outcomes)] = event.fields[FAILED_PARSER]
            stamps[connector](event, digest, index)
            _encode_into(event, text, -1)
            text.append(_LINE_FEED)
            bounds.append(len(text))
            connectors.append(connector)
            outcomes.append(event.event_id)
        except _FAILURES as error:
            parsed.reject(_rejection(error, parsed))


def _rejection(error: BaseException, parsed: Parsed) -> Rejection:
    if parsed.on_stall and isinstance(error, FrameTimeout | Avoided):
        return parsed.on_stall() if isinstance(error, FrameTimeout) else SET_ASIDE
    if isinstance(error, Rejected):
        return Rejection(error.reason, error.detail)
    if isinstance(error, MemoryError):  # it may be the machine's; poison isolation tells
        raise error
    fault = "took too long" if isinstance(error, FrameTimeout) else f"raised {type(error).__name__}"
    return Rejection(Reason.POISON, f"the parser {fault}")
