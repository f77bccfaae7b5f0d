"""Columns: CSV, TSV, and the W3C and Zeek formats whose `#` header names them."""

import csv
import re
from collections.abc import Sequence
from functools import lru_cache

from normalizers.decoders import Decoder, Record
from normalizers.scope import Scope

_HEADER_FIELDS = re.compile(r"^#fields:?[ \t]+(.+)$", re.IGNORECASE | re.MULTILINE)
_ABSENT = frozenset(["", "-"])
_COLUMN_NAME = re.compile(r"(?:[^\W\d]|@)[\w./()\[\]#%?@'-]*+(?: (?!\d)[\w./()#%?&'-]++){0,7}").fullmatch
_PLAIN_NAMES = re.compile(r"[a-z][a-z\d_-]*+(?: [a-z][a-z\d_-]*+){2,}").fullmatch
_SURELY_A_NAME = re.compile(r"\w[_-]\w|\b(?:src|dst)(?:addr|port)\b").findall
_LONGEST_NAME = 64


@lru_cache(maxsize=64)
def header_row(line: str) -> tuple[str, tuple[str, ...]] | None:
    """The delimiter and the column names, if the line is nothing but different names."""
    if _PLAIN_NAMES(line):
        return (" ", tuple(line.split())) if len(_SURELY_A_NAME(line)) >= 2 else None
    delimiter = max(",;\t|", key=line.count)
    names = [name.strip() for name in split(line.rstrip(delimiter), delimiter)]
    are_names = all(len(name) <= _LONGEST_NAME and _COLUMN_NAME(name) for name in names)
    is_enough = len(names) > 2 or (len(names) == 2 and " " not in line)
    return (delimiter, tuple(names)) if is_enough and are_names and len(set(names)) == len(names) else None


@lru_cache(maxsize=64)
def header_columns(header: str | None) -> tuple[str, ...]:
    """The column names in a `#Fields:` or `#fields` line."""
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
    record: Record = {name: cell for name, cell in zip(columns, cells, strict=False) if cell not in _ABSENT}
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
        if header == "true" and len(cells) == len(declared := header_columns(scope.header)):
            return to_record(declared, cells)
        return to_record(names, cells) if names and len(cells) >= fewest else None

    return decode
