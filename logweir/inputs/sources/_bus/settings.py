"""What a source reads from a bus."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from logweir.config.kafka import KafkaConnection
from logweir.config.nats import NatsConnection
from logweir.core.settings import Duration, Name
from logweir.inputs.reader.contract import ReaderSource

_COMMITTING = ("enable.auto.commit", "auto.commit.enable", "enable.auto.offset.store")


class KafkaSource(ReaderSource, KafkaConnection):
    topics: list[Annotated[str, Field(pattern=r"^[A-Za-z0-9._*-]+$")]] = Field(min_length=1)
    """Names, in which `*` stands for any text: `events.raw.*`. New topics are noticed within 30 seconds."""
    group: str = Field("logweir", min_length=1)
    """The consumer group, which keeps the offsets."""
    start: Literal["beginning", "end"] = "beginning"
    """`end` passes over what the topics held when the source first ran, where the group has no offset."""
    connector_from_topic: bool = False
    """Whether the last dotted part of a topic's name picks the connector, if there is one by that name."""

    @model_validator(mode="after")
    def _is_safe(self) -> Self:
        if fixed := [name for name in _COMMITTING if name in self.options]:
            raise ValueError(f"remove {fixed[0]} from options; offsets are committed only after the spool write")
        return self


class NatsSource(ReaderSource, NatsConnection):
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
