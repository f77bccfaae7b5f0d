"""Hands batches to the running stack or, if there is none, commits them in this process."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from logweir.broker import headroom, names
from logweir.frames.batch import Batch
from logweir.ingest.commit import commit
from logweir.ingest.poison import Guarded
from logweir.ingest.pool import each_result
from logweir.ops.runtime import Runtime
from logweir.storage.ledger import Counts
from normalizers.catalogue import AUTO

BROKER_PATIENCE_SECONDS = 60
_POLL_SECONDS = 0.02
_HELP_SECONDS = 1
log = logging.getLogger(__name__)


def commit_here(runtime: Runtime, batch: Batch) -> Counts:
    counts = Counts()
    for part in runtime.normalizing.normalize(batch):
        ledger = runtime.stores.ledger(part.batch.connector)
        counts += commit(part, ledger, runtime.stores.lake).counts
    return counts


def try_to_spool(runtime: Runtime, batch: Batch) -> bool:
    """True once the batch is durable, which is when its frames may be acknowledged. False if there is no room."""
    from redis import RedisError

    from logweir.broker.queues import SendError

    if headroom.shortage(runtime.config) or not runtime.broker.spool.put(batch):
        return False
    with suppress(SendError, RedisError):  # the sweep sends the message that this could not
        runtime.broker.queues.enqueue(batch.connector, batch.id)
    return True


def why_no_room(runtime: Runtime, connector: str) -> str:
    return headroom.shortage(runtime.config) or f"the spool is full for {connector}"


class Submission:
    """Batches from one command, and what became of them."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.uses_stack = runtime.broker.is_up() and bool(runtime.broker.membership.members("worker"))
        if self.uses_stack:
            from logweir.broker.joining import refuse_foreign_stores

            refuse_foreign_stores(runtime)
        if runtime.config.destinations:
            runtime.exports.register()
        self._commit = Guarded(runtime.normalizing, partial(commit_here, runtime))
        self._counts = Counts()
        self._spooled: set[str] = set()
        self._connectors: set[str] = set()
        self._told: set[str] = set()

    def add(self, batch: Batch) -> None:
        """Returns when the batch is durable."""
        if not self.uses_stack:
            self._counts += self._commit(batch)
            return
        self._connectors.add(batch.connector)
        self._wait_until(lambda: try_to_spool(self._runtime, batch))
        self._spooled.add(batch.id)

    def add_all(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        """Gives each batch back once it is durable."""
        if self.uses_stack:
            for batch in batches:
                self.add(batch)
                yield batch
            return
        runtime = self._runtime
        job = partial(commit_here, runtime)
        for batch, counts in each_result(runtime.normalizing, job, batches, runtime.config.workers):
            self._counts += counts
            yield batch

    def finish(self) -> Counts:
        """Returns when every batch has its commit record."""
        if not self._spooled:
            return self._counts
        spool, stores = self._runtime.broker.spool, self._runtime.stores
        self._wait_until(lambda: self._spooled.isdisjoint(entry.batch_id for entry in spool.in_flight()))
        for connector in stores.connectors() if AUTO in self._connectors else self._connectors:
            records = stores.ledger(connector).counters(self._spooled)[1].values()
            self._counts = sum((record.counts for record in records), self._counts)
        self._spooled.clear()
        return self._counts

    def _wait_until(self, is_done: Callable[[], bool]) -> None:
        """Rides out a restart of the broker."""
        from redis import RedisError

        from logweir.broker.queues import SendError

        helped_at = reached_at = time.monotonic()
        while True:
            try:
                if is_done():
                    return
                reached_at = time.monotonic()
                if reached_at - helped_at > _HELP_SECONDS:
                    self._help()
                    helped_at = time.monotonic()
            except (RedisError, SendError):
                if time.monotonic() - reached_at > BROKER_PATIENCE_SECONDS:
                    raise
            time.sleep(_POLL_SECONDS)

    def _help(self) -> None:
        """Says what holds the work up, and does the part of any worker or beat that is missing."""
        from logweir.ingest.work import sweep, work

        runtime = self._runtime
        served, errors_by_part = runtime.broker.membership.served_queues(), runtime.broker.membership.errors_by_part()
        causes = [headroom.shortage(runtime.config)]
        for entry in runtime.broker.spool.in_flight():
            if entry.batch_id in self._spooled or entry.connector in self._connectors:
                causes.append(errors_by_part.get(f"connector:{entry.connector}"))
            if names.ingest_queue(entry.connector) not in served:
                work(runtime, entry.connector, entry.batch_id, lambda _: True, is_suspect=True)
        if not runtime.broker.membership.members("beat"):
            sweep(runtime)
        for cause in set(filter(None, causes)) - self._told:
            self._told.add(cause)
            log.warning("waiting: %s", cause)
