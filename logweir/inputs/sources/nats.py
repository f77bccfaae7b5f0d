"""A NATS JetStream stream, read through a durable consumer."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from logweir.config.nats import NatsConnection
from logweir.core.settings import Duration, Name
from logweir.inputs.contract import ReaderSource

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin
    from logweir.inputs.reader.inlet import Inlet


class Config(ReaderSource, NatsConnection):
    subject: str = Field(pattern=r"^\S+$")
    """It may have wildcards: `events.raw.>`."""
    stream: str | None = None
    """By default, the stream that holds `subject`."""
    durable: Name | None = None
    """The consumer's name; by default `logweir-` and the source's. It is created if it does not exist."""
    start: Literal["beginning", "end"] = "beginning"
    """Where a new consumer begins."""
    ack_wait: Annotated[Duration, Field(ge=1)] = 30
    """How long a new consumer waits for an acknowledgement before it sends the message again."""
    connector_from_subject: bool = False
    """Whether the last token of a message's subject picks the connector, if there is one by that name."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._bus.nats import consume

        await consume(inlet, self)

    async def peek(self, origin: "Origin", limit: int) -> "list[Run]":
        """A few recent messages. It creates no consumer and acknowledges nothing."""
        from logweir.inputs.sources._bus.nats import peek

        return await peek(origin, self, limit)
