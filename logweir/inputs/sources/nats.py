"""A NATS JetStream stream, read through a durable consumer."""

from typing import TYPE_CHECKING

from logweir.inputs.sources._bus.settings import NatsSource

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin
    from logweir.inputs.reader.inlet import Inlet


class Config(NatsSource):
    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._bus.nats import consume

        await consume(inlet, self)

    async def peek(self, origin: "Origin", limit: int) -> "list[Run]":
        """A few recent messages. It creates no consumer and acknowledges nothing."""
        from logweir.inputs.sources._bus.nats import peek

        return await peek(origin, self, limit)
