"""From log records to runs: the body is the frame, and all else is the envelope."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import groupby
from math import isfinite
from operator import attrgetter
from typing import Any

import msgspec
from google.protobuf.json_format import MessageToDict
from msgspec.structs import replace
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord

from logweir.core import clock
from logweir.core.web.otlp import RECORD_ID, ExportLogsServiceRequest
from logweir.frames.batch import Run
from logweir.frames.origin import Origin
from logweir.inputs.reader.envelopes import Router, line_in
from logweir.inputs.reader.inlet import Routed
from logweir.inputs.sources._otlp.decoding import check_count
from logweir.inputs.sources._push.refusals import Refusal
from logweir.inputs.sources._push.web import BODIES_IN_MEMORY
from normalizers import Reason

CONNECTOR_ATTRIBUTE = "logweir.connector"
_MILLISECOND, _SECOND = 10**6, 10**9


def _plain(value: AnyValue) -> Any:
    if text := value.string_value:
        return text
    match kind := value.WhichOneof("value"):
        case "kvlist_value":
            return _by_key(value.kvlist_value.values)
        case "array_value":
            return list(map(_plain, value.array_value.values))
        case "bytes_value":
            return b64encode(value.bytes_value).decode()
        case "double_value" if not isfinite(value.double_value):
            return str(value.double_value)
    return kind and getattr(value, kind)


def _by_key(pairs: Sequence[KeyValue]) -> dict[str, Any]:
    # A slice is a list, which is quicker to go through than protobuf's container.
    return {pair.key: _plain(pair.value) for pair in pairs[:]}


# Times are text, as in OTLP's JSON, since many readers of JSON would round such a number.
_READERS: dict[str, Any] = {
    "attributes": _by_key,
    "trace_id": bytes.hex,
    "span_id": bytes.hex,
    "time_unix_nano": str,
    "observed_time_unix_nano": str,
    "entity_refs": lambda refs: [MessageToDict(ref, preserving_proto_field_name=True) for ref in refs],
}


@cache
def _name_and_reader(field: Any) -> tuple[str, Any]:
    """Protobuf would make the descriptor's object, and its name, anew for each record."""
    return field.name, _READERS.get(field.name)


def _fields(message: Any) -> dict[str, Any]:
    """All that a resource, scope or record has set, under OTLP's names, but for the body."""
    fields = {}
    for field, value in message.ListFields():
        name, read = _name_and_reader(field)
        if read:
            fields[name] = read(value)
        elif name != "body":
            fields[name] = value
    return fields


def _part(name: str, message: Any, schema_url: str) -> dict[str, Any]:
    fields = _fields(message) | ({"schema_url": schema_url} if schema_url else {})
    return {name: fields} if fields else {}


def _frame(body: AnyValue, fields: dict[str, Any]) -> bytes:
    """A record with no body, such as a named event, is its own fields."""
    if text := body.string_value:
        frame = line_in(text)
    elif body.WhichOneof("value") in ("bytes_value", "string_value", None):
        frame = body.bytes_value.removesuffix(b"\n").removesuffix(b"\r")
    else:
        frame = msgspec.json.encode(_plain(body))
    return frame if frame.strip(b" \t\r\n\v\f\0") else msgspec.json.encode(fields)


def _text(attributes: dict[str, Any], key: str) -> str | None:
    value = attributes.get(key)
    return value if value and type(value) is str else None


def _is_stamped(record: LogRecord) -> bool:
    """Whether a copy of the record, sent later, could be told from it."""
    is_timed_finely = record.time_unix_nano % _SECOND or record.observed_time_unix_nano % _SECOND
    return bool(is_timed_finely) or any(pair.key == RECORD_ID for pair in record.attributes)


class _Reading(msgspec.Struct, gc=False):
    """What one record says. Neighbours that agree in `_way_of` are numbered and routed together."""

    frame: bytes
    host: str | None
    connector: str | None
    time: str | None
    envelope: dict[str, Any] | None
    fingerprint: str | None
    is_identified: bool
    may_be_header: bool


_way_of = attrgetter("host", "connector", "is_identified", "may_be_header")


