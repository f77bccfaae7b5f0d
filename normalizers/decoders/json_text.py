"""JSON objects."""

import re
from itertools import accumulate
from typing import Any

import msgspec

from normalizers.decoders import Decoder, Record
from normalizers.errors import Reason, Rejected

MAX_DEPTH = 128

_decode = msgspec.json.Decoder().decode
_STRING = re.compile(r'"(?>(?:[^"\\]++|\\.)*)(?:"|\\?\Z)', re.DOTALL)
_NOT_MARKS = bytes(set(range(256)) - set(b'"[]{}'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # +1 and -1 as signed bytes
_ESCAPE = re.compile(r"\\(?:u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(u[dD][89a-fA-F]\w\w)|[\"\\/bfnrtu]|())")
_CONTROL = re.compile(r"[\x00-\x1f]")
_NOT_A_NUMBER = re.compile(rf"{_STRING.pattern}|(-?Infinity|NaN|(?<![\d.-])-?[\d.]++[eE]\+?\d{{3,}}+)", re.DOTALL)


class Mended(dict[str, Any]):
    """A record whose text was not valid JSON as it stood, so the text cannot be passed on in its place."""


def decode(text: str, _scope: object = None) -> Record | None:
    # A level takes two characters as an array and five as an object, so short texts need no counting.
    if len(text) > (2 if "[" in text else 5) * MAX_DEPTH and _has_many_brackets(text):
        _check_depth(text)
    try:
        record = _decode(text)
    except msgspec.DecodeError:
        return _mend(text) if text.lstrip().startswith("{") else None
    return record if type(record) is dict else None


def decoder() -> Decoder:
    return decode


def _has_many_brackets(text: str) -> bool:
    """`replace` skips from one bracket to the next, several times as fast as `count` reads the text."""
    half = MAX_DEPTH // 2
    has_half = "{" in text.replace("{", " ", half) or "[" in text.replace("[", " ", half)
    return has_half and text.count("{") + text.count("[") > MAX_DEPTH


def _check_depth(text: str) -> None:
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    between_strings = unescaped.translate(_STEPS, _NOT_MARKS).replace(b'""', b"").split(b'"')[::2]
    steps = memoryview(b"".join(between_strings)).cast("b")
    if text.lstrip().startswith(("{", "[")) and max(accumulate(steps), default=0) > MAX_DEPTH:
        raise Rejected(Reason.TOO_DEEP, f"JSON nested more than {MAX_DEPTH} deep")


def _mend(text: str) -> Record | None:
    """One odd value never costs the event: nginx's `\\x22`, half a surrogate pair, a raw tab, NaN."""

    def mend_escape(match: re.Match[str]) -> str:
        return "\\ufffd" if match[1] else "\\\\" if match[2] is not None else match[0]

    def mend_token(match: re.Match[str]) -> str:
        if match[1]:
            return f'"{match[1]}"'
        return _CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", _ESCAPE.sub(mend_escape, match[0]))

    try:
        return Mended(_decode(_NOT_A_NUMBER.sub(mend_token, text)))
    except msgspec.DecodeError:
        return None
