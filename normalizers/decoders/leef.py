"""IBM Log Event Extended Format, versions 1.0 and 2.0."""

import re
from functools import lru_cache

from normalizers.decoders import Decoder, Record, keep, with_pairs

_HEADER = re.compile(
    r"LEEF: ?([\d.]+)\|([^|]*)\|([^|]*)\|([^|]*)\|([^|]*)(?:\||\Z)"
    r"(?:(?:0?[xX]([0-9A-Fa-f]{1,4})|(\\t|#011|[^\w]?))\|)?"
)
_HEADER_NAMES = ("leefVersion", "deviceVendor", "deviceProduct", "deviceVersion", "eventId")
_LONGEST_PREFIX = 256
# Relays rewrite tabs, and some products use a pipe or a space without declaring it.
_UNDECLARED = ("\t", "#011", "\\t", "|")


@lru_cache(maxsize=64)
def _key_after(delimiter: str) -> re.Pattern[str]:
    return re.compile(rf"{re.escape(delimiter)} ?([A-Za-z_][\w.-]*+)=")


def decode(text: str, _scope: object = None) -> Record | None:
    start = text.find("LEEF:", 0, _LONGEST_PREFIX)
    header = _HEADER.match(text, start) if start >= 0 else None
    if header is None:
        return None
    record: Record = {name: cell for name, cell in zip(_HEADER_NAMES, header.groups(), strict=False) if cell}
    attributes = text[header.end() :]
    delimiter = chr(int(header[6], 16)) if header[6] else header[7] or "\t"
    if delimiter not in attributes:
        delimiter = next((other for other in _UNDECLARED if _key_after(other).search(attributes)), " ")
    before, *pairs = _key_after(delimiter).split(delimiter + attributes)
    values = [value.removesuffix(delimiter).strip().replace("\\=", "=") for value in pairs[1::2]]
    record = with_pairs(record, pairs[::2], values)
    if loose := (text[:start] + before.removeprefix(delimiter)).strip():
        keep(record, "_words", loose.split())
    return record


def decoder() -> Decoder:
    return decode
