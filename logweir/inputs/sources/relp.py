"""RELP: syslog with acknowledgements, as rsyslog's omrelp sends it."""

from typing import TYPE_CHECKING

from logweir.core.settings import Address, HostPort
from logweir.inputs.reader.contract import NetworkSource

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(NetworkSource):
    listen: HostPort = Address("127.0.0.1", 2514)
    """Off loopback, mutual TLS is the only way to keep strangers out."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.reader.streams import serve_tcp
        from logweir.inputs.sources._push.relp import Receiver

        await serve_tcp(inlet, self, Receiver(inlet).read)
