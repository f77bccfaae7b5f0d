"""A beat scheduler that keeps no file, since a damaged one would stop beat from starting."""

from datetime import timedelta
from typing import Any

from celery import beat, schedules
from redis import RedisError

import beat_schedule
from logweir.broker.queues import SendError
from tasks.application import runtime


class Scheduler(beat.Scheduler):
    max_interval = 5

    def setup_schedule(self) -> None:
        self._runtime = runtime()
        earlier = set(self.schedule)
        self.merge_inplace(beat_schedule.schedule(self._runtime.config))
        for name, entry in self.schedule.items():
            # A new interval is due at once, while a cron job keeps its hour.
            if name not in earlier and isinstance(entry.schedule, schedules.schedule):
                entry.last_run_at -= entry.schedule.run_every + timedelta(seconds=1)

    def tick(self, *arguments: Any, **options: Any) -> Any:
        if runtime() is not self._runtime:
            self.setup_schedule()
            self._heap = None
        now = self.app.now()
        for entry in self.schedule.values():
            if entry.last_run_at > now:  # the clock was set back, and Celery would wait for it to catch up
                entry.last_run_at, self._heap = now, None
        return super().tick(*arguments, **options)

    def adjust(self, seconds: float, drift: float = 0) -> float:
        """Celery's own wakes 10 ms early for each job, and spins until it is due."""
        return seconds

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        """Adds nothing to a queue that no worker is emptying."""
        try:
            if runtime().broker.queues.has_room(entry.options["queue"]):
                super().apply_entry(entry, producer)
        except (RedisError, SendError) as error:
            beat.logger.warning("%s was not sent: %s", entry.name, error)
