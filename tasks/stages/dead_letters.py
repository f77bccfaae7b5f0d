"""Record a connector's new rejections in the dead-letter store."""

from logweir.broker import names
from logweir.dlq import recording
from tasks.application import app, runtime


@app.task(name=names.RECORD_DEAD_LETTERS)
def record_dead_letters(connector: str) -> dict[str, int]:
    runtime().broker.queues.woken(names.RECORD_DEAD_LETTERS, connector)
    return {"recorded": recording.follow(runtime().stores, connector)}
