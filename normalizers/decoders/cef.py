"""ArcSight Common Event Format."""

import re

from normalizers.decoders import Decoder, Record, keep, with_pairs

_CELL = r"([^|\\]*+(?>(?:\\.[^|\\]*+)*))"
# UniFi OS and others leave out one header cell, so the name is optional.
_HEADER = re.compile(rf"CEF: ?(\d+)\|{_CELL}\|{_CELL}\|{_CELL}\|{_CELL}\|(?:{_CELL}\|)?([\w .-]*+)(?:\||\Z)", re.DOTALL)
_HEADER_NAMES = (
    "cefVersion",
    "deviceVendor",
    "deviceProduct",
    "deviceVersion",
    "deviceEventClassId",
    "name",
    "severity",
)
_KEY = re.compile(r"[ \t]([A-Za-z_][\w.\[\]-]*+)=")
_ESCAPE = re.compile(r"\\([\\=|nr])")
_ESCAPED = {"n": "\n", "r": "\r"}
_LONGEST_PREFIX = 256


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda match: _ESCAPED.get(match[1], match[1]), text) if "\\" in text else text


def decode(text: str, _scope: object = None) -> Record | None:
    """A custom field such as `cs1` also appears under the name that its `cs1Label` gives."""
    start = text.find("CEF:", 0, _LONGEST_PREFIX)
    header = _HEADER.match(text, start) if start >= 0 else None
    if header is None:
        return None
    before, *pairs = _KEY.split(" " + text[header.end() :])
    cells, keys, values = header.groups(), pairs[::2], list(map(str.rstrip, pairs[1::2]))
    if "\\" in text:
        cells, values = tuple(cell and _unescape(cell) for cell in cells), list(map(_unescape, values))
    record = with_pairs({name: cell for name, cell in zip(_HEADER_NAMES, cells, strict=True) if cell}, keys, values)
    for key in keys if "Label=" in text else ():
        if key.endswith("Label") and record[key] and key[:-5] in record:
            record.setdefault(record[key], record[key[:-5]])
    if loose := (text[:start] + before).strip():
        keep(record, "_words", loose.split())
    return record


def decoder() -> Decoder:
    return decode
