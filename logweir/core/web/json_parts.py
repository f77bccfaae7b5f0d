"""Takes records out of a JSON reply in their exact bytes. No record's content can make the rest unreadable."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

import msgspec

from logweir.core.errors import RemoteError

_TOKEN = re.compile(rb'"(?>(?:[^"\\]++|\\.)*)"|[][{},:"]', re.DOTALL)
_STRICT_ERRORS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class ShapeError(RemoteError):
    def __init__(self, wanted: str) -> None:
        super().__init__(f"the reply is not the JSON that was expected: {wanted}")


def items(array: bytes) -> list[bytes]:
    array = array.removeprefix(BOM_UTF8)
    try:
        return list(map(bytes, msgspec.json.decode(array, type=list[msgspec.Raw] | None) or ()))
    except _STRICT_ERRORS:
        return list(_parts(array, b"[]", "a list"))


def members(record: bytes) -> dict[str, bytes]:
    record = record.removeprefix(BOM_UTF8)
    try:
        found = msgspec.json.decode(record, type=dict[str, msgspec.Raw] | None) or {}
        return {key: bytes(value) for key, value in found.items()}
    except _STRICT_ERRORS:
        parts = list(_parts(record, b"{}", "an object"))
        return {str(loads(key)): value for key, value in zip(parts[::2], parts[1::2], strict=False)}


def value_at(body: bytes, path: str) -> bytes | None:
    """At a dotted path. A key with dots in it, such as `@odata.nextLink`, is found too."""
    value: bytes | None = body
    while path and value is not None:
        found = members(value)
        key, _, path = (path, "", "") if path in found else path.partition(".")
        value = found.get(key)
    return value


def records_at(body: bytes, path: str) -> list[bytes]:
    """A list that is missing is an error, since services report failures under HTTP 200."""
    if (array := value_at(body, path)) is None:
        raise ShapeError(f"a list at {path}")
    return items(array)


def token_at(body: bytes, path: str) -> str | None:
    token = loads(value_at(body, path) or b"null")
    if isinstance(token, dict | list):
        raise ShapeError(f"a token at {path}")
    return str(token) if token else None


def loads(text: bytes) -> Any:
    """Unlike msgspec, this takes half a surrogate pair, which is what cutting a log line short leaves."""
    try:
        return json.loads(text.decode("utf-8-sig", errors="surrogateescape"))
    except (ValueError, RecursionError):
        raise ShapeError("a value") from None


def _parts(text: bytes, brackets: bytes, wanted: str) -> Iterator[bytes]:
    """Splits at the top level without judging what is inside: bad escapes, deep nesting, NaN."""
    text, depth, start = text.strip(), 0, 1
    if text[:1] + text[-1:] == brackets:
        for token in _TOKEN.finditer(text):
            mark = token[0]
            depth += (mark in (b"[", b"{")) - (mark in (b"]", b"}"))
            if mark == b'"' or (depth == 0 and token.end() < len(text)):
                break
            if depth == 0 or (depth == 1 and mark in (b",", b":")):
                yield text[start : token.start()].strip()
                start = token.end()
            if depth == 0:
                return
    raise ShapeError(wanted)
