"""Credentials for HTTP services."""

from base64 import b64encode
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr

from logweir.core.errors import RemoteError
from logweir.core.settings import Section

if TYPE_CHECKING:
    from logweir.core.web.client import Client

FOREVER = float("inf")


def _web_address(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:  # its message quotes part of the URL, which may be a password
        is_web = False
    if not is_web:
        raise ValueError("must be an http:// or https:// URL")
    if not url.isprintable() or " " in url:
        raise ValueError("must not hold spaces or line breaks")
    if parts.username or parts.password:
        raise ValueError("put credentials in their own keys, not in the URL")
    return url


def _secret_web_address(url: SecretStr) -> SecretStr:
    _web_address(url.get_secret_value())
    return url


Url = Annotated[str, AfterValidator(_web_address)]
SecretUrl = Annotated[SecretStr, AfterValidator(_secret_web_address)]
"""For a URL that may have a key in its path or query."""


class ApiKey(Section):
    type: Literal["api_key"] = "api_key"
    key: SecretStr
    """The key or token."""
    header: str = "Authorization"
    """The header that carries the key."""
    prefix: str = "Bearer"
    """The word before the key, such as "SSWS" or "token"; empty for none."""

    def headers(self, client: "Client") -> tuple[dict[str, str], float]:
        return {self.header: f"{self.prefix} {self.key.get_secret_value().strip()}".strip()}, FOREVER


class Basic(Section):
    type: Literal["basic"] = "basic"
    username: str
    """The account."""
    password: SecretStr
    """Its password."""

    def headers(self, client: "Client") -> tuple[dict[str, str], float]:
        pair = f"{self.username}:{self.password.get_secret_value()}".encode()
        return {"Authorization": f"Basic {b64encode(pair).decode()}"}, FOREVER


class OAuth2(Section):
    """The client credentials grant."""

    type: Literal["oauth2"] = "oauth2"
    token_url: Url
    """Where tokens come from."""
    client_id: str
    """The application's id."""
    client_secret: SecretStr
    """Its secret."""
    scope: str | None = None
    """What to ask for, if the service needs it said."""
    send_secret_in: Literal["body", "header"] = "body"
    """In the form, or as basic authentication."""

    def headers(self, client: "Client") -> tuple[dict[str, str], float]:
        form, headers = {"grant_type": "client_credentials"} | ({"scope": self.scope} if self.scope else {}), {}
        if self.send_secret_in == "body":
            form |= {"client_id": self.client_id, "client_secret": self.client_secret.get_secret_value()}
        else:
            headers = Basic(username=self.client_id, password=self.client_secret).headers(client)[0]
        reply = client.send_anonymously("POST", self.token_url, data=form, headers=headers)
        if reply.status in (400, 401, 403):
            cause = reply.code("error") or f"HTTP {reply.status}"
            raise RemoteError(f"{reply.origin} gave no token ({cause}); check the client id and secret")
        grant = reply.checked().json()
        try:
            return {"Authorization": f"Bearer {grant['access_token']}"}, float(grant.get("expires_in", 300))
        except (KeyError, TypeError, ValueError):
            raise RemoteError(f"{reply.origin} did not answer with an OAuth2 token") from None


Auth = Annotated[ApiKey | Basic | OAuth2, Field(discriminator="type")]


MICROSOFT_LOGIN = "https://login.microsoftonline.com"


def microsoft_app(login_url: str, tenant_id: str, client_id: str, secret: SecretStr, scope: str) -> OAuth2:
    token_url = f"{login_url.rstrip('/')}/{tenant_id}/oauth2/v2.0/token"
    return OAuth2(token_url=token_url, client_id=client_id, client_secret=secret, scope=scope)
