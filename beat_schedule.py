"""Every periodic job. Each also runs when beat starts, so a machine that restarts daily misses none."""

from datetime import timedelta
from typing import Any

from celery.schedules import crontab

from logweir.broker import names
from logweir.config.model import Config
from logweir.inputs.polling.contract import PolledSource


def schedule(config: Config) -> dict[str, dict[str, Any]]:
    jobs = {
        "sweep": _job(names.SWEEP, timedelta(seconds=5)),
        "wake-consumers": _job(names.WAKE_CONSUMERS, timedelta(seconds=3)),
        "record-dead-letters": _job(names.RECORD_DEAD_LETTERS, timedelta(seconds=30), queue=names.DLQ),
        "seal-lake": _job(names.SEAL_LAKE, timedelta(minutes=1)),
        "advance-holds": _job(names.ADVANCE_HOLDS, timedelta(minutes=1)),
        "tidy-lake": _job(names.TIDY_LAKE, timedelta(minutes=10)),
        "dedupe-compaction": _job(names.COMPACT, timedelta(days=1), config.dedupe.max_age_days),
        "prune-exports": _job(names.PRUNE_EXPORTS, timedelta(days=1)),
        # With none configured, the run at the start closes the windows of any that has been removed.
        "close-windows": _job(names.CLOSE_WINDOWS, timedelta(seconds=2 if config.suppression else 86_400)),
    }
    for name, feed in config.feeds.items():
        # The task reads the feed only if it is due, so that a failed one is tried again sooner.
        jobs[f"refresh-{name}"] = _job(names.REFRESH_FEED, timedelta(seconds=min(feed.interval, 60)), name)
    for name, source in config.sources.items():
        if isinstance(source, PolledSource):
            when = crontab.from_string(source.cron) if source.cron else timedelta(seconds=source.interval)
            jobs[f"poll-{name}"] = _job(names.POLL, when, name, queue=names.poll_queue(name))
    return jobs


def _job(task: str, when: Any, *arguments: Any, queue: str = names.MAINTENANCE) -> dict[str, Any]:
    return {"task": task, "schedule": when, "args": arguments, "options": {"queue": queue}}
