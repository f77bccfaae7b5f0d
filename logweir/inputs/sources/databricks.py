"""Databricks audit events, from the table `system.access.audit` through a SQL warehouse."""

import time
from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import quote

import msgspec
from pydantic import Field, SecretStr, model_validator

from logweir.core.errors import RemoteError
from logweir.core.settings import ConnectorName, Duration
from logweir.core.web.auth import ApiKey, OAuth2, Url
from logweir.inputs.polling.contract import HOUR, Interval, Pace, Page, Window
from logweir.inputs.sources._api import ApiSource, epoch, under
from logweir.inputs.sources._rows import WAIT_SECONDS, row_records

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Credentials


class _Column(msgspec.Struct):
    name: str


class _Schema(msgspec.Struct):
    columns: list[_Column]


class _Manifest(msgspec.Struct):
    schema: _Schema
    total_chunk_count: int
    truncated: bool = False


class _Status(msgspec.Struct):
    state: str


class _Statement(msgspec.Struct):
    statement_id: str
    status: _Status
    manifest: _Manifest | None = None


class _Link(msgspec.Struct):
    chunk_index: int
    external_link: str
    http_headers: dict[str, str] = {}


class _Chunk(msgspec.Struct):
    external_links: list[_Link]


class Config(ApiSource):
    connector: ConnectorName = "databricks"
    # Each poll wakes a warehouse, which is billed.
    interval: Interval = 1800
    overlap: Duration = 4 * HOUR
    url: Url
    """The workspace."""
    warehouse_id: str
    """The SQL warehouse that runs the query."""
    token: SecretStr | None = None
    """A personal access token."""
    client_id: str | None = None
    """A service principal, in place of a token."""
    client_secret: SecretStr | None = None
    """Its OAuth secret."""
    login_url: Url | None = None
    """The token endpoint; by default the workspace's own."""
    table: str = Field("system.access.audit", pattern=r"^[A-Za-z0-9_]+(\.[A-Za-z0-9_]+){0,2}$")
    """Or a view of it that has `event_time` and `event_date`."""

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if bool(self.client_id and self.client_secret) == bool(self.token):
            raise ValueError("set either client_id and client_secret, or token")
        return self

    def connect(self, pace: Pace) -> "Client":
        return self.open_client(under(self.url, "api/2.0/sql/statements"), self._credentials(), pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        link, first = window.resume or (None, 0)
        reply = client.send("GET", link) if link else client.send("POST", json=self._request(window))
        statement = reply.checked("error_code").json(_Statement)
        link = f"statements/{quote(statement.statement_id, safe='')}"
        while statement.status.state in ("PENDING", "RUNNING"):
            yield Page(resume=(link, first))
            time.sleep(WAIT_SECONDS)
            reply = client.send("GET", link)
            statement = reply.checked("error_code").json(_Statement)
        # A statement that failed still comes with HTTP 200.
        if statement.status.state != "SUCCEEDED" or statement.manifest is None:
            cause = reply.code("status.error.error_code") or reply.code("status.state")
            raise RemoteError(f"the statement ended with {cause}; check the warehouse, and the grants on {self.table}")
        if statement.manifest.truncated:
            raise RemoteError("Databricks cut the result short; set `table` to a view with fewer rows or columns")
        columns = [column.name for column in statement.manifest.schema.columns]
        for number in range(first, statement.manifest.total_chunk_count):
            yield Page(row_records(columns, _download(client, link, number)), resume=(link, number + 1))

    def _credentials(self) -> "Credentials":
        if self.token:
            return ApiKey(key=self.token)
        assert self.client_id and self.client_secret
        return OAuth2(
            token_url=self.login_url or under(self.url, "oidc/v1/token"),
            client_id=self.client_id,
            client_secret=self.client_secret,
            scope="all-apis",
            send_secret_in="header",
        )

    def _request(self, window: Window) -> dict[str, Any]:
        # The dates only prune partitions, so a day's slack makes their zone harmless.
        first_day, last_day = (window.start - timedelta(days=1)).date(), (window.end + timedelta(days=1)).date()
        statement = (
            f"SELECT * FROM {self.table} WHERE event_date BETWEEN DATE'{first_day}' AND DATE'{last_day}'"
            f" AND event_time >= timestamp_seconds({epoch(window.start)})"
            f" AND event_time < timestamp_seconds({epoch(window.end)})"
        ) + (f" LIMIT {window.sample}" if window.sample else "")
        # An inline result fails above 25 MiB.
        how = {"disposition": "EXTERNAL_LINKS", "format": "JSON_ARRAY", "wait_timeout": "30s"}
        return {"statement": statement, "warehouse_id": self.warehouse_id, **how}


def _download(client: "Client", statement: str, number: int) -> bytes:
    """Links expire within minutes, so each is asked for just before its use. They are signed, and get no token."""
    chunk = client.send("GET", f"{statement}/result/chunks/{number}").checked("error_code").json(_Chunk)
    for link in chunk.external_links:
        if link.chunk_index == number:
            return client.send_anonymously("GET", link.external_link, headers=link.http_headers).checked().body
    raise RemoteError(f"Databricks gave no link to chunk {number} of the result")
