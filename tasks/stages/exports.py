"""Deliver to one destination."""

from logweir.broker import names
from logweir.ops.consumers import keep_delivering
from tasks.application import app, runtime


@app.task(name=names.EXPORT)
def export(destination: str) -> dict[str, int]:
    try:
        delivered = keep_delivering(runtime, destination)
    finally:
        runtime().broker.queues.woken(names.EXPORT, destination)
    # No wake-up was sent during this task.
    if delivered is not None and runtime().exports.is_due(destination):
        runtime().broker.queues.wake_export(destination)
    return {"delivered": delivered or 0}


@app.task(name=names.PRUNE_EXPORTS)
def prune_exports() -> None:
    runtime().exports.prune()
