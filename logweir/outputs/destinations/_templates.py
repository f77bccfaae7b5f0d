"""Names with placeholders, such as `logs-{connector}-{date}`. The values may be log text, so they are made harmless."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from logweir.outputs.contract import Head, Request

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_UNSAFE = re.compile(r"[^a-z0-9_-]")
_LONGEST_VALUE = 64
_VALUES: dict[str, Callable[[Head], str | None]] = {
    "connector": lambda head: head.source_connector,
    "source_connector": lambda head: head.source_connector,
    "event_type": lambda head: head.event_type,
    "severity": lambda head: head.severity,
    "host": lambda head: head.host,
    "date": lambda head: head.observed_at[:10],
    "year": lambda head: head.observed_at[:4],
    "month": lambda head: head.observed_at[5:7],
    "day": lambda head: head.observed_at[8:10],
    "hour": lambda head: head.observed_at[11:13],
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
    readers, layout = [_VALUES[name] for name in _PLACEHOLDER.findall(template)], with_placeholders_as(template, "{}")
    if not readers:
        return [template] * len(request.bodies)
    return [layout.format(*[_harmless(read(head)) for read in readers]) for head in request.heads]
