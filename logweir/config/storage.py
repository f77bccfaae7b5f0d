"""The top-level keys that say where and how long things are kept."""

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from logweir.config.s3 import S3Connection
from logweir.core import clock
from logweir.core.errors import LogweirError
from logweir.core.settings import ConnectorName, LocalPath, RedisUrl, Section

_FAR_FUTURE = 250_000_000_000 * clock.SECOND


def _iso_text(value: Any) -> Any:
    """TOML has dates and times of its own, so they may come with or without quotes."""
    text = value.isoformat() if isinstance(value, date) else str(value).strip()
    try:
        clock.from_iso(text)
    except LogweirError as error:
        raise ValueError(str(error)) from None
    return text


Moment = Annotated[str, BeforeValidator(_iso_text)]
Days = Annotated[float, Field(gt=0, le=36_500)]


class Dedupe(Section):
    max_age_days: float = Field(90, gt=0)
    """How long an id is remembered after it was first seen."""


class LedgerConfig(Section):
    type: Literal["sqlite", "redis"] = "sqlite"
    """`sqlite` keeps one file a connector in the data folder; `redis` lets workers span hosts."""
    url: RedisUrl | None = None
    """The Redis of a `redis` ledger. By default, `broker_url`."""
    is_durable: bool = False
    """Admits a `url` with no append-only file, for a service that keeps every write by other means."""

    @model_validator(mode="after")
    def _url_is_for_redis(self) -> Self:
        if self.url and self.type != "redis":
            raise ValueError('url is for a Redis ledger; add type = "redis"')
        return self


class LakeConfig(S3Connection):
    type: Literal["folder", "s3"] = "folder"
    """`s3` lets workers span hosts, and takes the keys that reach a bucket."""
    path: LocalPath | None = None
    """The folder of a `folder` lake. By default, `lake` in the data folder."""
    bucket: str = Field("", pattern=r"^([A-Za-z0-9][A-Za-z0-9._-]{1,254})?$")
    """The bucket of an `s3` lake. It must exist."""

    @model_validator(mode="after")
    def _keys_suit_the_type(self) -> Self:
        if self.type == "s3" and (self.path or not self.bucket):
            raise ValueError("an S3 lake takes a bucket, and no path")
        for key in S3Connection.model_fields if self.type == "folder" else ():
            if getattr(self, key):
                raise ValueError(f'{key} is for an S3 lake; add type = "s3"')
        return self


class Hold(Section):
    since: Moment | None = None
    """The start of the range: an ISO 8601 date or time, UTC unless it has an offset. By default, the beginning."""
    until: Moment | None = None
    """Its end; a date includes that day. By default it has none."""
    connector: ConnectorName | None = None
    """By default, every connector."""
    reason: str = ""
    """A note for whoever reads the config."""

    @cached_property
    def start(self) -> int:
        return clock.from_iso(self.since) if self.since else 0

    @cached_property
    def end(self) -> int:
        if self.until is None:
            return _FAR_FUTURE
        return min(clock.from_iso(self.until) + (clock.DAY if len(self.until) <= 10 else 0), _FAR_FUTURE)

    @cached_property
    def iso_range(self) -> tuple[str, str]:
        return clock.iso(self.start), clock.iso(self.end - 1)

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.start >= self.end:
            raise ValueError("until must come after since")
        return self


class Retention(Section):
    max_age_days: Days | None = None
    """Events and evidence are deleted this long after they were ingested. By default they are kept for good."""
    connectors: dict[ConnectorName, Days | Literal["forever"]] = Field(default_factory=dict)
    """Days for single connectors, in place of `max_age_days`."""
    holds: list[Hold] = Field(default_factory=list)
    """Ranges of time that never expire. A new hold counts without a restart."""

    @property
    def is_on(self) -> bool:
        return self.max_age_days is not None or bool(self.connectors)

    def days_for(self, connector: str) -> float | None:
        days = self.connectors.get(connector, self.max_age_days)
        return None if isinstance(days, str) else days

    def named_connectors(self) -> set[str]:
        return {*self.connectors, *(hold.connector for hold in self.holds if hold.connector)}


class Storage(Section):
    data_dir: LocalPath = Path("data")
    """Holds the ledger, the lake, dead letters and the private broker."""
    dedupe: Dedupe = Field(default_factory=Dedupe)
    ledger: LedgerConfig = Field(default_factory=LedgerConfig)
    lake: LakeConfig = Field(default_factory=LakeConfig)
    retention: Retention = Field(default_factory=Retention)

    @model_validator(mode="after")
    def _redis_ledger_has_a_server(self) -> Self:
        if self.ledger.type == "redis" and not (self.ledger.url or getattr(self, "broker_url", None)):
            raise ValueError("a Redis ledger needs a Redis of your own; set ledger.url or broker_url")
        return self
