"""Polls a source in resumable steps. The cursor moves only after a page is durable in the spool."""

import logging
import time
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from redis import RedisError

from logweir.broker.client import Broker
from logweir.broker.locks import LAPSE_SECONDS, held
from logweir.config.model import Config
from logweir.core import clock
from logweir.core.errors import RemoteError, describe
from logweir.core.retry import Backoff
from logweir.frames.batch import Run, batches
from logweir.frames.origin import Origin
from logweir.ingest.submission import try_to_spool, why_no_room
from logweir.inputs.polling import spans
from logweir.inputs.polling.checkpoint import Checkpoint
from logweir.inputs.polling.contract import DAY, HOUR, Page, PolledSource, UnreadableFileError, Window
from logweir.inputs.polling.progress import Cursor, Progress, ProgressStore

STEP_SECONDS = 30
FULL_SECONDS = 60
MOST_POSTPONED = 100
# A wait up to this long is sat out; a longer one ends the step.
_PATIENCE_SECONDS = 10
# A token that keeps failing may have expired, so its stream is then started again.
_FAILURES_BEFORE_RESTART = 3
log = logging.getLogger(__name__)


class _HeldBackError(RemoteError):
    """By our own rate limit or a full spool. Nothing has failed."""


def poll(config: Config, broker: Broker, name: str) -> int:
    """One step of one source. Returns how many frames it spooled."""
    source = config.sources.get(name)
    if not isinstance(source, PolledSource):
        return 0
    store = ProgressStore(broker.redis, name)
    store.shorten(store.lock_key, LAPSE_SECONDS)
    with held(broker.redis, store.lock_key) as ours:
        if not ours:
            return 0
        checkpoint = Checkpoint(config.data_dir, broker.spool, name, source.connector)
        progress = store.load()
        if not progress.cursors:
            progress = checkpoint.restore() or progress
        _follow_config(source, progress)
        before = progress.frames
        _Step(config, broker, name, source, store, progress).run(checkpoint)
    if is_interrupted(broker, name):
        broker.queues.wake_poll(name)
    return progress.frames - before


def is_interrupted(broker: Broker, name: str) -> bool:
    """Whether a round waits to go on, and need not wait for the source's schedule."""
    cursors, now = ProgressStore(broker.redis, name).load().cursors.values(), time.time()
    return any(cursor.position is not None and now >= cursor.not_before for cursor in cursors)


def _follow_config(source: PolledSource, progress: Progress) -> None:
    """A page number or token means something else under other settings, and could skip records."""
    settings = sha256(source.model_dump_json().encode()).hexdigest()[:16]
    if settings == progress.settings:
        return
    progress.settings = settings
    progress.follow(source.streams())
    for cursor in progress.cursors.values():
        cursor.not_before, cursor.began_at = 0, 0
        cursor.restart_window()
        if cursor.position is not None and source.backfill_from is not None:
            cursor.position = max(cursor.position, int(source.backfill_from.timestamp()))


def _is_due(source: PolledSource, cursor: Cursor) -> bool:
    """Reminders pile up while workers are down; they must not become a burst of polls."""
    now, period = time.time(), 60 if source.cron else source.interval
    spans.follow_clock(source, cursor, now)
    just_polled = cursor.position is None and 0 <= now - cursor.began_at < period / 2
    return now >= cursor.not_before and not just_polled


