"""Hands batches to the running stack or, if there is none, commits them in this process."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from logweir.broker import headroom, names
from logweir.broker.client import Broker
from logweir.config.model import Config
from logweir.frames.batch import Batch
from logweir.ingest.commit import commit_by_part
from logweir.ingest.normalizing import Normalizing
from logweir.ingest.poison import Guarded
from logweir.ingest.pool import Joiner, each_result
from logweir.storage.ledger import Counts
from logweir.storage.stores import Stores
from normalizers.catalogue import AUTO

BROKER_PATIENCE_SECONDS = 60
_POLL_SECONDS = 0.02
_EXPLAIN_SECONDS = 1
log = logging.getLogger(__name__)


def try_to_spool(config: Config, broker: Broker, batch: Batch) -> bool:
    """True once the batch is durable, which is when its frames may be acknowledged. False if there is no room."""
    from redis import RedisError

    from logweir.broker.queues import SendError

    if headroom.shortage(config) or not broker.spool.put(batch):
        return False
    with suppress(SendError, RedisError):  # the sweep sends the message that this could not
        broker.queues.enqueue(batch.connector)
    return True


def why_no_room(config: Config, connector: str) -> str:
    return headroom.shortage(config) or f"the spool is full for {connector}"


class Submission:
    """Batches from one command, and what became of them."""

    def __init__(self, config: Config, stores: Stores, broker: Broker, normalizing: Normalizing) -> None:
        """Register the destinations first, since a new one is sent only what is committed after that."""
        self._config, self._stores, self._broker, self._normalizing = config, stores, broker, normalizing
        served = broker.membership.served_queues() if broker.is_up() else ()
        self.uses_stack = any(queue.startswith(names.INGEST_PREFIX) for queue in served)
        if self.uses_stack:
            from logweir.broker.joining import refuse_foreign_stores

            refuse_foreign_stores(stores, broker)
        self._job = partial(commit_by_part, normalizing, stores)
        self._commit = Guarded(normalizing, self._job)
        self._counts = Counts()
        self._spooled: set[str] = set()
        self._connectors: set[str] = set()
        self._told: set[str] = set()

    def add(self, batch: Batch) -> None:
        """Returns when the batch is durable."""
        if not self.uses_stack:
            self._counts = sum(self._commit(batch), self._counts)
            return
        self._connectors.add(batch.connector)
        self._wait_until(lambda: try_to_spool(self._config, self._broker, batch))
        self._spooled.add(batch.id)

    def add_all(self, batches: Iterator[Batch], known_bytes: int = 0) -> Iterator[Batch]:
        """Gives their frames back in batches, once durable. `known_bytes` is how much can be read without waiting."""
        if self.uses_stack:
            for batch in batches:
                self.add(batch)
                yield batch
            return
        workers = self._config.workers
        joiner = Joiner(workers, known_bytes)
        for batch, parts in each_result(self._normalizing, self._job, joiner.join(batches), workers, known_bytes):
            self._counts, joiner.parts = sum(parts, self._counts), len(parts)
            yield batch

    @property
    def rejected(self) -> int:
        """So far, by this process's own commits."""
        return self._counts.rejected

    def finish(self) -> Counts:
        """Returns when every batch has its commit record."""
        if not self._spooled:
            return self._counts
        spool, stores = self._broker.spool, self._stores
        self._wait_until(lambda: self._spooled.isdisjoint(entry.batch_id for entry in spool.in_flight()))
        for connector in stores.connectors() if AUTO in self._connectors else self._connectors:
            records = stores.ledger(connector).counters(self._spooled)[1].values()
            self._counts = sum((record.counts for record in records), self._counts)
        self._spooled.clear()
        return self._counts

    def _wait_until(self, is_done: Callable[[], bool]) -> None:
        """Rides out a restart of the broker."""
        from redis import RedisError

        explained_at = reached_at = time.monotonic()
        while True:
            try:
                if is_done():
                    return
                reached_at = time.monotonic()
                if reached_at - explained_at > _EXPLAIN_SECONDS:
                    self._explain()
                    explained_at = time.monotonic()
            except RedisError:
                if time.monotonic() - reached_at > BROKER_PATIENCE_SECONDS:
                    raise
            time.sleep(_POLL_SECONDS)

    def _explain(self) -> None:
        """Says what holds the work up."""
        served, errors = self._broker.membership.served_queues(), self._broker.membership.health()
        causes = [headroom.shortage(self._config)]
        for entry in self._broker.spool.in_flight():
            if entry.batch_id in self._spooled or entry.connector in self._connectors:
                queue = names.ingest_queue(entry.connector)
                causes.append(errors.get(f"connector:{entry.connector}"))
                causes.append(None if queue in served else f"no worker serves {queue}; run `logweir worker`")
        for cause in set(filter(None, causes)) - self._told:
            self._told.add(cause)
            log.warning("waiting: %s", cause)
