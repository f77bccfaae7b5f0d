"""OpenTelemetry logs over OTLP/HTTP. At least once."""

import gzip
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr

from logweir.core.settings import Size
from logweir.core.web.auth import Auth, Url
from logweir.outputs.contract import Request, Send
from logweir.outputs.destinations._http import HttpDestination


class Config(HttpDestination):
    url: Url
    """The receiver, such as `http://collector:4318`. `/v1/logs` is added unless the path ends so."""
    encoding: Literal["protobuf", "json"] = "protobuf"
    """How requests are written."""
    compression: Literal["gzip", "none"] = "gzip"
    """Every receiver is required to take both."""
    auth: Auth | None = None
    """An API key, a user name and password, or OAuth2 client credentials."""
    headers: dict[str, SecretStr] = Field(default_factory=dict)
    """Added to each request."""
    resource: dict[str, str] = Field(default_factory=dict)
    """Attributes for every resource. `service.name` is by default the event's connector."""
    batch_events: int = Field(2000, ge=1)
    """The most in one request."""
    batch_size: Size = Field(Size(2 << 20), ge=1024)
    """The most bytes of events in one request."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        from logweir.core.web import otlp
        from logweir.outputs.destinations._otlp import export_of, rejections

        media_type = otlp.JSON if self.encoding == "json" else otlp.PROTOBUF
        headers = {"content-type": media_type} | ({"content-encoding": "gzip"} if self.compression == "gzip" else {})
        headers |= {name.lower(): value.get_secret_value() for name, value in self.headers.items()}

        def send(request: Request) -> Mapping[int, str]:
            body = otlp.encoded(export_of(request, self.resource), media_type)
            content = gzip.compress(body, 1) if self.compression == "gzip" else body
            return rejections(client.send("POST", headers=headers, content=content), len(request.bodies))

        parts = urlsplit(self.url)
        url = parts._replace(path=parts.path.rstrip("/").removesuffix(otlp.PATH) + otlp.PATH).geturl()
        with self.client(url, self.auth) as client:
            yield send
