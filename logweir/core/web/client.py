"""An HTTP client bound to one origin. Credentials never follow a link or a redirect to another."""

import logging
import re
import time
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Protocol, Self

import httpx
import msgspec

from logweir.core.errors import RemoteError
from logweir.core.web.tls import ClientTls

MOST_REPLY_BYTES = 256 << 20
_RENEW_EARLY = 0.9
_MOST_REDIRECTS = 5
_CODE = re.compile(r"[\w.-]{1,64}", re.ASCII)

# httpx logs each URL, and those hold page tokens and signatures.
logging.getLogger("httpx").setLevel(logging.WARNING)


@dataclass(frozen=True)
class Reply:
    origin: str
    status: int
    headers: httpx.Headers
    body: bytes
    next_link: str | None

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def retry_after(self) -> float | None:
        """From `Retry-After`, in seconds or as a date, or from a rate limit's reset time."""
        try:
            if asked := self.headers.get("retry-after"):
                if asked.replace(".", "", 1).isdigit():
                    return float(asked)
                return max((parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds(), 0)
            for prefix in ("x-ratelimit", "x-rate-limit"):
                if self.headers.get(f"{prefix}-remaining") == "0":
                    reset = int(self.headers[f"{prefix}-reset"].partition(".")[0])
                    # Services give seconds to wait, or the time in seconds or milliseconds.
                    moment = reset / 1000 if reset > 1e12 else reset
                    return max(moment - time.time() if reset > 1e9 else reset, 0)
        except (KeyError, TypeError, ValueError):
            pass
        return None

    def json(self, shape: Any = Any) -> Any:
        try:
            return msgspec.json.decode(self.body.removeprefix(BOM_UTF8), type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise RemoteError(f"{self.origin} did not answer with the JSON that its API documents") from None

    def code(self, path: str) -> str | None:
        """The vendor's error code at a dotted path of the body, if it is one short word."""
        try:
            value = self.json()
            for key in path.split("."):
                value = value[key]
        except (RemoteError, KeyError, TypeError):
            return None
        return value if isinstance(value, str) and _CODE.fullmatch(value) else None

    def failure(self, code: str | None = None) -> RemoteError:
        """The body is left out, since servers echo what they were sent."""
        refused = self.status == 401 or (self.status == 403 and self.retry_after is None)
        advice = "; check the credentials and their permissions" if refused else ""
        named = f" ({code})" if code else ""
        return RemoteError(f"{self.origin} answered HTTP {self.status}{named}{advice}", self.retry_after)

    def checked(self, code_path: str | None = None) -> Self:
        if not self.ok:
            raise self.failure(code_path and self.code(code_path))
        return self


def _origin(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


class Credentials(Protocol):
    def headers(self, client: "Client") -> tuple[dict[str, str], float]:
        """The headers to send, and for how many seconds they hold. They are asked for again after a 401."""


class Client:
    def __init__(
        self,
        url: str,
        credentials: Credentials | None = None,
        tls: ClientTls | None = None,
        timeout: float = 60,
        *,
        pace: Callable[[], None] = lambda: None,
    ) -> None:
        """`pace` is called before each request that carries the credentials."""
        self._pace = pace
        self._url = httpx.URL(url)
        self._credentials = credentials
        self._timeout = timeout
        self._http = httpx.Client(verify=(tls or ClientTls()).context(), timeout=timeout)
        self._authorization: dict[str, str] = {}
        self._valid_until = 0.0
        self.server_time = 0.0
        """The `Date` of the latest reply that had one."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def send(self, method: str, link: str = "", headers: dict[str, str] | None = None, **options: Any) -> Reply:
        """`link` is resolved against the client's URL; `options` are httpx's. Any status is returned as it is."""
        url = self._resolve(self._url, link)
        renewed = False
        for _ in range(_MOST_REDIRECTS):
            if _origin(url) != _origin(self._url):
                raise RemoteError(f"{_origin(self._url)} pointed to {_origin(url)}; credentials are not sent there")
            if self._credentials is not None and time.monotonic() >= self._valid_until:
                self._authorization, seconds = self._credentials.headers(self)
                self._valid_until, renewed = time.monotonic() + seconds * _RENEW_EARLY, True
            self._pace()
            reply = self.send_anonymously(method, url, headers=(headers or {}) | self._authorization, **options)
            if reply.status == 401 and self._credentials is not None and not renewed:
                self._valid_until = 0
            elif method == "GET" and 300 <= reply.status < 400 and "location" in reply.headers:
                url, options = self._resolve(url, reply.headers["location"]), options | {"params": None}
            else:
                break
        return reply

    def send_anonymously(self, method: str, url: str | httpx.URL, params: Any = None, **options: Any) -> Reply:
        """To any origin, without the credentials: for token endpoints and pre-signed links."""
        target = self._resolve(self._url, str(url))
        target = target.copy_merge_params(params) if params else target
        origin, deadline = _origin(target), time.monotonic() + 5 * self._timeout
        try:
            with self._http.stream(method, target, **options) as response:
                body = bytearray()
                for piece in response.iter_bytes():
                    body += piece
                    if len(body) > MOST_REPLY_BYTES or time.monotonic() > deadline:
                        raise RemoteError(f"{origin} sent over {MOST_REPLY_BYTES >> 20} MiB, or too slowly")
        except (httpx.LocalProtocolError, UnicodeEncodeError):  # their messages would quote the header
            raise RemoteError(f"a header for {origin} holds a character that HTTP forbids") from None
        except (httpx.RemoteProtocolError, httpx.DecodingError):  # theirs would quote the reply
            raise RemoteError(f"{origin} closed the connection early, or did not answer in HTTP") from None
        except httpx.HTTPError as error:
            raise RemoteError(f"cannot reach {origin}: {str(error) or type(error).__name__}") from None
        with suppress(KeyError, ValueError, OverflowError):
            self.server_time = parsedate_to_datetime(response.headers["date"]).timestamp()
        link = response.links.get("next", {}).get("url")
        return Reply(origin, response.status_code, response.headers, bytes(body), link)

    @staticmethod
    def _resolve(base: httpx.URL, link: str) -> httpx.URL:
        try:
            return base.join(link) if link else base
        except (httpx.InvalidURL, ValueError):
            raise RemoteError(f"{_origin(base)} gave a link that is not a URL") from None
