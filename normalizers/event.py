"""The canonical event."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import msgspec
from pydantic import BaseModel, ConfigDict, Field

from normalizers.details import DETAILS, Details, Kind, KindName
from normalizers.values import COMMON_CHECKS, to_text

SCHEMA_VERSION = 2
# The fields that a normalizer may fill. The check of `observed_at` needs a time zone.
CHECKS = COMMON_CHECKS | {name: kind.check for name, kind in DETAILS.items()}
MAPPED_FIELDS = ("observed_at", *CHECKS)

Severity = Literal["info", "low", "medium", "high", "critical"]
Outcome = Literal["success", "failure", "unknown"]
Port = Annotated[int, Field(ge=0, le=65535)]
Timestamp = Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3}|\.\d{6})?Z$")]


class _Common(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    event_id: str = Field(description="Deterministic identity; a known id is a duplicate.")
    source_connector: str = Field(description="The connector that parsed the frame.")
    event_type: str = Field(description="The kind of event, within its connector.")
    observed_at: Timestamp = Field(description="When it happened, in UTC.")
    raw_sha256: str = Field(pattern=r"^[0-9a-f]{64}$", description="SHA-256 of the frame's exact bytes.")
    evidence: str | None = Field(None, description="The lake key of the frame, for `logweir evidence get`.")
    repeat: int | None = Field(None, ge=1, description="How many identical frames came before it in its delivery.")

    time_source: Literal["shipper", "receipt"] | None = Field(
        None, description="Where `observed_at` is from, if the frame has no time that can be read."
    )
    ingested_at: Timestamp | None = Field(None, description="When logweir received the frame.")
    worker_id: str | None = Field(None, description="The process that normalized it.")
    schema_version: int | None = Field(None, description="The version of this schema.")
    source: str | None = Field(None, description="The name of the source that received it.")
    sender: str | None = Field(None, description="The peer address, or the file.")
    appliance_id: str | None = Field(None, description="From the config.")
    labels: dict[str, str] | None = Field(None, description="From the config.")

    host: str | None = Field(None, description="The machine or device that the event happened on.")
    process: str | None = Field(None, description="The program that acted or logged.")
    user: str | None = Field(None, description="The account, as the frame writes it.")
    src_ip: str | None = Field(None, description="The client's or initiator's address.")
    src_port: Port | None = Field(None, description="The client's port.")
    dst_ip: str | None = Field(None, description="The server's or target's address.")
    dst_port: Port | None = Field(None, description="The server's port.")
    protocol: str | None = Field(None, description="Lower case; the transport, where the frame names it.")
    entity_id: str | None = Field(None, description="The vendor's id of the thing that the event is about.")

    action: str | None = Field(None, description="What was done or decided.")
    outcome: Outcome | None = Field(None, description="Whether the attempt went through; blocked is failure.")
    severity: Severity | None = Field(None, description="How much it matters.")
    message: str | None = Field(None, description="The human-readable text.")
    file_name: str | None = Field(None, description="The file concerned.")
    file_hash: str | None = Field(None, description="Its digest, in lower-case hex.")
    domain: str | None = Field(None, description="The name queried or contacted: lower case, no final dot.")
    url: str | None = Field(None, description="The URL or request target.")
    http_method: str | None = Field(None, description="Upper case.")
    http_status: int | None = Field(None, ge=100, le=999, description="The response code.")

    fields: dict[str, Any] | None = Field(None, description="All else that the frame said, under the vendor's names.")
    enrichment: dict[str, Any] | None = Field(None, description="Added on the way to a destination; never stored.")


class CanonicalEvent(Details, _Common):
    """One security event. Absent fields are left out of its JSON."""


_COMMON_KINDS: dict[str, KindName] = {
    "observed_at": "time", "ingested_at": "time", "repeat": "integer", "schema_version": "integer",
    "http_status": "integer", "src_port": "port", "dst_port": "port", "src_ip": "address", "dst_ip": "address",
    "user": "account", "outcome": "closed", "severity": "closed", "file_hash": "digest", "domain": "domain",
    "labels": "object", "fields": "object", "enrichment": "object",
}  # fmt: skip
_WORDS = {"outcome": get_args(Outcome), "severity": get_args(Severity)}
# Every field of the event, in order. Formats, column types, rules and threat matching follow from it.
KINDS: dict[str, Kind] = {
    name: Kind(_COMMON_KINDS.get(name, "text"), COMMON_CHECKS.get(name, to_text), words=_WORDS.get(name, ()))
    for name in _Common.model_fields
} | DETAILS


def fields_of_kind(*kinds: KindName) -> tuple[str, ...]:
    return tuple(name for name, kind in KINDS.items() if kind.name in kinds)


def _struct(names: Iterable[str], **options: Any) -> Any:
    made: Any = msgspec.defstruct("Event", [(name, Any, None) for name in names], module=__name__, **options)
    # Python stores to a slot four times as fast past msgspec's own hook, which serves only the garbage collector.
    made.__setattr__, made.__delattr__ = object.__setattr__, object.__delattr__
    return made


# `Event` is the common fields as a plain struct, made from the model so that the two cannot drift. Normalizers
# fill it only with values that passed their field's check, and batches are encoded from it.
if TYPE_CHECKING:

    class Event(_Common): ...

else:
    Event = _struct(_Common.model_fields, omit_defaults=True, gc=False)


@cache
def event_with(details: tuple[str, ...]) -> type[Event]:
    """An event costs only the details that its connector can give it."""
    return _struct(details, bases=(Event,))  # type: ignore[no-any-return]


def editable_fields(event: Event) -> dict[str, Any]:
    """A JSON record is kept as its text until something is to be added to it."""
    fields: Any = event.fields
    editable: dict[str, Any] = msgspec.json.decode(fields) if isinstance(fields, msgspec.Raw) else fields or {}
    event.fields = editable
    return editable


def add_envelope(event: Event, envelope: dict[str, Any]) -> None:
    fields = editable_fields(event)
    fields["_envelope" if "envelope" in fields else "envelope"] = envelope
