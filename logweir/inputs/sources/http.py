"""Lines, NDJSON or JSON by POST, bare or in the envelopes of Vector and Fluent Bit."""

from typing import TYPE_CHECKING

from logweir.core.settings import Address, HostPort
from logweir.inputs.reader.contract import WebSource

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(WebSource):
    listen: HostPort = Address("127.0.0.1", 8080)
    """Off loopback, `token` is required."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._push.http import Endpoint
        from logweir.inputs.sources._push.web import serve_http

        await serve_http(inlet, self, Endpoint(inlet, self).answer)
