"""What workers tell Flower, through Redis, of a task that failed."""

from typing import Any

from billiard.einfo import ExceptionWithTraceback
from celery.worker import request

from logweir.core.errors import describe
from logweir.core.wording import printable


class Request(request.Request):
    _cause = ""

    def on_failure(self, exc_info: Any, *arguments: Any, **options: Any) -> None:
        error = exc_info.exception
        error = error.exc if isinstance(error, ExceptionWithTraceback) else error
        kind, message = type(error).__name__, describe(error)
        self._cause = kind if message == kind else f"{kind}: {printable(message)}"
        super().on_failure(exc_info, *arguments, **options)

    def send_event(self, type: str, **fields: Any) -> None:
        """Celery's own account of an exception could quote a frame. The worker's log has its traceback's places."""
        if "exception" in fields:
            cause = self._cause or str(fields["exception"]).partition("(")[0]
            fields |= {"exception": cause, "traceback": "See the worker's log."}
        if type == "task-failed" and not self.task.send_events and self.eventer:
            # A chore is listed only when it fails, so Flower has yet to hear of it.
            self.eventer.send("task-received", uuid=self.id, name=self.name, args=self.argsrepr)
            self.eventer.send("task-started", uuid=self.id)
            self.eventer.send(type, uuid=self.id, **fields)
        else:
            super().send_event(type, **fields)
