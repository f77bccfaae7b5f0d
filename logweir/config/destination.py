"""What every destination's table has."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from logweir.core.rules import RuleText, check_field
from logweir.core.settings import Duration, Section, Size
from normalizers.engine.paths import parse_path


def _removable(path: str) -> str:
    if check_field(path) in ("event_id", "observed_at", "source_connector"):
        raise ValueError(f"destinations need {path}")
    parse_path(path)
    return path


RemovableField = Annotated[str, AfterValidator(_removable)]


class DestinationSettings(Section):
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
