"""Which span of time a source reads next."""

from datetime import UTC, datetime

from logweir.inputs.polling.contract import HOUR, PolledSource
from logweir.inputs.polling.progress import Cursor

_JITTER_SECONDS = 5
_LEAPS_KEPT = 32


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def follow_clock(source: PolledSource, cursor: Cursor, now: float) -> None:
    """When the clock goes back, what was read or passed over in times that are yet to come is read again."""
    reached = cursor.covered_to if cursor.position is None else cursor.position
    if now < cursor.clock - _JITTER_SECONDS:
        if reached is not None:
            cursor.covered_to = min(int(now), reached, *(before for at, before in cursor.leaps if at > now))
        if cursor.covered_from is not None and cursor.rechecked_at is not None:
            cursor.covered_from = min(cursor.covered_from, int(now))
            cursor.rechecked_at = min(cursor.rechecked_at, int(now))
        cursor.leaps = [leap for leap in cursor.leaps if leap[0] <= now]
        cursor.position, cursor.began_at, cursor.not_before = None, 0, 0
        cursor.restart_window()
    elif reached is not None and now - cursor.clock > source.overlap:
        _note_leap(cursor, now, reached)
    cursor.clock = now


def _note_leap(cursor: Cursor, now: float, reached: int) -> None:
    cursor.leaps = [*cursor.leaps[1 - _LEAPS_KEPT :], (now, reached)]


def pass_over_expired(source: PolledSource, cursor: Cursor, now: float) -> bool:
    """Moves on to what the vendor still has. Returns whether the cursor moved."""
    assert cursor.position is not None
    oldest = oldest_kept(source, now)
    if cursor.resume is not None or cursor.position >= oldest:
        return False
    if oldest - cursor.position > source.overlap:
        _note_leap(cursor, now, cursor.position)
    cursor.position = oldest
    if (cursor.window_end or 0) <= oldest:
        cursor.restart_window()
    return True


def begin_round(source: PolledSource, cursor: Cursor, now: int) -> None:
    start = int((cursor.covered_to or now) - source.overlap)
    if cursor.covered_from is None or cursor.rechecked_at is None:
        cursor.covered_from, cursor.rechecked_at = now, now
    elif source.recheck and now - cursor.rechecked_at >= source.recheck:
        start = min(start, max(int(cursor.rechecked_at - source.recheck), cursor.covered_from))
        cursor.rechecked_at = now
    if source.backfill_from is not None:
        wanted = int(source.backfill_from.timestamp())
        start = wanted if wanted < cursor.covered_from else max(start, wanted)
    cursor.covered_from = min(start, cursor.covered_from)
    cursor.position, cursor.round_end = start, now


def oldest_kept(source: PolledSource, now: float) -> int:
    """An hour is left, so that a window does not expire while it is read."""
    return int(now - source.history + HOUR) if source.history else 0


def window_end(source: PolledSource, start: int, round_end: int) -> int:
    length = source.window_seconds()
    return min(round_end, (start // length + 1) * length)
