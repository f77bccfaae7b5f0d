"""Columns: CSV, TSV, and the W3C and Zeek formats whose `#` header names them."""

import csv
import re
from collections.abc import Sequence
from functools import lru_cache

from normalizers.decoders import Decoder, Record
from normalizers.header_rows import header_row
from normalizers.scope import Scope

_HEADER_FIELDS = re.compile(r"^#fields:?[ \t]+(.+)$", re.IGNORECASE | re.MULTILINE)
_QUOTING = "#Software: IIS Advanced Logging"
ABSENT = frozenset(["", "-"])


@lru_cache(maxsize=64)
def header_columns(header: str | None) -> tuple[str, ...]:
    """The column names in a `#Fields:` or `#fields` line, or in a header row."""
    if header and (row := header_row(header)):
        return row[1]
    match = _HEADER_FIELDS.search(header or "")
    return tuple(match[1].replace(",", " ").split()) if match else ()


def split(text: str, delimiter: str = ",", quote: str = '"') -> list[str]:
    if not quote or quote not in text:
        return text.split(delimiter)
    try:
        return next(csv.reader([text], delimiter=delimiter, quotechar=quote))
    except csv.Error:  # a bare line break inside the record, or a cell past the module's size limit
        return text.split(delimiter)


def to_record(columns: Sequence[str], cells: Sequence[str]) -> Record:
    """Empty cells are left out; cells past the last name are kept in `_extra`."""
    record: Record = {name: cell for name, cell in zip(columns, cells, strict=False) if cell not in ABSENT}
    if any(cells[len(columns) :]):
        record["_extra"] = list(cells[len(columns) :])
    return record


def decoder(
    columns: str | Sequence[str] = (), delimiter: str = ",", quote: str = '"', least: str = "", header: str = "false"
) -> Decoder:
    """`least` is the fewest cells accepted (by default, all). With `header`, the stream's header outranks `columns`."""
    names = columns.split() if isinstance(columns, str) else columns
    fewest = int(least or len(names))

    def decode(text: str, scope: Scope) -> Record | None:
        cells = split(text, delimiter, quote)
        if header == "true" and (declared := header_columns(scope.header)):
            named = split(text, scope.table[0]) if scope.table else cells
            # Only where the header calls for it, since a client can put a quote into an unquoted value.
            if not quote and '"' in text and (len(named) > len(declared) or _QUOTING in (scope.header or "")):
                named = split(text, delimiter)
            if len(named) == len(declared):
                return to_record(declared, named)
        return to_record(names, cells) if names and len(cells) >= fewest else None

    return decode
