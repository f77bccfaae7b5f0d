"""Requests that are turned away for who sent them, or for what they hold."""

import base64
import hmac
import re
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web
from pydantic import SecretStr

# These discard a batch that is answered 401 or 403, and keep one that is answered 503.
_DISCARDING_SHIPPER = re.compile(r"vector/|fluent|opentelemetry|otelcol|logstash|manticore", re.IGNORECASE).search
_UNREAD_TYPE = re.compile(r"msgpack|protobuf|grpc|avro|thrift|parquet|arrow|cbor|bson|^(multipart|image)/").search
# zip, xz, bzip2, LZ4, Snappy, 7z, Parquet, Avro, Windows event logs, and Fluent Bit's MessagePack.
_UNREAD_STARTS = (
    b"PK\3\4", b"\xfd7zXZ", b"BZh91AY", b"\4\x22M\x18", b"\xff\6\0\0sNaPpY", b"7z\xbc\xaf", b"PAR1\x15", b"Obj\1",
    b"ElfFile\0", b"\x92\xd7\0", b"\x92\x92\xd7\0",
)  # fmt: skip


@dataclass
class Refusal(Exception):
    """The request is not acknowledged."""

    status: int
    reason: str

    @property
    def headers(self) -> dict[str, str]:
        return {401: {"WWW-Authenticate": 'Basic realm="logweir"'}, 503: {"Retry-After": "1"}}.get(self.status, {})


def check_credentials(request: web.BaseRequest, wanted: SecretStr | None) -> None:
    if wanted is None:
        if "Origin" in request.headers:  # else any page open in a browser on this machine could post events
            raise Refusal(403, "a request from a web page needs a token; set one on the source")
        return
    would_discard = _DISCARDING_SHIPPER(request.headers.get("User-Agent", ""))
    scheme, _, given = request.headers.get("Authorization", "").strip().partition(" ")
    token = given.strip().encode(errors="surrogateescape")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            token = base64.b64decode(token).partition(b":")[2]
    elif scheme.lower() not in ("bearer", "splunk"):
        raise Refusal(503 if would_discard else 401, "a token is required in the Authorization header")
    if not hmac.compare_digest(token, wanted.get_secret_value().strip().encode()):
        raise Refusal(503 if would_discard else 403, "the token is wrong")


def check_format(content_type: str, body: bytes) -> None:
    """Any other type passes, since senders label text as they please."""
    if _UNREAD_TYPE(content_type) or body.startswith(_UNREAD_STARTS):
        raise Refusal(415, "the body must be lines of text or JSON; none of it was stored")
