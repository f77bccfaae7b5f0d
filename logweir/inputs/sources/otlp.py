"""OpenTelemetry logs over OTLP/HTTP, in protobuf or JSON."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from logweir.core.settings import Address, Duration, HostPort
from logweir.inputs.reader.contract import WebSource

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(WebSource):
    listen: HostPort = Address("127.0.0.1", 4318)
    """Off loopback, `token` is required."""
    body_timeout: Annotated[Duration, Field(gt=0)] = 60
    """A body that takes longer to arrive is answered 503."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._otlp.endpoint import Endpoint
        from logweir.inputs.sources._push.web import serve_http

        await serve_http(inlet, self, Endpoint(inlet, self).answer)
