"""Kafka topics, read as a member of a consumer group."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from logweir.config.kafka import KafkaConnection
from logweir.inputs.contract import ReaderSource

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin
    from logweir.inputs.reader.inlet import Inlet

_COMMITTING = ("enable.auto.commit", "auto.commit.enable", "enable.auto.offset.store")


class Config(ReaderSource, KafkaConnection):
    topics: list[Annotated[str, Field(pattern=r"^[A-Za-z0-9._*-]+$")]] = Field(min_length=1)
    """Names, in which `*` stands for any text: `events.raw.*`. New topics are noticed within 30 seconds."""
    group: str = Field("logweir", min_length=1)
    """The consumer group, which keeps the offsets."""
    start: Literal["beginning", "end"] = "beginning"
    """Where to begin in a partition for which the group has no offset."""
    connector_from_topic: bool = False
    """Whether the last dotted part of a topic's name picks the connector, if there is one by that name."""

    @model_validator(mode="after")
    def _is_safe(self) -> Self:
        if fixed := [name for name in _COMMITTING if name in self.options]:
            raise ValueError(f"remove {fixed[0]} from options; offsets are committed only after the spool write")
        return self

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._bus.kafka import consume

        await consume(inlet, self)

    async def peek(self, origin: "Origin", limit: int) -> "list[Run]":
        """A few recent messages. It joins no group and commits nothing."""
        from logweir.inputs.sources._bus.kafka import peek

        return await peek(origin, self, limit)
