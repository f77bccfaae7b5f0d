"""NDJSON on a Unix stream socket, as Vector's `socket` sink writes it."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field

from logweir.core.settings import LocalPath
from logweir.inputs.reader.contract import StreamSource

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(StreamSource):
    path: LocalPath
    """The socket."""
    mode: Literal["listen", "connect"] = "listen"
    """Stock Vector dials out, so logweir listens. `connect` is for a socket that something else serves."""
    permissions: str = Field("600", pattern=r"^0?[0-7]{3}$")
    """The socket's mode when listening. Use "660" to admit a Vector that shares logweir's group."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._substrate_socket import dial, listen

        if self.mode == "listen":
            await listen(inlet, self, self.path, int(self.permissions, 8))
        else:
            await dial(inlet, self, self.path)
