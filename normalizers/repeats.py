"""rsyslog's `message repeated 5 times: [ ...]`, which stands for five of the line within."""

import re

import msgspec

from normalizers.decoders.syslog import Header
from normalizers.details import DETAILS
from normalizers.engine.compiler import Parse
from normalizers.event import Event, editable_fields, event_with
from normalizers.scope import Scope

REPEAT_START = "message repeated "
_REPEAT = re.compile(rf"{REPEAT_START}([0-9]{{1,9}}) times: \[ ?(.*)\] *", re.DOTALL).fullmatch


def parse_repeat(parse_body: Parse, body: str, header: Header | None, scope: Scope) -> Event | None:
    """The inner line's event, with `count`. None if the connector does not take that line."""
    repeat = _REPEAT(body)
    inner = repeat and parse_body(repeat[2], header, scope, None)
    if not repeat or not inner:
        return None
    times, values = int(repeat[1]), msgspec.structs.asdict(inner)  # type: ignore[arg-type]
    values["count"] = times * (values.get("count") or 1)
    if whole := parse_body(body, header, scope, None):  # the event's id depends on this time
        values["observed_at"] = whole.observed_at
    event = event_with(tuple(name for name in DETAILS if name in values))(**values)
    editable_fields(event).setdefault("repeated", times)
    return event
