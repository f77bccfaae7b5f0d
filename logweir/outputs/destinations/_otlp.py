"""Events as OTLP log records, and what a receiver says of them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

import msgspec

from logweir.core import clock
from logweir.core.errors import RemoteError
from logweir.core.web.client import Reply
from logweir.core.web.otlp import (
    JSON,
    PROTOBUF,
    RECORD_ID,
    ExportLogsServiceRequest,
    ExportLogsServiceResponse,
    Status,
    decoded,
)
from logweir.outputs.contract import Head, Request
from logweir.outputs.destinations._http import accepted

# INFO, INFO2, WARN, ERROR and FATAL.
_SEVERITY_NUMBERS = {"info": 9, "low": 10, "medium": 13, "high": 17, "critical": 21}
_LONGEST_REASON = 1000


class _Head(Head, gc=False):
    ingested_at: str | None = None


_head_of = msgspec.json.Decoder(_Head).decode


@lru_cache(maxsize=1024)
def _nanoseconds(time: str) -> int:
    """Nought, which means unknown, for a time that OTLP cannot hold."""
    nanoseconds = clock.from_iso(time) * 1000
    return nanoseconds if 0 < nanoseconds < 1 << 64 else 0


def _set(attributes: Any, key: str, text: str) -> None:
    attributes.add(key=key).value.string_value = text


def export_of(request: Request, resource: Mapping[str, str]) -> ExportLogsServiceRequest:
    """A resource for each host and connector."""
    export = ExportLogsServiceRequest()
    records: dict[tuple[str | None, str], Any] = {}
    for head, body in zip(map(_head_of, request.canonical), request.bodies, strict=True):
        if (origin := (head.host, head.source_connector)) not in records:
            resource_logs = export.resource_logs.add()
            own = {"service.name": head.source_connector} | ({"host.name": head.host} if head.host else {})
            for key, text in {**own, **resource}.items():
                _set(resource_logs.resource.attributes, key, text)
            records[origin] = resource_logs.scope_logs.add(scope={"name": "logweir"}).log_records
        record = records[origin].add(
            time_unix_nano=_nanoseconds(head.observed_at),
            observed_time_unix_nano=_nanoseconds(head.ingested_at or head.observed_at),
            severity_number=_SEVERITY_NUMBERS.get(head.severity, 0),
            severity_text=head.severity,
        )
        _set(record.attributes, RECORD_ID, head.event_id)
        _set(record.attributes, "logweir.event_type", head.event_type)
        try:
            record.body.string_value = body.decode()
        except UnicodeDecodeError:
            record.body.bytes_value = body
    return export


def rejections(reply: Reply, sent: int) -> dict[int, str]:
    """A partial success must not be sent again, and does not say which records it rejects. So all are kept."""
    media_type = reply.headers.get("content-type", "").partition(";")[0].strip().lower()
    is_otlp = bool(reply.body) and media_type in (PROTOBUF, JSON)
    if not reply.ok:
        status = decoded(Status, reply.body, media_type) if is_otlp else None
        accepted(replace(reply, body=status.message.encode()) if status and status.message else reply)
    if media_type == "text/html" and reply.body:
        raise RemoteError(f"{reply.origin} answered with a web page; check that `url` names an OTLP/HTTP receiver")
    response = decoded(ExportLogsServiceResponse, reply.body, media_type) if is_otlp else None
    if response is None or (rejected := response.partial_success.rejected_log_records) <= 0:
        return {}
    which = "it" if rejected >= sent else f"{rejected} of {sent} events, without saying which"
    said = response.partial_success.error_message[:_LONGEST_REASON]
    return dict.fromkeys(range(sent), f"{reply.origin} rejected {which}: {said}")
