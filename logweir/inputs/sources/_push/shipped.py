"""JSON from shippers, which is not always valid."""

from contextlib import suppress
from typing import Any

import msgspec

from logweir.frames.lines import Cut
from normalizers import Reason, Rejected
from normalizers.decoders import json_text

DECODING_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def decode_mended(payload: bytes) -> dict[str, Any]:
    """Raises `Rejected` unless this is an object, or can be mended into one."""
    record = None if type(payload) is Cut else json_text.decode(payload.decode(errors="replace"))
    if record is None:
        raise Rejected(Reason.PARSE_FAILED, "not a JSON object")
    return record


def plain_value(raw: msgspec.Raw) -> Any:
    """A part of an envelope, or None if it is absent or could not be stored."""
    if raw:
        with suppress(Rejected):
            return decode_mended(b'{"value":%b}' % bytes(raw))["value"]
    return None
