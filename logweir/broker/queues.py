"""Celery's settings, and the sending of tasks.

lw:nudge:<task>:<arguments>  set while a wake-up waits in its queue
"""

import json
import time
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

from celery import Celery
from kombu.exceptions import OperationalError
from redis import Redis

from logweir.broker import names
from logweir.config.model import Config
from logweir.config.redis import TIMEOUT_SECONDS, celery_url

# A queue this long has no consumer, or a busy one; more reminders would only fill Redis.
LONGEST_REMINDER_QUEUE = 200
_WAKE_SECONDS = 15
SendError = OperationalError


def make_app(config: Config, *, current: bool) -> Any:
    app = Celery("logweir", broker=celery_url(config), set_as_current=current)
    app.conf.update(
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        broker_transport_options={
            "socket_timeout": TIMEOUT_SECONDS,
            "priority_steps": [0],
            # Redelivery backs up the sweep. A live worker's lease makes a repeated message harmless.
            "visibility_timeout": 20,
            "unacked_restore_interval": 5,
            "unacked_restore_throttle": 1,
            "unacked_mutex_expire": 5,
        },
        task_default_queue=names.MAINTENANCE,
        task_ignore_result=True,
        task_publish_retry_policy={"max_retries": 1, "interval_start": 0},
        worker_prefetch_multiplier=1,
        worker_send_task_events=True,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_proc_alive_timeout=60,
        timezone="UTC",
    )
    return app


class Queues:
    """A message is only ever a reminder: whatever it names is durable elsewhere, and beat repeats lost ones."""

    def __init__(self, app: Any, client: Redis) -> None:
        self._app = app
        self._client = client

    def send(self, task: str, queue: str, *arguments: Any) -> None:
        self._app.send_task(task, arguments, queue=queue, ignore_result=True)

    def enqueue(self, connector: str, batch_id: str) -> None:
        self.send(names.PROCESS_BATCH, names.ingest_queue(connector), connector, batch_id)

    def enqueue_again(self, connector: str, batch_id: str) -> None:
        """At the head of the queue. Should another message come between, that one goes first, to no harm."""
        self.enqueue(connector, batch_id)
        queue = names.ingest_queue(connector)
        self._client.lmove(queue, queue, "LEFT", "RIGHT")

    def take_next(self, connector: str) -> str | None:
        """Takes the connector's oldest message for the caller to act on, and gives its batch's id."""
        message = cast(bytes | None, self._client.rpop(names.ingest_queue(connector)))
        return _batch_id(message) if message else None

    def wait_for_next(self, connectors: Sequence[str], seconds: float) -> tuple[str, str] | None:
        """As `take_next`, from the first of these that has a message. Gives the connector and the batch's id."""
        if not connectors:
            time.sleep(seconds)
            return None
        taken = cast(list[bytes] | None, self._client.brpop(list(map(names.ingest_queue, connectors)), seconds))
        if taken and (batch_id := _batch_id(taken[1])):
            return taken[0].decode().removeprefix(names.INGEST_PREFIX), batch_id
        return None

    def wake(self, task: str, queue: str, *arguments: str) -> None:
        """Sends the task unless one is yet to call `heard`. After that call, the task must look for work."""
        if self._client.set(_wake_key(task, arguments), 1, nx=True, ex=_WAKE_SECONDS) and self.has_room(queue):
            self.send(task, queue, *arguments)

    def wake_export(self, destination: str) -> None:
        self.wake(names.EXPORT, names.export_queue(destination), destination)

    def wake_poll(self, source: str) -> None:
        self.wake(names.POLL, names.poll_queue(source), source)

    def wake_dead_letters(self, connector: str) -> None:
        self.wake(names.RECORD_DEAD_LETTERS, names.DLQ, connector)

    def woken(self, task: str, *arguments: str) -> None:
        self._client.delete(_wake_key(task, arguments))

    def has_room(self, queue: str) -> bool:
        return self.length(queue) < LONGEST_REMINDER_QUEUE

    def length(self, queue: str) -> int:
        return int(self._client.llen(queue))


def _batch_id(message: bytes) -> str | None:
    with suppress(ValueError, LookupError, TypeError):  # not one of ours; the sweep makes up for it
        return str(json.loads(b64decode(json.loads(message)["body"]))[0][1])
    return None


def _wake_key(task: str, arguments: tuple[str, ...]) -> str:
    return ":".join(("lw:nudge", task, *arguments))
