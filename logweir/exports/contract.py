"""What a destination implements, and the keys that they all have."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self

import msgspec
from pydantic import AfterValidator, Field, model_validator

from logweir.config.types import Duration, Section, Size
from logweir.errors import RemoteError
from logweir.exports.lines import Lines
from logweir.rules import RuleText, check_field
from normalizers.engine.paths import parse_path

JsonFormat = Literal["json", "ecs", "ocsf"]
Purpose = Literal["live", "replay", "backfill", "test"]
TEXT_FORMATS = ("cef", "raw")


def _removable(path: str) -> str:
    if check_field(path) in ("event_id", "observed_at", "source_connector"):
        raise ValueError(f"destinations need {path}")
    parse_path(path)
    return path


RemovableField = Annotated[str, AfterValidator(_removable)]


class Head(msgspec.Struct, gc=False):
    """What a destination may route, date and dedupe by, whatever the format."""

    event_id: str
    observed_at: str
    source_connector: str
    event_type: str = "event"
    severity: str = "info"
    host: str | None = None


@dataclass
class Shipment:
    key: str
    """Letters, digits, `_` and `-`. A retry has the same key, and no other shipment has it."""
    stream: str
    """The connector that the events came from, or `summaries`."""
    bodies: Lines
    """Each event in the destination's format. Only `raw` can hold a line break."""
    canonical: Lines
    """The same events as canonical JSON, after dropping and masking."""
    purpose: Purpose = "live"
    """Of one stream and purpose, only the latest shipment is ever tried again."""

    def part(self, items: range) -> "Shipment":
        if len(items) == len(self.bodies):
            return self
        key = f"{self.key}_{items.start}_{items.stop}"
        return Shipment(key, self.stream, self.bodies.part(items), self.canonical.part(items), self.purpose)

    @cached_property
    def heads(self) -> list[Head]:
        return list(map(msgspec.json.Decoder(Head).decode, self.canonical))


class Refused(RemoteError):
    """The destination will not take this request, and does not say which event is at fault. The engine finds out."""

    def __init__(self, message: str, reply: str = "", *, too_large: bool = False) -> None:
        super().__init__(message)
        self.reason = f"{message}: {reply}" if reply else message
        """It may quote log text, so only dead letters get it."""
        self.too_large = too_large


Send = Callable[[Shipment], Mapping[int, str] | None]
"""Returns once the destination has the shipment, with its reason for each event that it will never take, by index.

Raises `RemoteError` or `OSError` if any event should be tried again; the whole shipment is then sent again.
Raises `Refused` to be sent the shipment in parts.
"""


class DestinationConfig(Section):
    type: str
    format: Literal["json", "ecs", "ocsf", "cef", "raw"] = "json"
    """How each event is written. `raw` is the frame as it was received."""
    where: RuleText | None = None
    """Only events that meet this rule are sent."""
    exclude: RuleText | None = None
    """Events that meet this rule are not."""
    drop: list[RemovableField] = Field(default_factory=list)
    """Fields to leave out, such as `fields.user_agent`."""
    mask: list[RemovableField] = Field(default_factory=list)
    """Fields whose values are replaced wherever they stand in the event."""
    enrich: bool = True
    """Whether intelligence matches and GeoIP are added."""
    subscribe: list[Literal["events", "unknown", "rejected"]] = Field(["events"], min_length=1)
    """`unknown` adds the frames that no connector recognised, and `rejected` all other dead letters."""
    batch_events: int = Field(10_000, ge=1)
    """The most in one request."""
    batch_size: Annotated[Size, Field(ge=1024)] = Size(4 << 20)
    """The most bytes of events in one request."""
    linger: Duration = 0
    """How long to wait for a full batch."""
    retry_for: Duration = 86_400
    """How long the destination may fail before events that old become dead letters."""

    @model_validator(mode="after")
    def _keeps_its_secrets(self) -> Self:
        if (self.mask or self.drop) and self.format == "raw":
            raise ValueError("raw frames cannot be masked or have fields dropped; use another format")
        if self.mask and self.with_rejected:
            raise ValueError("frames that were not parsed cannot be masked; send them to a destination of their own")
        return self

    @property
    def with_rejected(self) -> bool:
        return set(self.subscribe) != {"events"}

    def connect(self) -> AbstractContextManager[Send]:
        """The connection is kept between shipments, and closed after any failure."""
        raise NotImplementedError
