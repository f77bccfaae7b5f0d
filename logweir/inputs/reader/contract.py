"""What a source that runs in the reader implements, and the keys that listeners share."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import Field, SecretStr, model_validator

from logweir.config.server_tls import ServerTls
from logweir.config.source import SourceConfig
from logweir.core.settings import Duration, HostPort, Size

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class ReaderSource(SourceConfig):
    """A source that runs in the reader."""

    is_live = True
    changes_live: ClassVar[tuple[str, ...]] = ("labels", "timezone", "timezones")
    """The keys that a running source reads from its inlet, so that changing them does not restart it."""

    def can_become(self, other: "ReaderSource") -> bool:
        return self.model_copy(update={key: getattr(other, key) for key in self.changes_live}).__dict__ == vars(other)

    async def serve(self, inlet: "Inlet") -> None:
        """Calls `inlet.ready()` once it can receive, then feeds the inlet until `inlet.stopping` is set."""
        raise NotImplementedError


class StreamSource(ReaderSource):
    changes_live = (*ReaderSource.changes_live, "connector")

    max_connections: int = Field(4096, ge=1)
    """Further senders wait until one of these has ended."""
    idle_timeout: Duration = 0
    """Closes a connection that has been silent this long. Off by default, since closing can cost a plain TCP
    sender its next line; keep-alive probes clear dead peers, and at `max_connections` the longest silent goes."""


class NetworkSource(StreamSource):
    listen: HostPort
    tls: ServerTls | None = None
    """With this table, the listener speaks only TLS."""

    @property
    def protocols(self) -> tuple[Literal["tcp", "udp"], ...]:
        return ("tcp",)


class WebSource(NetworkSource):
    token: SecretStr | None = None
    """What senders put in `Authorization`. Required off loopback."""
    idle_timeout: Duration = 300
    """Closes a connection that has gone this long without a complete request header."""
    body_timeout: Annotated[Duration, Field(gt=0)] = 60
    """A body that takes longer to arrive is answered 408."""
    max_body_size: Annotated[Size, Field(ge=1 << 10, le=1 << 30)] = Size(32 << 20)
    """A body that is larger, as sent or decompressed, is answered 413."""
    retry_window: Duration = 900
    """How long a request with the same bytes as an earlier one may be a retry of it."""

    @model_validator(mode="after")
    def _closed_to_strangers(self) -> Self:
        if self.token is not None and not self.token.get_secret_value().strip():
            raise ValueError("token is empty; give it a long random value")
        if self.token is None and not self.listen.is_loopback:
            raise ValueError('an HTTP input off loopback needs a token; set token = "${INGEST_TOKEN}"')
        return self
