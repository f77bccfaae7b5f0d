"""Which span of time a source reads next."""

from datetime import UTC, datetime

from logweir.inputs.polling.contract import HOUR, PolledSource
from logweir.inputs.polling.progress import Progress


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def begin_round(source: PolledSource, progress: Progress, now: int) -> None:
    start = int((progress.covered_to or now) - source.overlap)
    if progress.covered_from is None or progress.rechecked_at is None:
        progress.covered_from, progress.rechecked_at = now, now
    elif source.recheck and now - progress.rechecked_at >= source.recheck:
        start = min(start, max(int(progress.rechecked_at - source.recheck), progress.covered_from))
        progress.rechecked_at = now
    if source.backfill_from is not None:
        wanted = int(source.backfill_from.timestamp())
        start = wanted if wanted < progress.covered_from else max(start, wanted)
    progress.covered_from = min(start, progress.covered_from)
    progress.position, progress.round_end = start, now


def oldest_kept(source: PolledSource, now: float) -> int:
    """An hour is left, so that a window does not expire while it is read."""
    return int(now - source.history + HOUR) if source.history else 0


def window_end(source: PolledSource, start: int, round_end: int) -> int:
    return min(round_end, (start // source.longest_window + 1) * source.longest_window)