def _run_for_each(whole: Run, readings: list[_Reading]) -> list[Run]:
    """No two records share a context."""
    kind, context = type(whole), whole.context
    runs = [
        kind(replace(context, time=each.time, envelope=each.envelope, fingerprint=each.fingerprint), [frame])
        for frame, each in zip(whole.frames, readings, strict=True)
    ]
    for index, number in whole.repeats.items():
        runs[index].repeats[0] = number
    for index, refusal in whole.refusals.items():
        runs[index].refusals[0] = refusal
    return runs


class Unpacker:
    """Serves one request."""

    def __init__(self, origin: Origin, router: Router, peer: str, body: bytes) -> None:
        self._source, self._router = origin.source, router
        self._delivery_of = cache(lambda _host: origin.from_peer(peer))
        self._request = sha256(body).digest()
        self._now = clock.now()
        self._routed: dict[str, list[Run]] = defaultdict(list)

    def unpack(self, export: ExportLogsServiceRequest, malformed: list[bytes], max_body_size: int) -> Routed:
        check_count(sum(max(len(resource.scope_logs), 1) for resource in export.resource_logs))
        scopes = [(resource, scope) for resource in export.resource_logs for scope in resource.scope_logs]
        check_count(sum(len(scope.log_records) for _, scope in scopes))
        records = (record for _, scope in scopes for record in scope.log_records)
        is_stamped = self._source.identical_lines == "keep" and any(map(_is_stamped, records))
        room = BODIES_IN_MEMORY * max_body_size
        for resource, scope in scopes:
            if scope.log_records:
                shared = _part("resource", resource.resource, resource.schema_url)
                shared |= _part("scope", scope.scope, scope.schema_url)
                written = msgspec.json.encode(shared, order="sorted")
                if (room := room - len(written) * len(scope.log_records)) < 0:
                    raise Refusal(413, "the records are too large once each has its resource; send less at once")
                self._add(scope.log_records, shared, sha256(written).digest() if is_stamped else None)
        for record in malformed:
            run = self._delivery_of(None).refused(record, Reason.PARSE_FAILED, "not an OTLP log record")
            self._routed[self._source.connector].append(run)
        return self._routed

    def _add(self, records: Sequence[LogRecord], shared: dict[str, Any], shared_digest: bytes | None) -> None:
        resource = shared.get("resource", {}).get("attributes", {})
        its_host, its_connector = _text(resource, "host.name"), _text(resource, CONNECTOR_ATTRIBUTE)
        service = _text(resource, "service.name")
        process = None if service and service.startswith("unknown_service") else service  # an SDK's default
        readings = self._read(records, shared, shared_digest)
        for (host, named, _, may_be_header), neighbours in groupby(readings, _way_of):
            alike, host, named = list(neighbours), host or its_host, named or its_connector
            delivery, said = self._delivery_of(host), {"received_at": self._now, "host": host, "process": process}
            if may_be_header:  # and so no frame
                runs = []
                for each in alike:
                    for whole in delivery.runs([each.frame], **said):
                        runs += _run_for_each(whole, [each])
            else:
                keys = [each.fingerprint.encode() for each in alike if each.fingerprint]
                runs = _run_for_each(delivery.run([each.frame for each in alike], keys, **said), alike)
            self._routed[self._router.route(named.strip().lower(), runs) if named else self._source.connector] += runs

    def _read(
        self, records: Sequence[LogRecord], shared: dict[str, Any], shared_digest: bytes | None
    ) -> Iterator[_Reading]:
        for record in records:
            fields = _fields(record)
            frame, attributes = _frame(record.body, fields), fields.get("attributes", {})
            nanoseconds = record.time_unix_nano or record.observed_time_unix_nano
            fingerprint = self._fingerprint(record, attributes, shared_digest) if nanoseconds else None
            yield _Reading(
                frame,
                _text(attributes, "host.name"),
                _text(attributes, CONNECTOR_ATTRIBUTE),
                clock.iso(nanoseconds // 1000) if nanoseconds else None,
                shared | fields or None,
                fingerprint,
                fingerprint is not None,
                frame.startswith(b"#"),
            )

    def _fingerprint(self, record: LogRecord, attributes: dict[str, Any], shared_digest: bytes | None) -> str | None:
        """Two records can share a millisecond, so with no finer clock only the same request holds a copy."""
        if shared_digest is None:
            return None
        is_unique = record.time_unix_nano % _MILLISECOND or record.observed_time_unix_nano % _MILLISECOND
        request = b"" if is_unique or RECORD_ID in attributes else self._request
        return sha256(shared_digest + request + record.SerializeToString()).hexdigest()
