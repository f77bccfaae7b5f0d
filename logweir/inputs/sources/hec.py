"""Splunk's HTTP Event Collector."""

from typing import TYPE_CHECKING

from pydantic import Field

from logweir.core.errors import LogweirError
from logweir.core.settings import Address, ConnectorName, HostPort
from logweir.inputs.reader.contract import WebSource
from normalizers import DefinitionError

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(WebSource):
    listen: HostPort = Address("127.0.0.1", 8088)
    """Off loopback, `token` is required."""
    sourcetypes: dict[str, ConnectorName] = Field(default_factory=dict)
    """Connectors by sourcetype, such as `{"access_combined" = "apache"}`. Other events go to `connector`."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._push.hec import Collector
        from logweir.inputs.sources._push.web import serve_http

        for connector in self.sourcetypes.values():
            try:
                inlet.catalogue.check_name(connector)
            except DefinitionError as error:
                raise LogweirError(f"sourcetypes: {error}") from None
        await serve_http(inlet, self, Collector(inlet, self, self.sourcetypes).answer)
