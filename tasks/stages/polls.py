"""Poll one source."""

from logweir.broker import names
from logweir.inputs.polling import engine
from tasks.application import app, runtime


@app.task(name=names.POLL)
def poll(source: str) -> dict[str, int]:
    runtime().broker.queues.woken(names.POLL, source)
    return {"frames": engine.poll(runtime().config, runtime().broker, source)}
