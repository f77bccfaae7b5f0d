"""Reads a look-up's file: CSV as a spreadsheet saves it, or JSON."""

import csv
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

import msgspec

from logweir.config.transforms import Lookup
from logweir.core.errors import LogweirError
from logweir.frames.text import marked_encoding

Row = dict[str, Any]

_DELIMITERS = ",;\t|"
_MOST_LINES_ABOVE = 20
_JSON_START = re.compile(r"\s*+(?:\{|\[\s*+[{\]])").match


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    """`Asset Owner` is `asset_owner`, which a rule can name however the heading is typed."""
    return re.sub(r"\W+", "_", heading.lower()).strip("_")


def read_rows(content: bytes, lookup: Lookup) -> Iterator[tuple[str, Row]]:
    """Each row's key, and the row without its empty cells."""
    encoding, key = marked_encoding(content) or lookup.encoding, column_name(lookup.key)
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise LogweirError(f'it is not {encoding} text; save it as "CSV UTF-8", or set encoding') from None
    for row in _json_rows(text, key) if _JSON_START(text) else _csv_rows(text, key):
        if key in row:
            yield str(row[key]), row


def _json_rows(text: str, key: str) -> Iterator[Row]:
    try:
        records = msgspec.json.Decoder().decode_lines(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise LogweirError(f"it is not valid JSON: {error}") from None
    if len(records) == 1:
        records = _records_in(records[0], key)
    has_key = not records
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise LogweirError(f"its item {number} is not an object")
        row = {column_name(name): value for name, value in record.items() if value not in (None, "")}
        if isinstance(row.get(key), dict | list):
            raise LogweirError(f"the {key} of its item {number} is not one value; give each key an item")
        has_key = has_key or key in row
        yield row
    if not has_key:
        raise LogweirError(f"none of its items has {key!r}")


def _records_in(document: Any, key: str) -> list[Any]:
    """A list, one row, an object that wraps a list, or an object from key to row."""
    if isinstance(document, list):
        return document
    if key in map(column_name, document):
        return [document]
    if len(lists := [each for each in document.values() if isinstance(each, list)]) == 1:
        return lists[0]
    return [{key: name} | row if isinstance(row, dict) else row for name, row in document.items()]


def _csv_rows(text: str, key: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    above, delimiter, columns = _header(lines, key)
    if repeated := [name for name in columns if name and columns.count(name) > 1]:
        raise LogweirError(f"two of its columns are named {repeated[0]!r}; rename one")
    reader, width = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), len(columns)
    try:
        for cells in reader:
            if len(cells) > width and "".join(cells[width:]).strip():
                raise csv.Error(f"it has more cells than the header; put quotes around a cell with {delimiter!r} in it")
            yield {name: value for name, cell in zip(columns, cells, strict=False) if name and (value := cell.strip())}
    except csv.Error as error:
        is_quote = "expected" in str(error)
        cause = "a quote there or before it is never closed, or has text after it" if is_quote else error
        raise LogweirError(f"line {above + reader.line_num}: {cause}") from None


def _header(lines: Iterator[str], key: str) -> tuple[int, str, list[str]]:
    """The first line that has the key's column: its number, its delimiter and its columns."""
    for number, line in enumerate(islice(lines, _MOST_LINES_ABOVE), 1):
        readings = {
            delimiter: list(map(column_name, next(csv.reader([line[:65_536]], delimiter=delimiter), [])))
            for delimiter in _DELIMITERS
        }
        if fitting := [delimiter for delimiter, columns in readings.items() if key in columns]:
            delimiter = max(fitting, key=lambda each: len(readings[each]))
            return number, delimiter, readings[delimiter]
    raise LogweirError(f"it has no column {key!r}; it must be CSV with a header row, or JSON")
