"""Names with placeholders, such as `logs-{connector}-{date}`. The values may be log text, so they are made harmless."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from typing import Annotated

from pydantic import AfterValidator

from logweir.outputs.contract import Head, Request

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_UNSAFE = re.compile(r"[^a-z0-9_-]")
_LONGEST_VALUE = 64
# Each placeholder's field, and the part of it.
_VALUES: dict[str, tuple[str, slice | None]] = {
    "connector": ("source_connector", None),
    "source_connector": ("source_connector", None),
    "event_type": ("event_type", None),
    "severity": ("severity", None),
    "host": ("host", None),
    "date": ("observed_at", slice(10)),
    "year": ("observed_at", slice(4)),
    "month": ("observed_at", slice(5, 7)),
    "day": ("observed_at", slice(8, 10)),
    "hour": ("observed_at", slice(11, 13)),
}


@lru_cache(maxsize=4096)
def _harmless(value: str | None) -> str:
    """One token of a subject, one step of a path, and valid in the name of an index or topic."""
    return _UNSAFE.sub("_", (value or "")[:_LONGEST_VALUE].lower())[:_LONGEST_VALUE].lstrip("_-") or "unknown"


def with_placeholders_as(template: str, filler: str) -> str:
    return _PLACEHOLDER.sub(filler, template)


def shaped_like(pattern: str, rule: str) -> AfterValidator:
    """Checks a template's placeholders, and that what it gives fits the pattern."""

    def check(template: str) -> str:
        for name in _PLACEHOLDER.findall(template):
            if name not in _VALUES:
                raise ValueError(f"there is no placeholder {{{name}}}; use {', '.join(_VALUES)}")
        filled = with_placeholders_as(template, "x")
        if "{" in filled or "}" in filled or not re.fullmatch(pattern, filled):
            raise ValueError(rule)
        return template

    return AfterValidator(check)


Template = Annotated[str, shaped_like(r".+", "write text, with placeholders such as {connector}")]


def names(template: str, request: Request) -> list[str]:
    """One for each event."""
    columns = [_column(request.heads, *_VALUES[name]) for name in _PLACEHOLDER.findall(template)]
    if not columns:
        return [template] * len(request.bodies)
    layout = with_placeholders_as(template, "{}")
    return list(map(cache(lambda *values: layout.format(*map(_harmless, values))), *columns))


def _column(heads: list[Head], field: str, part: slice | None) -> Iterator[str | None]:
    values = map(attrgetter(field), heads)
    return map(itemgetter(part), values) if part else values
