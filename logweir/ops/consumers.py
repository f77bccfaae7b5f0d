"""The stages that follow each ledger's list of segments with a cursor. A wake-up only tells them to look."""

import logging
import time
from collections.abc import Callable

from logweir.core.errors import StoreError, describe
from logweir.dlq import recording
from logweir.inputs.polling.contract import PolledSource
from logweir.ops.runtime import Runtime
from logweir.outputs import help_wanted
from logweir.storage.evidence.chain import seal_all
from logweir.storage.ledger import Segment

_POURING_RATE = 20_000
_POURING_SECONDS = 1
_PAUSE_SECONDS = 0.02
log = logging.getLogger(__name__)


def notify(runtime: Runtime, connector: str, record: Segment) -> None:
    """After a commit."""
    if record.rejected or record.replay:
        runtime.broker.queues.wake_dead_letters(connector)
    if record.pack:
        for destination in runtime.config.destinations:
            runtime.broker.queues.wake_export(destination)


def help_if_asked(runtime: Runtime, connector: str, record: Segment) -> None:
    """After a commit, in a worker."""
    if runtime.config.destinations and help_wanted.is_asked(runtime.config.data_dir, connector):
        try:
            runtime.exports.reviews(connector).help_with(record)
        except Exception as error:  # the destination will meet it too, and report it
            log.debug("segment %d of %s is left to the destinations: %s", record.number, connector, describe(error))


def keep_delivering(runtime: Callable[[], Runtime], destination: str) -> int | None:
    """One turn or, while events pour in, turns for about a second, which spares each the way through Celery.

    Returns how many events, or None if another worker has the turn. Each turn goes by the config of its moment.
    """
    began = time.monotonic()
    delivered = runtime().exports.deliver(destination)
    while delivered and (waited := time.monotonic() - began) < _POURING_SECONDS and delivered >= _POURING_RATE * waited:
        time.sleep(_PAUSE_SECONDS)
        delivered += runtime().exports.deliver(destination) or 0
    return delivered


def wake_all(runtime: Runtime) -> None:
    """From beat: a wake-up may have been lost, or a back-off may have ended."""
    from logweir.inputs.polling.engine import is_interrupted

    for destination in runtime.config.destinations:
        if runtime.exports.is_due(destination):
            runtime.broker.queues.wake_export(destination)
    for name, source in runtime.config.sources.items():
        if isinstance(source, PolledSource) and is_interrupted(runtime.broker, name):
            runtime.broker.queues.wake_poll(name)
    for connector in runtime.stores.connectors():
        try:
            if recording.is_behind(runtime.stores, connector):
                runtime.broker.queues.wake_dead_letters(connector)
        except StoreError as error:
            log.warning("%s", error)


def catch_up(runtime: Runtime) -> None:
    """Does the cursor consumers' work in this process, when no stack is running to do it."""
    recording.catch_up(runtime.stores)
    if runtime.config.destinations:
        runtime.exports.deliver_all()
    seal_all(runtime.stores)
