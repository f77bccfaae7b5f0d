"""Lumberjack v2, as the Logstash output of Filebeat, Winlogbeat and Elastic Agent sends it."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from logweir.core.settings import Address, HostPort, Size
from logweir.inputs.reader.contract import NetworkSource

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(NetworkSource):
    listen: HostPort = Address("127.0.0.1", 5044)
    """Off loopback, mutual TLS is the only way to keep strangers out."""
    max_window_size: Annotated[Size, Field(ge=1 << 10)] = Size(256 << 20)
    """A window that is larger once decompressed ends its connection, unacknowledged."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.reader.streams import serve_tcp
        from logweir.inputs.sources._push.beats import Receiver

        await serve_tcp(inlet, self, Receiver(inlet, self.max_window_size).read)
