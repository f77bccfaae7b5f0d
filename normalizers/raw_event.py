"""`raw_event`: an envelope that carries another platform's record."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from normalizers.decoders import json_text
from normalizers.engine.compiler import Decoded
from normalizers.errors import DefinitionError, Reason, Rejected
from normalizers.event import Event
from normalizers.normalizer import Normalizer
from normalizers.scope import Scope
from normalizers.times import to_iso

NAME = "raw_event"
REQUIRED_KEYS = ("payload", "platform", "event_id")

Required = Annotated[str, Field(min_length=1)]


class RawEvent(BaseModel):
    """An event from a collector of your own. `platform` names the connector that understands `payload`."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, defer_build=True)

    event_id: Required
    platform: Required
    event_type: Required
    timestamp: datetime = Field(description="UTC, unless it has an offset.")
    payload: dict[str, Any] | str
    entity_id: str | None = None


def build(find: Callable[[str], Normalizer], generic: Callable[[], Normalizer]) -> Normalizer:
    """A payload that the platform's connector does not take is mapped by its keys' names, so the event is kept."""

    def map_payload(envelope: RawEvent, scope: Scope) -> Event:
        payload = envelope.payload
        text = payload if isinstance(payload, str) else msgspec.json.encode(payload).decode()
        try:
            if envelope.platform.lower() not in (NAME, "auto"):
                return find(envelope.platform.lower()).parse(text, scope)
        except (Rejected, DefinitionError):
            pass
        return generic().parse(msgspec.json.encode({"message": text}).decode() if text is payload else text, scope)

    def parse_body(body: str, _header: object, scope: Scope, decoded: Decoded | None) -> Event | None:
        record = decoded[1] if decoded and decoded[0] == "json" else json_text.decode(body)
        if record is None:
            return None
        try:
            envelope = RawEvent.model_validate(record)
            moment = envelope.timestamp
            observed_at = to_iso(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
        except ValidationError as error:
            problems = "; ".join(f"{each['loc'][0]}: {each['msg']}" for each in error.errors())
            raise Rejected(Reason.VALIDATION_FAILED, problems) from None
        except OverflowError:
            raise Rejected(Reason.VALIDATION_FAILED, "timestamp: out of range") from None
        event = map_payload(envelope, scope)
        event.source_connector = NAME
        event.event_type = envelope.event_type
        event.observed_at = observed_at
        event.entity_id = envelope.entity_id or event.entity_id
        event.fields = record | {"parsed": event.fields} if isinstance(envelope.payload, str) else record
        return event

    return Normalizer(NAME, parse_body, unique=True)
