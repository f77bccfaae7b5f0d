"""A worker that stops hands in its last notes on the traffic."""

from celery import signals

from logweir.ingest import observing


@signals.worker_process_shutdown.connect
@signals.worker_shutdown.connect
def _hand_in_notes(**_: object) -> None:
    observing.flush_all()
