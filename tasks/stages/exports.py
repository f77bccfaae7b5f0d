"""Deliver to one destination."""

from logweir.cluster import names
from logweir.followers import keep_delivering
from tasks.application import app, runtime


@app.task(name=names.EXPORT)
def export(destination: str) -> dict[str, int]:
    try:
        delivered = keep_delivering(runtime, destination)
    finally:
        runtime().queues.heard(names.EXPORT, destination)
    # No nudge was sent during this task.
    if delivered is not None and runtime().exports.is_due(destination):
        runtime().queues.nudge_export(destination)
    return {"delivered": delivered or 0}


@app.task(name=names.PRUNE_EXPORTS)
def prune_exports() -> None:
    runtime().exports.prune()
