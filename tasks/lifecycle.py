"""What workers and beat do as they start and stop."""

import logging
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial

from celery import signals
from kombu.utils.functional import retry_over_time
from redis import RedisError

from logweir.broker import names
from logweir.broker.joining import refuse_foreign_stores
from logweir.broker.queues import SendError
from logweir.core.errors import LogweirError, StoreError
from logweir.core.processes import tune_for_batches
from logweir.ingest import work
from logweir.storage.evidence.chain import seal_all
from tasks.application import app, runtime

log = logging.getLogger(__name__)
_on_shutdown: list[Callable[[], None]] = []


def served_queues() -> Collection[str]:
    queues: Collection[str] = app.amqp.queues.consume_from
    return queues


def _wait_to_join(error: Exception, pauses: Iterator[float], _tries: int) -> float:
    log.warning("waiting to join: %s", error)
    return next(pauses)


@signals.worker_init.connect
def _check_and_prepare(**_: object) -> None:
    """A worker takes no batch until the check has passed, however long the broker or a store is away."""
    check = partial(refuse_foreign_stores, runtime().stores, runtime().broker)
    try:
        pauses = {"interval_start": 0.1, "interval_step": 0.5, "interval_max": 5}
        retry_over_time(check, (RedisError, StoreError), errback=_wait_to_join, **pauses)
    except LogweirError as error:
        sys.exit(f"logweir: {error}")  # Celery would log an ordinary exception and go on
    # Compiled before the pool forks, they are shared, and no child's first batch waits for them.
    served = served_queues()
    for connector in {source.connector for source in runtime().config.sources.values()}:
        if names.ingest_queue(connector) in served:
            runtime().normalizing.prepare(connector)
    tune_for_batches(parses=any(queue.startswith(names.INGEST_PREFIX) for queue in served))


@signals.worker_ready.connect
def _join(**_: object) -> None:
    _on_shutdown.append(runtime().broker.membership.keep_reporting("worker", lambda: {"queues": list(served_queues())}))
    with suppress(RedisError, SendError):
        work.sweep(runtime().broker)


@signals.beat_init.connect
def _join_as_beat(**_: object) -> None:
    runtime().broker.membership.keep_reporting("beat", dict)


@signals.worker_shutdown.connect
def _leave(**_: object) -> None:
    while _on_shutdown:
        _on_shutdown.pop()()
    with suppress(StoreError):
        seal_all(runtime().stores)
