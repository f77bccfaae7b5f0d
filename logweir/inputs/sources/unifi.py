"""The system log of a UniFi Network controller, from the API that its own web pages use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Literal, Self

from pydantic import Field, SecretStr, model_validator

from logweir.core.errors import RemoteError
from logweir.core.settings import ConnectorName
from logweir.core.web import json_parts
from logweir.core.web.auth import FOREVER, ApiKey, Url
from logweir.inputs.polling.contract import Pace, Page, Window
from logweir.inputs.sources._api import ApiSource, Identifier, epoch, under

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Credentials
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin

# A console locks logins out after five in a minute.
_SECONDS_AFTER_A_REFUSED_LOGIN = 60


@dataclass(frozen=True)
class _Login:
    url: str
    username: str
    password: SecretStr

    def headers(self, client: "Client") -> tuple[dict[str, str], float]:
        account = {"username": self.username, "password": self.password.get_secret_value()}
        reply = client.send_anonymously("POST", self.url, json=account)
        cookies = [cookie.partition(";")[0] for cookie in reply.headers.get_list("set-cookie")]
        if not reply.ok or not cookies:
            advice = "use a local account without MFA, and check `controller`"
            cause = f"{reply.origin} refused the login (HTTP {reply.status}); {advice}"
            raise RemoteError(cause, _SECONDS_AFTER_A_REFUSED_LOGIN)
        in_cookie = (cookie.partition("=")[2] for cookie in cookies if cookie.startswith("csrf_token="))
        csrf = reply.headers.get("x-csrf-token") or next(in_cookie, "")
        return {"Cookie": "; ".join(cookies), "X-CSRF-Token": csrf}, FOREVER


class Config(ApiSource):
    connector: ConnectorName = "unifi"
    url: Url
    """The console or controller, such as `https://192.0.2.1`."""
    controller: Literal["unifi_os", "standalone"] = "unifi_os"
    """A console, or the Network application on a server of your own."""
    sites: list[Identifier] = Field(["default"], min_length=1)
    """The short names that stand in the controller's URLs."""
    username: str | None = None
    """A local account; read-only is enough."""
    password: SecretStr | None = None
    """Its password."""
    api_key: SecretStr | None = None
    """In place of an account, on UniFi OS."""
    page_size: int = Field(100, ge=1, le=1000)
    """Records a request."""

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if bool(self.username and self.password) == bool(self.api_key):
            raise ValueError("set either username and password, or api_key")
        return self

    def streams(self) -> Sequence[str]:
        return self.sites

    def connect(self, pace: Pace) -> "Client":
        prefix, login = ("proxy/network/", "api/auth/login") if self.controller == "unifi_os" else ("", "api/login")
        credentials: Credentials
        if self.username and self.password:
            credentials = _Login(under(self.url, login), self.username, self.password)
        else:
            assert self.api_key is not None
            credentials = ApiKey(key=self.api_key, header="X-API-KEY", prefix="")
        return self.open_client(under(self.url, prefix), credentials, pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        span = {"timestampFrom": epoch(window.start) * 1000, "timestampTo": epoch(window.end) * 1000}
        number = window.resume or 0
        while number is not None:
            query = span | {"pageNumber": number, "pageSize": self.page_size}
            body = client.send("POST", f"v2/api/site/{window.stream}/system-log/all", json=query).checked().body
            records, count = json_parts.records_at(body, "data"), json_parts.token_at(body, "total_page_count")
            number = number + 1 if records and (count is None or number + 1 < int(count)) else None
            yield Page(records, resume=number)

    def record_runs(self, origin: "Origin", records: Sequence[bytes]) -> list["Run"]:
        """Archiving an entry changes its `status`, which must not make it a second event."""
        delivery = origin.delivery(numbered=False, place="poll")
        return [delivery.run([record], fingerprint=_without_status(record)) for record in records]


def _without_status(record: bytes) -> str | None:
    if not record.startswith(b"{"):
        return None
    lasting = sorted(member for member in json_parts.members(record).items() if member[0] != "status")
    return sha256(b",".join(b"%a:%b" % member for member in lasting)).hexdigest()
