"""Close suppression windows."""

from logweir.broker import names
from logweir.outputs import summaries
from tasks.application import app, runtime


# It runs every few seconds, and would push all other work out of Flower's history.
@app.task(name=names.CLOSE_WINDOWS, send_events=False)
def close_windows() -> dict[str, int]:
    return {"summaries": summaries.close_windows(runtime().exports)}
