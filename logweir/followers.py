"""The stages that follow each ledger's list of segments with a cursor. A nudge only tells them to look."""

import logging
import time
from collections.abc import Callable

from logweir.dead_letters import DeadLetterStore
from logweir.errors import StoreError, describe
from logweir.evidence.chain import seal_all
from logweir.exports import help_wanted
from logweir.polling.contract import PolledSource
from logweir.runtime import Runtime
from logweir.store.ledger import Segment

_POURING_RATE = 20_000
_POURING_SECONDS = 1
_PAUSE_SECONDS = 0.02
log = logging.getLogger(__name__)


def notify(runtime: Runtime, connector: str, verdict: Segment) -> None:
    """After a commit."""
    if verdict.rejected or verdict.replay:
        runtime.queues.nudge_dead_letters(connector)
    if verdict.pack:
        for destination in runtime.config.destinations:
            runtime.queues.nudge_export(destination)


def help_if_asked(runtime: Runtime, connector: str, verdict: Segment) -> None:
    """After a commit, in a worker."""
    if runtime.config.destinations and help_wanted.is_asked(runtime.config.data_dir, connector):
        try:
            runtime.exports.reviews(connector).help_with(verdict)
        except Exception as error:  # the destination will meet it too, and report it
            log.debug("segment %d of %s is left to the destinations: %s", verdict.number, connector, describe(error))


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


def nudge_all(runtime: Runtime) -> None:
    """From beat: a nudge may have been lost, or a back-off may have ended."""
    from logweir.polling.engine import is_interrupted

    for destination in runtime.config.destinations:
        if runtime.exports.is_due(destination):
            runtime.queues.nudge_export(destination)
    for name, source in runtime.config.sources.items():
        if isinstance(source, PolledSource) and is_interrupted(runtime, name):
            runtime.queues.nudge_poll(name)
    for connector in runtime.stores.connectors():
        try:
            if DeadLetterStore(runtime).is_behind(connector):
                runtime.queues.nudge_dead_letters(connector)
        except StoreError as error:
            log.warning("%s", error)


def catch_up(runtime: Runtime) -> None:
    """Does the followers' work in this process, when no stack is running to do it."""
    DeadLetterStore(runtime).catch_up()
    if runtime.config.destinations:
        runtime.exports.deliver_all()
    seal_all(runtime.stores)
