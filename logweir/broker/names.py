"""The names of tasks and queues. Tasks are sent by name, so that a sender never loads worker code."""

PROCESS_BATCH = "logweir.ingest"
RECORD_DEAD_LETTERS = "logweir.dead_letters"
SWEEP = "logweir.sweep"
WAKE_CONSUMERS = "logweir.wake_consumers"
COMPACT = "logweir.compact"
EXPORT = "logweir.export"
EXPORT_FAILURE = "logweir.export_failure"
TRANSFORM = "logweir.transform"
ADVANCE_HOLDS = "logweir.advance_holds"
POLL = "logweir.poll"
PRUNE_EXPORTS = "logweir.prune_exports"
CLOSE_WINDOWS = "logweir.close_windows"
REFRESH_FEED = "logweir.refresh_feed"
SEAL_LAKE = "logweir.seal_lake"
TIDY_LAKE = "logweir.tidy_lake"

DLQ = "dlq"
MAINTENANCE = "maintenance"
INGEST_PREFIX = "ingest."


def ingest_queue(connector: str) -> str:
    return INGEST_PREFIX + connector


def export_queue(destination: str) -> str:
    return f"export.{destination}"


def transform_queue(folder_id: str) -> str:
    return f"transform.{folder_id}"


def poll_queue(source: str) -> str:
    return f"poll.{source}"
