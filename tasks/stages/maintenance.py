"""Beat's recovery and compaction jobs."""

from logweir.broker import names
from logweir.core import clock
from logweir.ingest import work
from logweir.ops import compaction, consumers
from logweir.storage.trusted_time import trusted_now
from tasks.application import app, runtime


# These two run every few seconds, and would push all other work out of Flower's history.
@app.task(name=names.SWEEP, send_events=False)
def sweep() -> dict[str, int]:
    return {"re_enqueued": work.sweep(runtime().broker)}


@app.task(name=names.WAKE_CONSUMERS, send_events=False)
def wake_consumers() -> None:
    consumers.wake_all(runtime())


@app.task(name=names.COMPACT)
def compact(max_age_days: float) -> dict[str, int]:
    before = trusted_now(runtime().config.data_dir) - int(max_age_days * clock.DAY)
    return dict(compaction.compact(runtime(), before, dry_run=False))
