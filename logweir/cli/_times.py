"""Times on the command line."""

import re
from typing import Any

import click

from logweir.core.errors import LogweirError

_RELATIVE = re.compile(r"-?(\d{1,9}(?:\.\d+)?) ?(s|m|min|h|d|w)(?: ago)?").fullmatch
_SECONDS = {"s": 1, "m": 60, "min": 60, "h": 3600, "d": 86_400, "w": 604_800}


class Moment(click.ParamType):  # type: ignore[type-arg]  # generic only in the newest click
    """ISO 8601, `now`, or a span back from now such as `2h`. It gives microseconds since the epoch."""

    name = "time"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        from logweir.core import clock

        text = str(value).strip().lower()
        if match := _RELATIVE("0s" if text == "now" else text):
            return max(clock.now() - int(float(match[1]) * _SECONDS[match[2]] * clock.SECOND), 0)
        try:
            clock.iso(moment := clock.from_iso(text))
        except (LogweirError, OverflowError):
            self.fail(f"{value!r} is not a time; write it like 2026-06-09T14:00:00Z, or like 2h for two hours ago.")
        return moment


class Span(click.ParamType):  # type: ignore[type-arg]
    """A length of time such as `5m`. It gives microseconds."""

    name = "span"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        match = _RELATIVE(str(value).strip().lower())
        if not (match and 1 <= (seconds := float(match[1]) * _SECONDS[match[2]]) <= 3660 * _SECONDS["d"]):
            self.fail(f"{value!r} is not a span from a second to ten years; write it like 5m, 1h or 1d.")
        return round(seconds) * 1_000_000


def check_order(since: int | None, until: int | None) -> None:
    if since is not None and until is not None and until <= since:
        raise click.UsageError("--until must be later than --since.")
