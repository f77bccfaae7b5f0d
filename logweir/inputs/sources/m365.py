"""Microsoft 365 audit records, from the Office 365 Management Activity API."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

import msgspec
from pydantic import Field

from logweir.core.errors import RemoteError
from logweir.core.settings import ConnectorName, Duration
from logweir.core.web import json_parts
from logweir.core.web.auth import Url
from logweir.inputs.polling.contract import DAY, Pace, Page, RateLimit, UnreadableFileError, Window
from logweir.inputs.sources._api import MicrosoftSource, under
from logweir.inputs.sources._unreadable import unreadable

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Reply
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin

ContentType = Literal["Audit.AzureActiveDirectory", "Audit.Exchange", "Audit.SharePoint", "Audit.General", "DLP.All"]
_THROTTLED, _NOT_SUBSCRIBED, _DISABLED, _GONE = "AF429", "AF20022", "AF20023", ("AF20050", "AF20051")
_THROTTLED_SECONDS = 60
_SECONDS_BETWEEN_STARTS = 900


class _Blob(msgspec.Struct, rename="camel"):
    content_uri: str


class Config(MicrosoftSource):
    connector: ConnectorName = "m365"
    # Windows select blobs by when they were made, and a blob is fetched once, so a long overlap costs little.
    overlap: Duration = DAY
    recheck: Duration = 0
    rate_limit: RateLimit | None = RateLimit(requests=1500, per=60)
    url: Url = "https://manage.office.com"
    """The API. Government clouds have their own."""
    content_types: list[ContentType] = Field(
        ["Audit.AzureActiveDirectory", "Audit.Exchange", "Audit.SharePoint", "Audit.General"], min_length=1
    )
    """Add "DLP.All" if the app has `ActivityFeed.ReadDlp`."""
    start_subscriptions: bool = True
    """Whether to start the subscription of a content type that has none, or a disabled one."""

    history: ClassVar[int | None] = 7 * DAY

    def streams(self) -> Sequence[str]:
        return self.content_types

    def connect(self, pace: Pace) -> "Client":
        feed = under(self.url, f"api/v1.0/{self.tenant_id}/activity/feed/")
        return self.open_client(feed, self.app_credentials(self.url), pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        span = f"startTime={window.start:%Y-%m-%dT%H:%M:%S}&endTime={window.end:%Y-%m-%dT%H:%M:%S}"
        link = window.resume or f"subscriptions/content?contentType={window.stream}&{span}"
        while link:
            reply = self._send(client, "GET", link)
            code = None if reply.ok else reply.code("error.code")
            if code == _NOT_SUBSCRIBED:  # there is no content from before a start, so moving on loses nothing
                problem = self._subscribe(client, window)
                yield Page(problem=problem and f"{window.stream} has no subscription; {problem}")
                return
            if code == _DISABLED:  # the cursor stays, for what came before that
                problem = self._subscribe(client, window) or "it has been started again"
                raise RemoteError(f"its subscription is disabled, or auditing is off in Purview ({code}); {problem}")
            for blob in reply.checked("error.code").json(list[_Blob]):
                yield Page(file=blob.content_uri, resume=link)
            link = reply.headers.get("NextPageUri") or reply.headers.get("NextPageUrl")
            yield Page(resume=link)

    def read_file(self, client: "Client", origin: "Origin", name: str) -> Iterator["Run"]:
        reply = self._send(client, "GET", name)
        code = None if reply.ok else reply.code("error.code")
        if code in _GONE:
            yield unreadable(origin, name, f"the content is no longer there ({code})")
        elif not reply.ok:
            raise UnreadableFileError(str(reply.failure(code)))
        else:
            try:
                yield from self.record_runs(origin, json_parts.items(reply.body))
            except json_parts.ShapeError as error:
                raise UnreadableFileError(str(error)) from None

    def _subscribe(self, client: "Client", window: Window) -> str | None:
        """Returns why it has not been started."""
        if not self.start_subscriptions:
            return "start one, or set start_subscriptions = true"
        if not window.may(f"start:{window.stream}", _SECONDS_BETWEEN_STARTS):
            return "polling asks for one every 15 minutes"
        reply = self._send(client, "POST", f"subscriptions/start?contentType={window.stream}")
        return None if reply.ok else f"starting one failed: {reply.failure(reply.code('error.code'))}"

    def _send(self, client: "Client", method: str, link: str) -> "Reply":
        # The links that the API gives lack the publisher, and without it a request shares everybody's quota.
        reply = client.send(method, link, params={"PublisherIdentifier": self.tenant_id})
        if reply.status == 429 or (not reply.ok and reply.code("error.code") == _THROTTLED):
            raise RemoteError(f"{reply.origin} is throttling requests", reply.retry_after or _THROTTLED_SECONDS)
        return reply
