"""Any JSON API that lists records by time, set up in config alone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, Self

from pydantic import Field, SecretStr, model_validator

from logweir.core.errors import RemoteError
from logweir.core.web import json_parts
from logweir.core.web.auth import Auth, Url
from logweir.inputs.polling.contract import ONE_WINDOW, Pace, Page, Window
from logweir.inputs.sources._api import ApiSource, epoch, iso

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Reply

MOST_EMPTY_PAGES = 100


class Config(ApiSource):
    url: Url
    """What to GET. `{start}` and `{end}` stand for the window's bounds, here and in `params`."""
    auth: Auth | None = None
    """A table whose `type` is "api_key", "basic" or "oauth2"."""
    headers: dict[str, SecretStr] = Field(default_factory=dict)
    """Sent with each request."""
    params: dict[str, str | bool | int] = Field(default_factory=dict)
    """The query."""
    time_format: Literal["iso", "epoch", "epoch_ms"] = "iso"
    """How `{start}` and `{end}` are written."""
    records: str = ""
    """The dotted path of the list in the reply; empty if the reply is the list."""
    records_optional: bool = False
    """Whether a reply without that list is an empty page, rather than a failure."""
    paging: Literal["none", "link", "cursor", "page"] = "link"
    """By the `Link` header if there is one, by a token in the reply, or by page number until a page is empty."""
    cursor_path: str | None = None
    """The dotted path of the token in the reply."""
    cursor_param: str | None = None
    """The parameter that takes the token. Without it, the token is the next page's URL."""
    page_param: str = "page"
    """The parameter that takes the page number."""
    first_page: int = 1
    """The first page's number."""
    stop_at_empty_page: bool = False
    """For an API that always offers a next page. By default an empty page's link or token is followed."""

    @model_validator(mode="after")
    def _knows_its_cursor(self) -> Self:
        if (self.paging == "cursor") != bool(self.cursor_path):
            raise ValueError('paging = "cursor" and cursor_path go together')
        return self

    def window_seconds(self) -> int:
        has_end = any("{end}" in str(text) for text in (self.url, *self.params.values()))
        return self.longest_window if has_end else ONE_WINDOW

    def connect(self, pace: Pace) -> "Client":
        return self.open_client(self.url, self.auth, pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        token = str(self.first_page) if window.resume is None and self.paging == "page" else window.resume
        records, empty_pages = list[bytes](), 0
        while empty_pages < MOST_EMPTY_PAGES:
            reply = self._fetch(client, window, token)
            records, previous = self._records(reply), records
            following = self._next_token(reply, token)
            # Past the end, some APIs repeat the last token or the last page.
            is_last = following == token or (self.paging == "page" and records in ([], previous))
            token = None if is_last or (self.stop_at_empty_page and not records) else following
            yield Page(records, resume=token)
            if token is None:
                return
            empty_pages = 0 if records else empty_pages + 1
        raise RemoteError(f"{MOST_EMPTY_PAGES} empty pages in a row; if they never end, set stop_at_empty_page = true")

    def _fetch(self, client: "Client", window: Window, token: str | None) -> "Reply":
        headers = {name: value.get_secret_value() for name, value in self.headers.items()}
        token_param = {"page": self.page_param, "cursor": self.cursor_param}.get(self.paging)
        if token is not None and token_param is None:
            return client.send("GET", token, headers).checked()
        query = {
            key: self._fill(value, window) if isinstance(value, str) else value for key, value in self.params.items()
        }
        if token is not None and token_param is not None:
            query[token_param] = token
        return client.send("GET", self._fill(self.url, window), headers, params=query).checked()

    def _records(self, reply: "Reply") -> list[bytes]:
        if reply.status == 204 or (self.records_optional and json_parts.value_at(reply.body, self.records) is None):
            return []
        try:
            return json_parts.records_at(reply.body, self.records)
        except json_parts.ShapeError:
            where = self.records or "its top"
            raise RemoteError(f"{reply.origin}'s reply has no JSON list at {where}; check `records`") from None

    def _next_token(self, reply: "Reply", token: str | None) -> str | None:
        if self.paging == "page":
            return str(int(token or 0) + 1)
        if self.cursor_path and reply.body:
            return json_parts.token_at(reply.body, self.cursor_path)
        return reply.next_link if self.paging == "link" else None

    def _fill(self, text: str, window: Window) -> str:
        for placeholder, moment in (("{start}", window.start), ("{end}", window.end)):
            spellings = {"iso": iso(moment), "epoch": epoch(moment), "epoch_ms": epoch(moment) * 1000}
            text = text.replace(placeholder, str(spellings[self.time_format]))
        return text
