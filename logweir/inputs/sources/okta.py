"""Okta's System Log, by the polling requests that Okta advises."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field, SecretStr

from logweir.core.settings import ConnectorName, Duration
from logweir.core.web import json_parts
from logweir.core.web.auth import ApiKey, Url
from logweir.inputs.polling.contract import DAY, ONE_WINDOW, Interval, Pace, Page, Window
from logweir.inputs.sources._api import ApiSource, iso, under

if TYPE_CHECKING:
    from logweir.core.web.client import Client


class Config(ApiSource):
    connector: ConnectorName = "okta"
    interval: Interval = 60
    overlap: Duration = 300
    recheck: Duration = 0
    url: Url
    """The organization, such as `https://example.okta.com`."""
    token: SecretStr
    """An API token of an administrator who may read the System Log."""
    page_size: int = Field(1000, ge=1, le=1000)
    """Records a request."""

    longest_window: ClassVar[int] = ONE_WINDOW
    history: ClassVar[int | None] = 180 * DAY

    def connect(self, pace: Pace) -> "Client":
        return self.open_client(under(self.url, "api/v1/logs"), ApiKey(prefix="SSWS", key=self.token), pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        """Without `until`, Okta selects by when it stored a record, so none is late, and always offers a next page."""
        link = window.resume or f"?since={iso(window.start)}&sortOrder=ASCENDING&limit={self.page_size}"
        while link:
            reply = client.send("GET", link).checked("errorCode")
            records = json_parts.records_at(reply.body, "")
            link = reply.next_link if records else None
            yield Page(records, resume=link)
