"""Takes one batch from the spool to its commit record. Any step may be repeated, by any number of workers at once."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from redis import RedisError

from logweir.broker.queues import SendError
from logweir.broker.spool import Claim
from logweir.core.errors import StoreError, describe
from logweir.frames.batch import Batch
from logweir.ingest.commit import commit
from logweir.ingest.lease import leased
from logweir.ingest.normalizing import Part
from logweir.ingest.observing import observe
from logweir.ingest.poison import isolate_poison
from logweir.ops import consumers
from logweir.ops.runtime import Runtime
from logweir.storage.ledger import Counts, Segment
from normalizers.catalogue import AUTO

# Poison isolation has cleared such a batch more than once, so something else is killing its workers.
_SUSPICIOUS_ATTEMPTS = 4
TURN_SECONDS = 0.5
_FULL_TURN = 4000
log = logging.getLogger(__name__)


def work(
    runtime: Runtime,
    connector: str,
    batch_id: str,
    serves: Callable[[str], bool],
    *,
    exit_if_stuck: bool = False,
    is_suspect: bool = False,
) -> Counts:
    """`serves` says which of the connectors that `auto` finds this worker may commit for, sparing a second parse.

    A process that nothing would start again passes `is_suspect`, to have the batch screened first.
    """
    try:
        claim = runtime.broker.spool.claim(connector, batch_id)
        if claim is None:
            return Counts()
        held = {connector}
        with leased(runtime.broker.spool, held, batch_id, exit_if_stuck=exit_if_stuck):
            parts = _parts(runtime, connector, batch_id, claim, serves, is_suspect=is_suspect or claim.attempts > 1)
            held.update(part.batch.connector for part in parts)
            records = {part.batch.connector: record for part in parts if (record := _finish(runtime, part))}
            del parts, claim  # a review needs as much memory again
            for name, record in records.items():
                consumers.help_if_asked(runtime, name, record)
            return sum((record.counts for record in records.values()), Counts())
    except (RedisError, SendError) as error:
        log.warning("batch %s of %s is left to the sweep: %s", batch_id, connector, error)
        return Counts()


def take_turn(
    runtime: Runtime, connector: str, batch_id: str, serves: Callable[[str], bool], *, exit_if_stuck: bool = False
) -> Counts:
    """That batch, and for a short while the connector's next ones, which spares each the way through Celery.

    While others wait, a turn ends at about a full batch. Queues take turns by the message, so if it ended sooner, a
    trickle of small batches would fall behind a flood of full ones.
    """
    ends_at = time.monotonic() + TURN_SECONDS
    counts = work(runtime, connector, batch_id, serves, exit_if_stuck=exit_if_stuck)
    with suppress(RedisError):
        while time.monotonic() < ends_at and not (
            counts.received >= _FULL_TURN and runtime.broker.spool.has_rivals(connector)
        ):
            if (more := runtime.broker.queues.take_next(connector)) is None:
                break
            counts += work(runtime, connector, more, serves, exit_if_stuck=exit_if_stuck)
    return counts


def sweep(runtime: Runtime) -> int:
    """Sends a new message for each batch whose message or worker was lost, or whose back-off has ended."""
    stale = runtime.broker.spool.sweep()
    for connector, batch_id in stale:
        runtime.broker.queues.enqueue_again(connector, batch_id)
    return len(stale)


def _parts(
    runtime: Runtime, connector: str, batch_id: str, claim: Claim, serves: Callable[[str], bool], *, is_suspect: bool
) -> list[Part]:
    """Those that this worker is to commit."""
    if claim.attempts >= _SUSPICIOUS_ATTEMPTS:
        _report(runtime, connector, f"batch {batch_id} has outlived {claim.attempts - 1} workers; is memory short?")
    try:
        batch = Batch.from_payload(connector, batch_id, claim.payload)
        parts = _normalize(runtime, batch, is_suspect=is_suspect)
    except Exception as error:
        _try_later(runtime, connector, batch_id, error, store_failed=False)
        return []
    if connector != AUTO or claim.routed:
        return parts
    keeping = {part.batch.connector for part in parts if serves(part.batch.connector)}
    taken = runtime.broker.spool.split(batch, [part.batch for part in parts], keeping)
    for other in taken - keeping:
        runtime.broker.queues.enqueue(other, batch_id)
    return [part for part in parts if part.batch.connector in taken & keeping]


def _normalize(runtime: Runtime, batch: Batch, *, is_suspect: bool) -> list[Part]:
    """A batch that has outlived a worker may be what killed it."""
    if not is_suspect:
        try:
            return runtime.normalizing.normalize(batch)
        except Exception as error:
            log.warning("batch %s of %s raised %s, and is screened", batch.id, batch.connector, describe(error))
    return runtime.normalizing.normalize(isolate_poison(batch, runtime.normalizing))


def _finish(runtime: Runtime, part: Part) -> Segment | None:
    connector, batch_id = part.batch.connector, part.batch.id
    try:
        record = commit(part, runtime.stores.ledger(connector), runtime.stores.lake)
    except Exception as error:
        _try_later(runtime, connector, batch_id, error, store_failed=isinstance(error, StoreError | OSError))
        return None
    consumers.notify(runtime, connector, record)
    runtime.broker.spool.drop(connector, batch_id)
    _report(runtime, connector, None)
    observe(runtime, part, record)
    return record


def _try_later(runtime: Runtime, connector: str, batch_id: str, error: Exception, *, store_failed: bool) -> None:
    log.warning("batch %s of %s waits: %s", batch_id, connector, describe(error))
    _report(runtime, connector, describe(error))
    runtime.broker.spool.defer(connector, batch_id, store_failed=store_failed)


def _report(runtime: Runtime, connector: str, failure: str | None) -> None:
    runtime.broker.membership.set_health(f"connector:{connector}", failure)
