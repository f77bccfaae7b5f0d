"""Syslog over TCP, TLS or UDP. It has no acknowledgement, so events that are on the wire in a failure can be lost."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from logweir.core.errors import RemoteError
from logweir.core.settings import Duration, HostPort
from logweir.core.web.tls import ClientTls
from logweir.outputs.contract import DestinationConfig, Head, Request, Send
from logweir.outputs.destinations._lines import one_line_each

_SEVERITIES = {"info": 6, "low": 5, "medium": 4, "high": 3, "critical": 2}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905
_UNSAFE = re.compile(r"[^A-Za-z0-9._-]")


class Config(DestinationConfig):
    address: HostPort
    """The receiver, as HOST:PORT."""
    protocol: Literal["tcp", "tls", "udp"] = "tcp"
    """A `tls` table implies `tls`."""
    tls: ClientTls | None = None
    """How the receiver's certificate is checked."""
    header: Literal["rfc5424", "rfc3164", "none"] = "rfc5424"
    """What stands before each event. Times are `observed_at`, in UTC."""
    framing: Literal["newline", "octet_count"] | None = None
    """By default, `newline` over TCP and `octet_count` over TLS."""
    facility: int = Field(16, ge=0, le=23)
    """By default, local0."""
    udp_rate: int = Field(5000, ge=1)
    """The most datagrams a second, since a receiver silently drops those that it has no room for."""
    timeout: Annotated[Duration, Field(gt=0)] = 30
    """How long to wait for the receiver."""
    batch_events: int = Field(1000, ge=1)
    """The most in one write."""

    @model_validator(mode="after")
    def _means_one_protocol(self) -> Self:
        if self.tls and self.protocol == "udp":
            raise ValueError('UDP cannot be encrypted; set protocol = "tls"')
        return self

    @contextmanager
    def connect(self) -> Iterator[Send]:
        from logweir.outputs.destinations._sockets import DatagramLink, StreamLink

        def send(request: Request) -> Mapping[int, str]:
            try:
                return link.send(self._messages(request))
            except OSError as error:
                raise RemoteError(f"syslog at {self.address}: {error.strerror or error}") from None

        link: DatagramLink | StreamLink
        if self.protocol == "udp":
            link = DatagramLink(self.address, self.udp_rate)
        else:
            tls = (self.tls or ClientTls()).context() if self.tls or self.protocol == "tls" else None
            counted = self.framing == "octet_count" if self.framing else tls is not None
            link = StreamLink(self.address, tls, self.timeout, counted=counted)
        with closing(link):
            yield send

    def _messages(self, request: Request) -> list[bytes]:
        bodies = one_line_each(request.bodies, self.format).items()
        if self.format == "raw":  # some receivers end a message at NUL
            bodies = [body.replace(b"\0", b"\\0") for body in bodies]
        if self.header == "none":
            return bodies
        return [self._header(head).encode() + body for head, body in zip(request.heads, bodies, strict=True)]

    def _header(self, head: Head) -> str:
        priority, at = self.facility * 8 + _SEVERITIES.get(head.severity, 6), head.observed_at
        if self.header == "rfc3164":
            stamp = f"{_MONTHS[int(at[5:7]) - 1]} {int(at[8:10]):2} {at[11:19]}"
            return f"<{priority}>{stamp} {_word(head.host or 'logweir', 255)} {_word(head.source_connector, 32)}: "
        words = _word(head.host, 255), _word(head.source_connector, 48), "-", _word(head.event_type, 32)
        return f"<{priority}>1 {at} {' '.join(words)} - "


def _word(text: str | None, longest: int) -> str:
    return _harmless((text or "-")[:longest])


@lru_cache(maxsize=4096)
def _harmless(text: str) -> str:
    return _UNSAFE.sub("_", text)
