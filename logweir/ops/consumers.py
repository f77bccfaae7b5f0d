"""The stages that follow each ledger's list of segments with a cursor. A wake-up only tells them to look."""

import multiprocessing
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any

from logweir.core.processes import die_with_parent
from logweir.dlq import recording
from logweir.inputs.polling.contract import PolledSource
from logweir.ops.runtime import Runtime
from logweir.storage.evidence.chain import seal_all

_WORTH_FORKING = 20_000
_forked: list[Runtime] = []


def wake_all(runtime: Runtime) -> None:
    """From beat: a wake-up may have been lost, or a back-off may have ended."""
    from logweir.inputs.polling.engine import is_interrupted

    for destination in runtime.config.destinations:
        if runtime.exports.is_due(destination):
            runtime.broker.queues.wake_export(destination)
    for name, source in runtime.config.sources.items():
        if isinstance(source, PolledSource) and is_interrupted(runtime.broker, name):
            runtime.broker.queues.wake_poll(name)


def catch_up(runtime: Runtime) -> None:
    """Does the cursor consumers' work in this process, when no stack is running to do it."""
    recording.catch_up(runtime.stores)
    if runtime.config.destinations:
        _deliver_all(runtime)
    seal_all(runtime.stores)


def _deliver_all(runtime: Runtime) -> None:
    """With no workers to offer a large backlog's jobs to, it forks some."""
    exports = runtime.exports
    owed = sum(each["backlog"] for name, each in exports.report().items() if exports.works_on_each_event(name))
    if owed < _WORTH_FORKING or runtime.config.workers < 2:
        exports.deliver_all()
        return
    _forked[:] = [runtime]
    pool = ProcessPoolExecutor(runtime.config.workers, multiprocessing.get_context("fork"), die_with_parent)
    pool.submit(int)  # the first task forks them all, which must come before any thread or lock

    def offer(*job: Any) -> None:
        with suppress(BrokenExecutor):  # the sender does the job itself
            pool.submit(_take_job, *job)

    with pool:
        exports.deliver_all(offer)


def _take_job(*job: Any) -> int:
    return _forked[0].exports.take_job(*job)
