"""The type of each field of a format, found by formatting an event that has every field."""

from collections.abc import Iterator
from typing import Any

import msgspec

from logweir.outputs.formats import format_named
from normalizers.event import KINDS
from normalizers.vocabulary import CLASSES

_ADDRESS, _TIME, _MILLISECONDS = "192.0.2.1", "2026-01-01T00:00:00Z", 1_767_225_600_000
_EXAMPLES = {
    "address": _ADDRESS, "time": _TIME, "integer": 200, "port": 1, "mac": "00:00:5e:00:53:01", "digest": "0" * 32,
    "email": "a@example.com", "object": {},
}  # fmt: skip


def field_types(format_name: str) -> dict[str, str]:
    """`ip`, `date`, `long` or `keyword`, by dotted name."""
    event: dict[str, Any] = {}
    for name, kind in KINDS.items():
        value = kind.words[0] if kind.words else _EXAMPLES.get(kind.name, "/a/b.c")
        event[name] = [value] if kind.is_list else value
    event["enrichment"] = {"suppression": {"first": _TIME, "last": _TIME, "count": 1}}
    if format_name == "json":
        return dict(_typed(event, ""))
    documents = (
        format_named(format_name).of_event(event | {"event_class": name, "activity": "other"})
        for name in (CLASSES if format_name == "ocsf" else ["network_activity"])
    )
    return {name: kind for document in documents for name, kind in _typed(msgspec.json.decode(document), "")}


def _typed(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _typed(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for inner in value:
            yield from _typed(inner, path)
    elif value in (_TIME, _MILLISECONDS):
        yield path, "date"
    else:
        yield path, "ip" if value == _ADDRESS else "long" if isinstance(value, int) else "keyword"
