"""Syslog, or bare lines, over TCP, TLS and UDP."""

from contextlib import nullcontext
from functools import partial
from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from logweir.config.source import Multiline
from logweir.core.settings import Address, HostPort
from logweir.inputs.reader.contract import NetworkSource

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(NetworkSource):
    listen: HostPort = Address("127.0.0.1", 5514)
    """`[::]:5514` takes IPv6 and IPv4 on every interface."""
    protocol: Literal["both", "tcp", "udp"] = "both"
    """TCP takes newline-ended and octet-counted frames; a UDP datagram is one frame. With `tls`, there is no UDP."""
    multiline: Multiline | None = None
    """Joins the lines of one record on each TCP connection."""

    @model_validator(mode="after")
    def _no_way_round_tls(self) -> Self:
        if self.tls and self.protocol != "tcp" and "protocol" in self.model_fields_set:
            raise ValueError("tls does not cover UDP; remove protocol, and give UDP a source of its own")
        return self

    @property
    def protocols(self) -> tuple[Literal["tcp", "udp"], ...]:
        if self.tls:
            return ("tcp",)
        return ("tcp", "udp") if self.protocol == "both" else (self.protocol,)

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.reader.datagrams import Datagrams
        from logweir.inputs.reader.streams import serve_tcp
        from logweir.inputs.sources._push.syslog import read_lines

        with Datagrams(inlet, self.listen) if "udp" in self.protocols else nullcontext():
            if self.protocol == "udp":
                inlet.ready()
                await inlet.stopping.wait()
            else:
                await serve_tcp(inlet, self, partial(read_lines, inlet, self.multiline))
