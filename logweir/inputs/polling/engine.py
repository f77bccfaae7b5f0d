"""Polls a source in resumable steps. The cursor moves only after a page is durable in the spool."""

import logging
import time
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from redis import RedisError

from logweir.broker.client import Broker
from logweir.broker.locks import held
from logweir.config.model import Config
from logweir.core import clock
from logweir.core.errors import RemoteError, describe
from logweir.core.retry import Backoff
from logweir.frames.batch import Run, batches
from logweir.frames.origin import Origin
from logweir.ingest.submission import try_to_spool, why_no_room
from logweir.inputs.polling import spans
from logweir.inputs.polling.contract import HOUR, Page, PolledSource, UnreadableFileError, Window
from logweir.inputs.polling.progress import Progress, ProgressStore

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
    with held(broker.redis, store.lock_key) as ours:
        if not ours:
            return 0
        progress = store.load()
        _follow_config(source, progress)
        if not _is_due(source, progress):
            return 0
        before = progress.frames
        _Step(config, broker, name, source, store, progress).run()
    if is_interrupted(broker, name):
        broker.queues.wake_poll(name)
    return progress.frames - before


def is_interrupted(broker: Broker, name: str) -> bool:
    """Whether a round waits to go on, and need not wait for the source's schedule."""
    progress = ProgressStore(broker.redis, name).load()
    return progress.position is not None and time.time() >= progress.not_before


def _follow_config(source: PolledSource, progress: Progress) -> None:
    """A page number or token means something else under other settings, and could skip records."""
    settings = sha256(source.model_dump_json().encode()).hexdigest()[:16]
    if settings != progress.settings:
        progress.settings, progress.not_before, progress.began_at = settings, 0, 0
        progress.restart_window()
        if progress.position is not None and source.backfill_from is not None:
            progress.position = max(progress.position, int(source.backfill_from.timestamp()))


def _is_due(source: PolledSource, progress: Progress) -> bool:
    """Reminders pile up while workers are down; they must not become a burst of polls."""
    now, period = time.time(), 60 if source.cron else source.interval
    just_polled = progress.position is None and 0 <= now - progress.began_at < period / 2
    return now >= progress.not_before and not just_polled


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

    def run(self) -> None:
        progress = self._progress
        is_new_round = progress.position is None
        if is_new_round:
            self._begin_round()
        try:
            with self._source.connect(self._pace) as client:
                for name in list(progress.postponed) if is_new_round else ():
                    self._store.save(progress, name if self._store_file(client, name) else None)
                while self._read_patiently(client) and time.monotonic() < self._deadline:
                    pass
        except RedisError:
            raise
        except _HeldBackError as cause:
            progress.waiting_for, progress.not_before = str(cause), time.time() + (cause.retry_after or 0)
        except Exception as error:
            self._fail(error)
        self._store.save(progress)

    def _begin_round(self) -> None:
        progress, source = self._progress, self._source
        progress.began_at, progress.problem = time.time(), None
        spans.begin_round(source, progress, int(progress.began_at))
        self._store.forget_seen((progress.covered_to or 0) - source.overlap - 2 * source.recheck - HOUR)
        self._store.save(progress)

    def _read_patiently(self, client: Any) -> bool:
        """Returns whether the round has more."""
        try:
            self._read_window(client)
        except RemoteError as error:
            if isinstance(error, _HeldBackError) or error.retry_after is None or error.retry_after > _PATIENCE_SECONDS:
                raise
            self._progress.waiting_for = str(error)
            time.sleep(max(error.retry_after, 1))
        return self._progress.position is not None

    def _read_window(self, client: Any) -> None:
        """Returns when the window is done, or between pages once the step's time is up."""
        progress, source = self._progress, self._source
        start, end = self._window_bounds()
        for stream in source.streams()[progress.stream :] if start < end else ():
            window = Window(spans.moment(start), spans.moment(end), stream, progress.resume, may=self._store.may)
            for page in source.pages(client, window):
                if self._store_page(client, page) and page.resume is not None and time.monotonic() > self._deadline:
                    return
            progress.stream, progress.resume = progress.stream + 1, None
        progress.restart_window()
        progress.position, progress.failures, progress.failures_here = end, 0, 0
        progress.error = progress.waiting_for = None
        if end >= progress.round_end:
            progress.covered_to, progress.position = progress.round_end, None
        self._store.save(progress)

    def _window_bounds(self) -> tuple[int, int]:
        progress = self._progress
        assert progress.position is not None
        if progress.resume is None and progress.position < (oldest := spans.oldest_kept(self._source, time.time())):
            if not progress.failures:
                log.warning("source %s: the vendor keeps nothing before %s", self._origin.name, spans.moment(oldest))
            progress.position = oldest
            if (progress.window_end or 0) <= oldest:
                progress.restart_window()
        if progress.window_end is None:
            progress.window_end = spans.window_end(self._source, progress.position, progress.round_end)
        return progress.position, progress.window_end

    def _store_page(self, client: Any, page: Page) -> bool:
        """Returns False for a file that needed no reading."""
        progress = self._progress
        if page.file is not None and (page.file in progress.postponed or self._store.has_seen(page.file)):
            return False
        self._spool(self._source.record_runs(self._origin, page.records))
        stored = page.file is not None and self._store_file(client, page.file)
        progress.resume, progress.failures_here, progress.waiting_for = page.resume, 0, None
        progress.problem = page.problem or progress.problem
        if page.records or stored:
            progress.error = None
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

    def _fail(self, error: Exception) -> None:
        progress, source = self._progress, self._source
        stream = "".join(source.streams()[progress.stream : progress.stream + 1])
        cause = f"{stream}: {describe(error)}" if stream else describe(error)
        if progress.error != cause:
            log.warning("source %s: %s", self._origin.name, cause)
        progress.error, progress.waiting_for, progress.failures = cause, None, progress.failures + 1
        wait = error.retry_after if isinstance(error, RemoteError) else None
        if wait is None:
            wait = Backoff(first=2, longest=source.interval).pause(progress.failures)
            progress.failures_here += 1
        if source.resume_expires and progress.failures_here >= _FAILURES_BEFORE_RESTART:
            progress.resume = None
        progress.not_before = time.time() + min(wait, HOUR)
