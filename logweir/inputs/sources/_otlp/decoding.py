"""From a request's body to its message, in such a way that one bad record costs no other."""

from base64 import b64encode
from codecs import BOM_UTF8
from functools import cache
from typing import Any

import msgspec
from google.protobuf import descriptor_pb2, descriptor_pool, json_format, message_factory
from google.protobuf.message import DecodeError, Message

from logweir.core.web.otlp import ExportLogsServiceRequest
from logweir.inputs.sources._push.refusals import Refusal
from logweir.inputs.sources._push.shipped import decode_mended
from normalizers import Rejected

# Each record has an envelope of its own, so it takes far more memory than a line does.
_MOST_RECORDS = 100_000
_NOT_OTLP = "the body is not an OTLP request for logs; none of it was stored"
_HEX_IDS = ("traceId", "spanId", "trace_id", "span_id")
_MISSHAPEN = (json_format.ParseError, TypeError, ValueError, AttributeError, OverflowError)


def check_count(records: int) -> None:
    if records > _MOST_RECORDS:
        raise Refusal(413, f"the body has over {_MOST_RECORDS} records; send less at once")


def from_protobuf(body: bytes) -> ExportLogsServiceRequest:
    try:
        try:
            return ExportLogsServiceRequest.FromString(body)
        except DecodeError:
            lenient = _lenient_request().FromString(body)
            _mend_text(lenient)
            return ExportLogsServiceRequest.FromString(lenient.SerializeToString())
    except DecodeError:
        raise Refusal(400, _NOT_OTLP) from None


@cache
def _lenient_request() -> type[Message]:
    """The same schema as proto2, which takes text that is not UTF-8. Exporters written in Go pass such text on."""
    pool = descriptor_pool.DescriptorPool()

    @cache
    def add(file: Any) -> None:
        for dependency in file.dependencies:
            add(dependency)
        copy = descriptor_pb2.FileDescriptorProto.FromString(file.serialized_pb)
        copy.syntax = "proto2"
        pool.AddSerializedFile(copy.SerializeToString())

    add(ExportLogsServiceRequest.DESCRIPTOR.file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(ExportLogsServiceRequest.DESCRIPTOR.full_name))


def _mend_text(message: Any) -> None:
    """A value keeps its exact bytes. A key or a name cannot."""
    for field, value in message.ListFields():
        if field.message_type:
            for inner in [value] if isinstance(value, Message) else value:
                _mend_text(inner)
        elif field.type == field.TYPE_STRING and type(value) is bytes:
            if field.name == "string_value":
                message.bytes_value = value
            else:
                setattr(message, field.name, value.decode(errors="replace"))


def from_json(body: bytes) -> tuple[ExportLogsServiceRequest, list[bytes]]:
    """The request, and the records that were left out of it because they are malformed."""
    export, malformed, count = ExportLogsServiceRequest(), [], 0
    try:
        document = decode_mended(body.removeprefix(BOM_UTF8).strip())
        if document and document.keys().isdisjoint(("resourceLogs", "resource_logs")):
            raise Refusal(400, _NOT_OTLP)
        for resource in _take_list(document, "resourceLogs", "resource_logs"):
            scopes = _take_list(resource, "scopeLogs", "scope_logs")
            check_count(len(export.resource_logs))
            resource_logs = _fill(export.resource_logs.add(), resource)
            for scope in scopes:
                records = _take_list(scope, "logRecords", "log_records")
                check_count(count := count + max(len(records), 1))
                parsed = _fill(resource_logs.scope_logs.add(), scope).log_records
                for record in records:
                    added = parsed.add()
                    try:
                        _fill(added, _with_base64_ids(record))
                    except _MISSHAPEN:
                        del parsed[-1]
                        malformed.append(msgspec.json.encode(record))
    except (Rejected, *_MISSHAPEN):
        raise Refusal(400, _NOT_OTLP) from None
    return export, malformed


def _take_list(parent: dict[str, Any], name: str, other_name: str) -> list[Any]:
    items = parent.pop(name, None) or parent.pop(other_name, None) or []
    if type(items) is not list:
        raise TypeError
    return items


def _fill(message: Any, fields: dict[str, Any]) -> Any:
    return json_format.ParseDict(fields, message, ignore_unknown_fields=True)


def _with_base64_ids(record: dict[str, Any]) -> dict[str, Any]:
    return record | {key: b64encode(bytes.fromhex(record[key])).decode() for key in _HEX_IDS if record.get(key)}
