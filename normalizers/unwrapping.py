"""What may stand between a product's own line and its parser: Docker's JSON, colour codes and no-break spaces."""

import re
from collections.abc import Callable

from normalizers.decoders import json_text
from normalizers.event import Event, add_envelope
from normalizers.scope import Scope

_DOCKER_START = '{"log":"'
WRAPPED_STARTS = (_DOCKER_START, "\x1b[")
"""Such a frame is unwrapped first, since a format that allows any prefix would misread it.

Any other is unwrapped only if no format takes it, so that a code within a user name cannot turn it into another.
"""
_COLOUR = re.compile(r"(?:\x1b|#033)\[[\d;]*+m")  # rsyslog writes the escape character as #033


def parse_unwrapped(parse: Callable[[str, Scope], Event | None], text: str, scope: Scope) -> Event | None:
    """None if there is nothing to take off, or if `parse` does not take what is left."""
    line, envelope = text, None
    if text.startswith(_DOCKER_START) and (record := json_text.decode(text)) and {"stream", "time"} <= record.keys():
        line, envelope = str(record.pop("log")).rstrip("\r\n"), dict(record)
    plain = _COLOUR.sub("", line) if "\x1b" in line or "#033" in line else line
    plain = plain.replace("\xa0", " ")
    if plain == text:
        return None
    readings = dict.fromkeys([plain] if line.startswith("\x1b[") else [line, plain])
    event = next(filter(None, (parse(each, scope) for each in readings if each and each != text)), None)
    if event and envelope:
        add_envelope(event, envelope)
        event.observed_at = event.observed_at or scope.read_time(envelope["time"])  # type: ignore[assignment]
    return event
