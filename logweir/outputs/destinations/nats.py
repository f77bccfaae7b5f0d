"""A NATS JetStream subject, one message an event. Exactly once within the stream's duplicate window."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from logweir.config.nats import NatsConnection
from logweir.core.settings import Duration
from logweir.outputs.contract import DestinationConfig, Send
from logweir.outputs.destinations._templates import shaped_like


class Config(NatsConnection, DestinationConfig):
    subject: Annotated[str, shaped_like(r"[^\s.*>]+(\.[^\s.*>]+)*", "write words with dots between, and no wildcard")]
    """It may have placeholders: `events.{connector}`. A stream must hold it."""
    timeout: Annotated[Duration, Field(gt=0)] = 30
    """How long to wait for the stream's acknowledgement."""
    batch_events: int = Field(500, ge=1, le=10_000)
    """The most that await acknowledgement at once."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        import asyncio

        from logweir.outputs.destinations._nats import Publisher

        # With a loop of its own making, the runner leaves the calling thread's alone.
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            publisher = Publisher(self, self.subject, self.timeout)
            try:
                runner.run(publisher.connect())
                yield lambda request: runner.run(publisher.publish(request))
            finally:
                runner.run(publisher.close())
