"""What destinations over HTTP share."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from logweir.core.settings import Duration
from logweir.core.web.tls import ClientTls
from logweir.outputs.contract import DestinationConfig, Refused

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Credentials, Reply

_LONGEST_REPLY = 1000


class HttpDestination(DestinationConfig):
    tls: ClientTls = Field(default_factory=ClientTls)
    """How the server's certificate is checked."""
    timeout: Annotated[Duration, Field(gt=0)] = 30
    """How long to wait for the server."""

    def client(self, url: str, credentials: "Credentials | None") -> "Client":
        from logweir.core.web.client import Client

        return Client(url, credentials, self.tls, self.timeout)


def accepted(reply: "Reply") -> "Reply":
    """Only these statuses blame the events. Any other, from 301 and 401 to 503, is for the operator or time to mend."""
    if reply.status in (400, 413, 422):
        said = reply.body[:_LONGEST_REPLY].decode(errors="replace").strip()
        raise Refused(f"{reply.origin} answered HTTP {reply.status}", said, too_large=reply.status == 413)
    return reply.checked()


def with_key(key: bytes, value: str, document: bytes) -> bytes:
    """Puts a key at the front of a JSON object without decoding it. Neither may need escaping."""
    return b'{"%s":"%s"%s%s' % (key, value.encode(), b"" if document == b"{}" else b",", document[1:])
