"""A Kafka topic, one message an event, with its id as the key. At least once."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from logweir.config.kafka import KafkaConnection
from logweir.core.errors import LogweirError, RemoteError
from logweir.core.extras import needs_extra
from logweir.core.settings import Duration
from logweir.outputs.contract import DestinationConfig, Refused, Request, Send
from logweir.outputs.destinations._templates import names, shaped_like

_LONGEST_TOPIC = 249
# What matters reaches `status`; the client would repeat it many times a second.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class Config(KafkaConnection, DestinationConfig):
    topic: Annotated[str, shaped_like(r"[A-Za-z0-9][A-Za-z0-9._-]{0,248}", "use letters, digits, . _ and -")]
    """It may have placeholders: `events.{connector}`."""
    timeout: Annotated[Duration, Field(ge=1)] = 30
    """How long to wait for the brokers."""
    batch_events: int = Field(10_000, ge=1, le=100_000)
    """The most that await the brokers' answer at once."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        with needs_extra("kafka"):
            from confluent_kafka import KafkaError, KafkaException, Producer

        def note(error: Any) -> None:
            if error.code() != KafkaError._ALL_BROKERS_DOWN:  # it follows the error that says why
                causes[:] = [error.str()]

        causes: list[str] = []
        own = {"enable.idempotence": True, "compression.type": "lz4", "message.timeout.ms": int(self.timeout * 1000)}
        try:
            producer = Producer(self.properties(own) | {"error_cb": note, "logger": _SILENT})
        except KafkaException as error:
            raise LogweirError(f"the Kafka client refuses these settings: {error.args[0].str()}") from None
        try:
            yield partial(self._produce, producer, causes)
        finally:
            producer.purge()
            producer.flush(0)

    def _produce(self, producer: Any, causes: list[str], request: Request) -> Mapping[int, str]:
        from confluent_kafka import KafkaError, KafkaException

        def report(item: int, error: Any, _message: Any) -> None:
            if error:
                faults[item] = error

        faults: dict[int, Any] = {}
        causes.clear()
        for item, (topic, head) in enumerate(zip(names(self.topic, request), request.heads, strict=True)):
            try:
                body, key = request.bodies[item], head.event_id.encode()
                producer.produce(topic[:_LONGEST_TOPIC], body, key, on_delivery=partial(report, item))
            except KafkaException as error:
                faults[item] = error.args[0]
        if producer.flush(self.timeout + 5):
            raise RemoteError(f"Kafka: {causes[0] if causes else 'the brokers did not answer in time'}")
        own_faults = (KafkaError.MSG_SIZE_TOO_LARGE, KafkaError.RECORD_LIST_TOO_LARGE, KafkaError.INVALID_RECORD)
        for fault in faults.values():
            if fault.code() not in own_faults:
                raise RemoteError(f"Kafka: {causes[0] if causes else fault.str()}")
        # A broker refuses a whole batch for one record in it, so the events that it refused are tried alone.
        if len(faults) == len(request.bodies):
            too_large = faults[0].code() != KafkaError.INVALID_RECORD
            raise Refused(f"Kafka: {faults[0].str()}", too_large=too_large)
        refused = {}
        for item in sorted(faults):
            try:
                self._produce(producer, causes, request.part(range(item, item + 1)))
            except Refused as refusal:
                refused[item] = refusal.reason
        return refused
