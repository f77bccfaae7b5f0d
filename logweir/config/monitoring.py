"""The metrics server, and what counts as worth flagging."""

from typing import Annotated, Self

from pydantic import Field, SecretStr, model_validator

from logweir.core.settings import Duration, HostPort, Section


class Metrics(Section):
    listen: HostPort | None = None
    """Serves `/metrics`, `/healthz` and `/readyz`. Off unless set."""
    token: SecretStr | None = Field(None, min_length=1)
    """The bearer token that `/metrics` asks for. Required off loopback."""
    max_hosts: int = Field(200, ge=0)
    """The most hosts that get series of their own. Flagged hosts come first."""

    @model_validator(mode="after")
    def _closed_to_strangers(self) -> Self:
        if self.listen and not self.listen.is_loopback and self.token is None:
            raise ValueError('metrics off loopback need a token; set token = "${METRICS_TOKEN}"')
        return self


class Monitoring(Section):
    quiet_after: Annotated[Duration, Field(gt=0)] = 900
    """The shortest silence that is flagged, and how long a source or host must have been sending to have a habit."""
    quiet_factor: float = Field(3, ge=1)
    """A silence must also be this many times the sender's own usual pause."""
    max_skew: Annotated[Duration, Field(ge=30)] = 300
    """A host whose times are further than this from receipt is flagged."""
    reject_share: float = Field(0.05, gt=0, le=1)
    """The share of a connector's frames, rejected in the last five minutes, from which a rise is flagged."""
    disk_days: float = Field(14, ge=0)
    """A disk that will fill within this many days is flagged."""
    max_hosts: int = Field(10_000, ge=0, le=100_000)
    """The most hosts that are tracked."""
    forget_after: Annotated[Duration, Field(ge=60)] = 1_209_600
    """A host that has been silent this long is no longer tracked."""
