"""Kafka topics, read as a member of a consumer group."""

from typing import TYPE_CHECKING

from logweir.inputs.sources._bus.settings import KafkaSource

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin
    from logweir.inputs.reader.inlet import Inlet


class Config(KafkaSource):
    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._bus.kafka import consume

        await consume(inlet, self)

    async def peek(self, origin: "Origin", limit: int) -> "list[Run]":
        """A few recent messages. It joins no group and commits nothing."""
        from logweir.inputs.sources._bus.kafka import peek

        return await peek(origin, self, limit)
