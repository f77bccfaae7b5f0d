"""S3 objects, each read as a file when a notification of it arrives on an SQS queue."""

from typing import TYPE_CHECKING

from logweir.inputs.sources._sqs.settings import SqsSource

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin
    from logweir.inputs.reader.inlet import Inlet


class Config(SqsSource):
    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._sqs.consumer import consume

        await consume(inlet, self)

    async def peek(self, origin: "Origin", limit: int) -> "list[Run]":
        """The first frames of the objects that are waiting. It deletes no message."""
        from logweir.inputs.sources._sqs.consumer import peek

        return peek(origin, self, limit)
