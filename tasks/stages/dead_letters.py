"""Record new rejections in the dead-letter store."""

from logweir.broker import names
from logweir.dlq import recording
from tasks.application import app, runtime


@app.task(name=names.RECORD_DEAD_LETTERS)
def record_dead_letters(*_connector: str) -> dict[str, int]:
    """For every connector. Stored messages of spool format 1 name one."""
    runtime().broker.queues.woken(names.RECORD_DEAD_LETTERS)
    return {"recorded": recording.catch_up(runtime().stores)}
