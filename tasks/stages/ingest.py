"""Normalize, dedupe and write evidence for one spooled batch."""

import threading

import msgspec
from billiard.process import current_process

from logweir.broker import names
from logweir.ingest.work import take_turn
from tasks.application import app, runtime
from tasks.lifecycle import served_queues
from tasks.spare import pool_sharer


@app.task(name=names.PROCESS_BATCH, acks_late=True, time_limit=600)
def process_batch(connector: str, batch_id: str) -> dict[str, int]:
    if sharer := pool_sharer():
        return msgspec.structs.asdict(sharer.take_turn(runtime(), connector, batch_id))
    served = served_queues()
    # Only a pool's child can exit and be replaced.
    replaceable = current_process().name != "MainProcess" and threading.current_thread() is threading.main_thread()
    counts = take_turn(
        runtime(), connector, batch_id, lambda other: names.ingest_queue(other) in served, exit_if_stuck=replaceable
    )
    return msgspec.structs.asdict(counts)
