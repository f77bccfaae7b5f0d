"""Snowflake's login, query and access history, through the SQL API."""

import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, Self
from urllib.parse import quote

import msgspec
from pydantic import Field, SecretStr, model_validator

from logweir.core.errors import RemoteError
from logweir.core.settings import ConnectorName, Duration, LocalPath
from logweir.core.web import json_parts
from logweir.core.web.auth import ApiKey, Url
from logweir.inputs.polling.contract import HOUR, Interval, Pace, Page, Window
from logweir.inputs.sources._api import ApiSource, Identifier, epoch, under
from logweir.inputs.sources._rows import WAIT_SECONDS, row_records
from logweir.inputs.sources._snowflake_key import KeyPair

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Credentials, Reply

View = Literal["login_history", "query_history", "access_history"]
# A query is listed once it ends, so a window on its start would miss the long ones.
_TIME_COLUMNS = {"login_history": "EVENT_TIMESTAMP", "query_history": "END_TIME", "access_history": "QUERY_START_TIME"}
_RUNNING = 202
_STATEMENT_SECONDS = 900


class _Column(msgspec.Struct):
    name: str


class _Layout(msgspec.Struct, rename="camel"):
    row_type: list[_Column]
    partition_info: list[Any] = []


class _Status(msgspec.Struct, rename="camel"):
    statement_handle: str
    result_set_meta_data: _Layout | None = None


class Config(ApiSource):
    connector: ConnectorName = "snowflake"
    # Each poll wakes a warehouse, which is billed.
    interval: Interval = 1800
    overlap: Duration = 4 * HOUR
    account: Identifier
    """The account identifier, such as `myorg-myaccount`."""
    url: Url | None = None
    """By default `https://<account>.snowflakecomputing.com`."""
    user: str | None = None
    """The user that has the key."""
    private_key_file: LocalPath | None = None
    """Its RSA key in PEM. Needs the `snowflake` extra."""
    private_key_password: SecretStr | None = None
    """For an encrypted key."""
    token: SecretStr | None = None
    """A programmatic access token, in place of a key."""
    warehouse: str | None = None
    """By default the user's. The name is case-sensitive."""
    role: str | None = None
    """By default the user's. The name is case-sensitive."""
    views: list[View] = Field(["login_history", "query_history"], min_length=1)
    """Views of `SNOWFLAKE.ACCOUNT_USAGE`. "access_history" needs Enterprise Edition."""

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if bool(self.user and self.private_key_file) == bool(self.token):
            raise ValueError("set either user and private_key_file, or token")
        return self

    def streams(self) -> Sequence[str]:
        return self.views

    def connect(self, pace: Pace) -> "Client":
        credentials: Credentials
        if self.token:
            credentials = ApiKey(key=self.token)
        else:
            assert self.user and self.private_key_file
            credentials = KeyPair(self.account, self.user, self.private_key_file, self.private_key_password)
        url = self.url or f"https://{self.account.replace('_', '-')}.snowflakecomputing.com"
        return self.open_client(under(url, "api/v2/statements"), credentials, pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        """The first reply holds only partition 0, and only it names the columns."""
        link, first = window.resume or (None, 0)
        reply = self._send(client, "GET", link) if link else self._send(client, "POST", json=self._request(window))
        link = link or f"statements/{quote(_status(reply).statement_handle, safe='')}"
        while reply.status == _RUNNING:
            yield Page(resume=(link, first))
            time.sleep(WAIT_SECONDS)
            reply = self._send(client, "GET", link)
        if (layout := _status(reply).result_set_meta_data) is None:
            raise json_parts.ShapeError("a result set")
        columns = [column.name for column in layout.row_type]
        for number in range(first, max(len(layout.partition_info), 1)):
            body = self._send(client, "GET", f"{link}?partition={number}").body if number else reply.body
            yield Page(row_records(columns, json_parts.value_at(body, "data") or b""), resume=(link, number + 1))

    def _request(self, window: Window) -> dict[str, Any]:
        column = _TIME_COLUMNS[window.stream]
        statement = (
            f"SELECT * FROM SNOWFLAKE.ACCOUNT_USAGE.{window.stream.upper()}"
            f" WHERE {column} >= TO_TIMESTAMP_LTZ({epoch(window.start)})"
            f" AND {column} < TO_TIMESTAMP_LTZ({epoch(window.end)})"
        ) + (f" LIMIT {window.sample}" if window.sample else "")
        request = {
            "statement": statement,
            "timeout": _STATEMENT_SECONDS,
            "warehouse": self.warehouse,
            "role": self.role,
        }
        return {key: value for key, value in request.items() if value is not None}

    def _send(self, client: "Client", method: str, link: str = "", **options: Any) -> "Reply":
        kind = "PROGRAMMATIC_ACCESS_TOKEN" if self.token else "KEYPAIR_JWT"
        headers = {"Accept": "application/json", "X-Snowflake-Authorization-Token-Type": kind}
        reply = client.send(method, link, headers, **options)
        if reply.status == 422:
            advice = "check that the role may use the warehouse and read the view"
            raise RemoteError(f"the statement failed with Snowflake error {reply.code('code')}; {advice}")
        return reply.checked("code")


def _status(reply: "Reply") -> _Status:
    """Without the rows, whose text need not be valid."""
    found = json_parts.members(reply.body)
    try:
        return msgspec.convert({key: json_parts.loads(found[key]) for key in found.keys() - {"data"}}, _Status)
    except msgspec.ValidationError:
        raise json_parts.ShapeError("a statement's status") from None
