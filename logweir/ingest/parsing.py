"""Takes each frame of a batch to its id and JSON, so that no frame's failure costs another frame.

Frames go through each step a handful at a time, so that both their objects and the step's code stay in the
processor's cache.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec

from logweir.frames.batch import Batch, Context, Rejection
from logweir.ingest import watchdog
from logweir.ingest.event_lines import EventLines
from logweir.ingest.identity import Stamper, scope_of
from logweir.ingest.watchdog import FAILURES, FrameTimeout
from normalizers import Reason, Rejected
from normalizers.detection import FAILED_PARSER, Avoided
from normalizers.event import Event
from normalizers.scope import Scope

Parser = Callable[[str, Scope], Event]
Outcome = str | Rejection
"""A frame's event id, or why it has no event."""

SET_ASIDE = Rejection(Reason.POISON, "set aside")
"""Never stored: such a frame is parsed again later, with more time."""
_LINE_FEED = ord("\n")
_encode_into = msgspec.json.Encoder().encode_into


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
    stamper: Stamper,
    parsed: Parsed,
    is_compiling: Callable[[], bool],
) -> Parsed:
    events: list[Event | Rejection] = []
    seconds = watchdog.QUICK_SECONDS if parsed.on_stall else watchdog.FRAME_SECONDS
    failed = partial(_rejection, parsed=parsed)
    with watchdog.watching(lambda: (len(parsed.outcomes), len(events)), seconds, is_compiling):
        for run in batch.runs:
            parse, scope = parser_for(run.context), scope_of(run.context)
            start = 0
            for refused in [*sorted(run.refusals), len(run.frames)]:
                for first in range(start, refused, parsed.handful):
                    frames = run.frames[first : min(first + parsed.handful, refused)]
                    _parse(frames, run.context.encoding or "utf-8", parse, scope, events, parsed)
                    stamper.stamp(run, first, events, failed)
                    _encode(events, parsed)
                    events.clear()
                if refused < len(run.frames):
                    parsed.reject(run.refusals[refused])
                start = refused + 1
    return parsed


def _parse(
    frames: list[bytes], encoding: str, parse: Parser, scope: Scope, events: list[Event | Rejection], parsed: Parsed
) -> None:
    while len(events) < len(frames):
        try:
            for frame in frames[len(events) :]:
                events.append(parse(frame.decode(encoding, "replace"), scope))
        except FAILURES as error:
            events.append(_rejection(error, parsed))


def _encode(events: list[Any], parsed: Parsed) -> None:
    outcomes, connectors, text, bounds = parsed.outcomes, parsed.connectors, parsed.lines.text, parsed.lines.bounds
    for event in events:
        if type(event) is Rejection:
            parsed.reject(event)
            continue
        try:
            connector = event.source_connector
            if connector == "syslog" and event.fields and FAILED_PARSER in event.fields:
                parsed.failed_parsers[len(outcomes)] = event.fields[FAILED_PARSER]
            _encode_into(event, text, -1)
            text.append(_LINE_FEED)
            bounds.append(len(text))
            connectors.append(connector)
            outcomes.append(event.event_id)
        except FAILURES as error:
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
