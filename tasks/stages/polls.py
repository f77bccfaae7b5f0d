"""Poll one source."""

from logweir.broker import names
from logweir.core.errors import RemoteError
from logweir.inputs.polling import engine
from logweir.inputs.polling.progress import ProgressStore
from tasks.application import app, runtime


@app.task(name=names.POLL)
def poll(source: str) -> dict[str, int]:
    runtime().broker.queues.woken(names.POLL, source)
    frames = engine.poll(runtime().config, runtime().broker, source)
    if cause := ProgressStore(runtime().broker.redis, source).load().error:
        raise RemoteError(cause)
    return {"frames": frames}
