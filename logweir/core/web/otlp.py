"""OTLP/HTTP's messages, in either of its encodings. It needs the `otlp` extra."""

from typing import TypeVar

import msgspec

from logweir.core.extras import needs_extra

with needs_extra("otlp"):
    from google.protobuf import json_format
    from google.protobuf.message import DecodeError, Message
    from google.rpc.status_pb2 import Status
    from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import (
        ExportLogsServiceRequest,
        ExportLogsServiceResponse,
    )

__all__ = ["ExportLogsServiceRequest", "ExportLogsServiceResponse", "Status"]

PATH = "/v1/logs"
PROTOBUF, JSON = "application/x-protobuf", "application/json"
RECORD_ID = "log.record.uid"
M = TypeVar("M", bound=Message)


def encoded(message: Message, media_type: str) -> bytes:
    """Not for a record with trace ids, which OTLP's JSON writes in hex and protobuf's in base64."""
    if media_type == JSON:
        return msgspec.json.encode(json_format.MessageToDict(message, use_integers_for_enums=True))
    return message.SerializeToString()


def decoded(kind: type[M], body: bytes, media_type: str) -> M | None:
    try:
        if media_type == JSON:
            return json_format.Parse(body, kind(), ignore_unknown_fields=True)
        return kind.FromString(body)
    except (DecodeError, json_format.ParseError, UnicodeDecodeError):
        return None
