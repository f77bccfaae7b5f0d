"""Microsoft Entra ID sign-ins and directory audits, from Microsoft Graph."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal
from urllib.parse import quote

from pydantic import Field

from logweir.core.settings import ConnectorName, Duration
from logweir.core.web import json_parts
from logweir.core.web.auth import Url
from logweir.inputs.polling.contract import DAY, HOUR, Pace, Page, RateLimit, Window
from logweir.inputs.sources._api import MicrosoftSource, iso, under

if TYPE_CHECKING:
    from logweir.core.web.client import Client

Log = Literal[
    "sign_ins", "audits", "non_interactive_sign_ins", "service_principal_sign_ins", "managed_identity_sign_ins"
]
# Only the beta API lists these.
_SIGN_IN_TYPES = {
    "non_interactive_sign_ins": "nonInteractiveUser",
    "service_principal_sign_ins": "servicePrincipal",
    "managed_identity_sign_ins": "managedIdentity",
}


class Config(MicrosoftSource):
    connector: ConnectorName = "azure_ad"
    overlap: Duration = HOUR
    rate_limit: RateLimit | None = RateLimit(requests=4, per=10)
    url: Url = "https://graph.microsoft.com"
    """Microsoft Graph. Sovereign clouds have their own."""
    logs: list[Log] = Field(["sign_ins", "audits"], min_length=1)
    """Sign-ins need an Entra ID P1 or P2 licence."""
    page_size: int = Field(999, ge=1, le=1000)
    """Records a request."""

    # Graph throttles a query that spans much data.
    longest_window: ClassVar[int] = 6 * HOUR
    history: ClassVar[int | None] = 30 * DAY

    def streams(self) -> Sequence[str]:
        return self.logs

    def connect(self, pace: Pace) -> "Client":
        return self.open_client(under(self.url, ""), self.app_credentials(self.url), pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        link = window.resume or self._first_link(window)
        while link:
            body = client.send("GET", link).checked("error.code").body
            link = json_parts.token_at(body, "@odata.nextLink")
            yield Page(json_parts.records_at(body, "value"), resume=link)

    def _first_link(self, window: Window) -> str:
        path, field = (
            ("directoryAudits", "activityDateTime") if window.stream == "audits" else ("signIns", "createdDateTime")
        )
        # Graph has no `lt` here; a record on the boundary is read twice and stored once.
        version, condition = "v1.0", f"{field} ge {iso(window.start)} and {field} le {iso(window.end)}"
        if kind := _SIGN_IN_TYPES.get(window.stream):
            version, condition = "beta", f"{condition} and signInEventTypes/any(t: t eq '{kind}')"
        return f"{version}/auditLogs/{path}?$filter={quote(condition)}&$top={window.sample or self.page_size}"
