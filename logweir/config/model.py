"""The top level of the config."""

import os
from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, SecretStr, SerializeAsAny, model_validator

from logweir.config.components import by_type
from logweir.config.destination import DestinationSettings
from logweir.config.monitoring import Metrics, Monitoring
from logweir.config.source import SourceConfig
from logweir.config.storage import Storage
from logweir.config.transforms import Stages
from logweir.core.errors import ConfigError
from logweir.core.settings import (
    Address,
    ConnectorName,
    Duration,
    HostPort,
    LocalPath,
    Name,
    RedisUrl,
    Section,
    Size,
    ZoneName,
)

Source = Annotated[SerializeAsAny[SourceConfig], BeforeValidator(by_type("sources"))]
Destination = Annotated[SerializeAsAny[DestinationSettings], BeforeValidator(by_type("destinations"))]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Flower(Section):
    enabled: bool = True
    """Whether `logweir up` runs Flower."""
    listen: HostPort = Address("127.0.0.1", 5555)
    """Off loopback, `basic_auth` is required."""
    basic_auth: SecretStr | None = None
    """`user:password`."""

    @model_validator(mode="after")
    def _closed_to_strangers(self) -> Self:
        if self.basic_auth is None and not self.listen.is_loopback:
            raise ValueError('Flower off loopback needs credentials; set basic_auth = "user:${FLOWER_PASSWORD}"')
        if self.basic_auth is not None and not all(self.basic_auth.get_secret_value().partition(":")):
            raise ValueError("write basic_auth as user:password")
        return self


class SpoolLimits(Section):
    max_size: Annotated[Size, Field(ge=1 << 16)] = Size(128 << 20)
    """Compressed bytes that may wait in Redis before senders do."""
    max_connector_size: Annotated[Size, Field(ge=1 << 16)] = Size(24 << 20)
    """The share of one connector."""


class Connector(Section):
    workers: int | None = Field(None, ge=1)
    """Worker processes that `logweir up` gives to this connector alone."""


class Config(Storage, Stages):
    workers: int = Field(default_factory=lambda: max(_cores(), 2), ge=1)
    """Ingest worker processes. By default, one a core, and at least two so that a parser that hangs leaves one free."""
    commit_interval: Annotated[Duration, Field(le=60)] | None = None
    """How long a batch gathers frames before it is committed. By default 0.7 to 2 s, longer as more connectors are
    active. A shorter one lowers latency, and costs processor time and syncs."""
    broker_url: RedisUrl | None = None
    """A Redis of your own (`redis://`, `rediss://` or `unix://`). By default `logweir up` runs a private one."""
    broker_is_durable: bool = False
    """Admits a `broker_url` with no append-only file, for a service that keeps every write by other means."""
    timezone: ZoneName | None = None
    """The zone of times that name none. By default, this machine's."""
    appliance_id: str | None = None
    """Added to each event."""
    labels: dict[str, str] = Field(default_factory=dict)
    """Added to each event."""
    parser_dirs: list[LocalPath] = Field(default_factory=list)
    """Folders of your own connector definitions."""

    flower: Flower = Field(default_factory=Flower)
    metrics: Metrics = Field(default_factory=Metrics)
    monitoring: Monitoring = Field(default_factory=Monitoring)
    spool: SpoolLimits = Field(default_factory=SpoolLimits)
    connectors: dict[ConnectorName, Connector] = Field(default_factory=dict)
    sources: dict[Name, Source] = Field(default_factory=dict)
    destinations: dict[Name, Destination] = Field(default_factory=dict)

    @cached_property
    def zone(self) -> str:
        if self.timezone:
            return self.timezone
        from tzlocal import get_localzone_name

        try:
            return get_localzone_name() or "UTC"
        except (LookupError, ValueError) as error:
            raise ConfigError(f"this machine's time zone has no IANA name ({error}); set timezone") from None
