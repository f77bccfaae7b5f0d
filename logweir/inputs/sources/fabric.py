"""Microsoft Fabric and Power BI activity events, from the admin API."""

from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING, ClassVar
from urllib.parse import quote

from logweir.core.settings import ConnectorName, Duration
from logweir.core.web import json_parts
from logweir.core.web.auth import Url
from logweir.inputs.polling.contract import DAY, HOUR, Interval, Pace, Page, RateLimit, Window
from logweir.inputs.sources._api import MicrosoftSource, under

if TYPE_CHECKING:
    from logweir.core.web.client import Client


class Config(MicrosoftSource):
    connector: ConnectorName = "fabric"
    interval: Interval = 900
    overlap: Duration = 2 * HOUR
    # Of the tenant's 200, some are left for `sources test` and other tools.
    rate_limit: RateLimit | None = RateLimit(requests=150, per=HOUR)
    url: Url = "https://api.powerbi.com"
    """The API. Sovereign clouds have their own."""
    resource: Url = "https://analysis.windows.net/powerbi/api"
    """What tokens are asked for. Sovereign clouds have their own."""

    history: ClassVar[int | None] = 28 * DAY

    def connect(self, pace: Pace) -> "Client":
        events = under(self.url, "v1.0/myorg/admin/activityevents")
        return self.open_client(events, self.app_credentials(self.resource), pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        # The end is inclusive, and must be on the same UTC day as the start.
        last = window.end - timedelta(seconds=1)
        span = f"?startDateTime='{window.start:%Y-%m-%dT%H:%M:%S}.000Z'&endDateTime='{last:%Y-%m-%dT%H:%M:%S}.999Z'"
        link = window.resume or span
        while link:
            body = client.send("GET", link).checked("error.code").body
            # `continuationUri` may name a regional host, so the token goes to ours. It comes already escaped.
            token = json_parts.token_at(body, "continuationToken")
            link = token and f"?continuationToken='{quote(token, safe='%')}'"
            yield Page(json_parts.records_at(body, "activityEventEntities"), resume=link)