class _Step:
    def __init__(
        self, config: Config, broker: Broker, name: str, source: PolledSource, store: ProgressStore, progress: Progress
    ) -> None:
        self._config, self._broker = config, broker
        self._origin = Origin(config, name, source)
        self._source = source
        self._store = store
        self._progress = progress
        self._deadline = time.monotonic() + STEP_SECONDS

    def run(self, checkpoint: Checkpoint) -> None:
        progress = self._progress
        due = {stream: cursor for stream, cursor in progress.cursors.items() if _is_due(self._source, cursor)}
        if not due:
            return
        is_new_round = self._begin_rounds([cursor for cursor in due.values() if cursor.position is None])
        try:
            checkpoint.keep(progress)
            with self._source.connect(self._pace) as client:
                for name in list(progress.postponed) if is_new_round else ():
                    self._store.save(progress, name if self._store_file(client, name) else None)
                self._read_streams(client, due)
        except RedisError:
            raise
        except _HeldBackError as cause:
            progress.waiting_for = str(cause)
            self._hold_all(cause.retry_after or 0)
        except Exception as error:
            for cursor in due.values():
                self._fail(cursor, "", error)
        self._store.save(progress)

    def _begin_rounds(self, cursors: list[Cursor]) -> bool:
        progress, source, now = self._progress, self._source, time.time()
        # A clock that is behind the vendor's would keep the newest records waiting.
        end = progress.vendor_time if now < progress.vendor_time < now + DAY else now
        for cursor in cursors:
            cursor.began_at, cursor.problem = now, None
            spans.begin_round(source, cursor, int(end))
        oldest = min(cursor.covered_to or 0 for cursor in progress.cursors.values())
        self._store.forget_seen(min(oldest, now) - source.overlap - 2 * source.recheck - HOUR)
        self._store.save(progress)
        return bool(cursors)

    def _read_streams(self, client: Any, due: dict[str, Cursor]) -> None:
        """A window of each in turn."""
        while due:
            stream = next(iter(due))
            cursor = due.pop(stream)
            try:
                self._read_patiently(client, stream, cursor)
            except (RedisError, _HeldBackError):
                raise
            except Exception as error:
                self._fail(cursor, stream, error)
                if isinstance(error, RemoteError) and error.retry_after is not None:
                    return
            else:
                if cursor.position is not None:
                    due[stream] = cursor
            self._progress.vendor_time = getattr(client, "server_time", 0)
            if time.monotonic() >= self._deadline:
                # Last in line, so that a stream with a long backlog does not take every step.
                self._progress.cursors[stream] = self._progress.cursors.pop(stream)
                return

    def _read_patiently(self, client: Any, stream: str, cursor: Cursor) -> None:
        spans.follow_clock(self._source, cursor, time.time())
        try:
            if cursor.position is not None:
                self._read_window(client, stream, cursor)
        except RemoteError as error:
            if isinstance(error, _HeldBackError) or error.retry_after is None or error.retry_after > _PATIENCE_SECONDS:
                raise
            self._progress.waiting_for = str(error)
            time.sleep(max(error.retry_after, 1))

    def _read_window(self, client: Any, stream: str, cursor: Cursor) -> None:
        """Returns when the window is done, or between pages once the step's time is up."""
        start, end = self._window_bounds(cursor)
        window = Window(spans.moment(start), spans.moment(end), stream, cursor.resume, may=self._store.may)
        for page in self._source.pages(client, window) if start < end else ():
            if self._store_page(client, cursor, page) and page.resume is not None and time.monotonic() > self._deadline:
                return
        cursor.restart_window()
        cursor.position, cursor.failures, cursor.failures_here = end, 0, 0
        cursor.error = self._progress.waiting_for = None
        if end >= cursor.round_end:
            cursor.covered_to, cursor.position = cursor.round_end, None
        self._store.save(self._progress)

    def _window_bounds(self, cursor: Cursor) -> tuple[int, int]:
        assert cursor.position is not None
        wanted = cursor.position
        if spans.pass_over_expired(self._source, cursor, max(cursor.clock, cursor.round_end)):
            gone = f"the vendor keeps nothing before {spans.moment(cursor.position)}"
            if not cursor.failures:
                log.warning("source %s: %s", self._origin.name, gone)
            if cursor.covered_to is not None and wanted <= cursor.covered_to < cursor.position:
                cursor.problem = f"{gone}, and the records since {spans.moment(cursor.covered_to)} had not been read"
        if cursor.window_end is None:
            cursor.window_end = spans.window_end(self._source, cursor.position, cursor.round_end)
        return cursor.position, cursor.window_end

    def _store_page(self, client: Any, cursor: Cursor, page: Page) -> bool:
        """Returns False for a file that needed no reading."""
        progress = self._progress
        if page.file is not None and (page.file in progress.postponed or self._store.has_seen(page.file)):
            return False
        self._spool(self._source.record_runs(self._origin, page.records))
        stored = page.file is not None and self._store_file(client, page.file)
        cursor.resume, cursor.failures_here, progress.waiting_for = page.resume, 0, None
        cursor.problem = page.problem or cursor.problem
        if page.records or stored:
            cursor.error = None
        self._store.save(progress, page.file if stored and page.recurs else None)
        return True

    def _store_file(self, client: Any, name: str) -> bool:
        postponed = self._progress.postponed
        try:
            self._spool(self._source.read_file(client, self._origin, name))
        except UnreadableFileError as error:
            if name not in postponed and len(postponed) >= MOST_POSTPONED:
                raise
            postponed[name] = str(error)
            return False
        postponed.pop(name, None)
        return True

    def _spool(self, runs: Iterable[Run]) -> None:
        for batch in batches(self._source.connector, iter(runs)):
            give_up_at = time.monotonic() + FULL_SECONDS
            while not try_to_spool(self._config, self._broker, batch):
                if self._progress.waiting_for != (full := why_no_room(self._config, batch.connector)):
                    self._progress.waiting_for = full
                    self._store.save(self._progress)
                if time.monotonic() > give_up_at:
                    raise _HeldBackError(full, _PATIENCE_SECONDS)
                time.sleep(0.1)
            self._progress.frames += batch.count
            self._progress.last_seen = clock.now()

    def _pace(self) -> None:
        while self._source.rate_limit and (wait := self._store.book_request(self._source.rate_limit)):
            if wait > _PATIENCE_SECONDS:
                raise _HeldBackError("rate_limit is used up for now", wait)
            time.sleep(wait)

    def _fail(self, cursor: Cursor, stream: str, error: Exception) -> None:
        source = self._source
        cause = f"{stream}: {describe(error)}" if stream else describe(error)
        if cause not in (each.error for each in self._progress.cursors.values()):
            log.warning("source %s: %s", self._origin.name, cause)
        cursor.error, self._progress.waiting_for, cursor.failures = cause, None, cursor.failures + 1
        if isinstance(error, RemoteError) and error.retry_after is not None:
            self._hold_all(min(error.retry_after, HOUR))
            return
        cursor.failures_here += 1
        if source.resume_expires and cursor.failures_here >= _FAILURES_BEFORE_RESTART:
            cursor.resume = None
        _hold(source, cursor, min(Backoff(first=2, longest=source.interval).pause(cursor.failures), HOUR))

    def _hold_all(self, seconds: float) -> None:
        """Rate limits are the whole source's."""
        for cursor in self._progress.cursors.values():
            _hold(self._source, cursor, seconds)


def _hold(source: PolledSource, cursor: Cursor, seconds: float) -> None:
    spans.follow_clock(source, cursor, time.time())
    cursor.not_before = cursor.clock + seconds
