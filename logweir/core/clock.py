"""Moments are whole microseconds since the epoch, and UTC ISO 8601 text wherever users see them."""

import time
from datetime import UTC, datetime, timedelta

from logweir.core.errors import LogweirError
from normalizers.times import from_micros, to_iso

SECOND = 1_000_000
DAY = 86_400 * SECOND
_EPOCH, _MICROSECOND = from_micros(0), timedelta(microseconds=1)


def now() -> int:
    return time.time_ns() // 1000


def is_old(moment: int, cutoff: int) -> bool:
    """Also true of what a clock that was ahead has dated, which must not hold up all that follows it."""
    return moment < cutoff or moment > now() + DAY


def iso(micros: int) -> str:
    return to_iso(from_micros(micros))


def from_iso(text: str) -> int:
    """A date or time that a user typed; UTC unless it has an offset."""
    try:
        moment = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        raise LogweirError(f"{text!r} is not an ISO 8601 time; write it like 2026-06-09T14:00:00Z") from None
    return ((moment if moment.tzinfo else moment.replace(tzinfo=UTC)) - _EPOCH) // _MICROSECOND
