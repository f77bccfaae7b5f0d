"""What sources that poll an HTTP API share."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, SecretStr

from logweir.core.web.auth import MICROSOFT_LOGIN, OAuth2, Url, microsoft_app
from logweir.core.web.tls import ClientTls
from logweir.inputs.polling.contract import Pace, PolledSource

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Credentials

Identifier = Annotated[str, Field(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]{0,254}$")]
"""Safe in a URL's host or path."""


class ApiSource(PolledSource):
    tls: ClientTls = Field(default_factory=ClientTls)
    """How the server's certificate is checked."""

    def open_client(self, url: str, credentials: "Credentials | None", pace: Pace) -> "Client":
        from logweir.core.web.client import Client

        return Client(url, credentials, self.tls, pace=pace)


class MicrosoftSource(ApiSource):
    tenant_id: Identifier
    """The directory (tenant) id."""
    client_id: str
    """The app registration's application (client) id."""
    client_secret: SecretStr
    """One of its client secrets."""
    login_url: Url = MICROSOFT_LOGIN
    """Where tokens come from. Sovereign clouds have their own."""

    def app_credentials(self, resource: str) -> OAuth2:
        scope = under(resource, ".default")
        return microsoft_app(self.login_url, self.tenant_id, self.client_id, self.client_secret, scope)


def under(url: str, path: str) -> str:
    return f"{url.rstrip('/')}/{path}"


def iso(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"


def epoch(moment: datetime) -> int:
    return int(moment.timestamp())
