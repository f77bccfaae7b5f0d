"""A row of an exported table, as the lines that a connector may know."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

import msgspec

from normalizers.decoders import delimited
from normalizers.errors import Reason, Rejected
from normalizers.header_rows import names_flows
from normalizers.scope import Scope, reader_index

# Columns that hold the whole record, in exports from Purview and Splunk, and those that may hold a line.
_RECORD_COLUMNS = ("auditdata", "_raw")
_MESSAGE_COLUMNS = ("message", "@message", "rawdata", "syslogmessage", "textpayload", "raw", "log")
_FEWEST_CELLS = 7
_SPREADSHEET_TIME = re.compile(r"\d\d?[/.]\d\d?[/.]\d{4} \d\d?:\d\d(?::\d\d)?(?: [AP]M)?").fullmatch
_HOLDS_WHOLE_NUMBERS = re.compile(r"(?i:(?:\b|_)(?:id|port)|(?:src|dst)port)\Z|[a-z](?:I[Dd]|Port)\Z").search
_GROUPED = re.compile(r"[1-9]\d{0,2}[,.' \xa0\u202f]\d{3}").fullmatch
_WITH_POINT = re.compile(r"(\d++)[.,]00?").fullmatch
_WITH_EXPONENT = re.compile(r"(\d)[.,](\d++)[Ee]\+(\d\d)").fullmatch


def _cells(row: str, delimiter: str, names: Sequence[str]) -> list[str]:
    """Without a space after every delimiter, or the number format that a spreadsheet gave to an id or a port."""
    cells = row.split() if delimiter == " " and '"' not in row else delimited.split(row, delimiter)
    if names and delimiter != " " and len(cells) > 1 and cells[1].startswith(" "):
        with suppress(csv.Error):
            cells = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
    for index in _whole_number_columns(tuple(names)):
        if index < len(cells) and not cells[index].isdigit():
            cells[index] = _whole_number(cells[index])
    return cells


@lru_cache(maxsize=64)
def _whole_number_columns(names: tuple[str, ...]) -> list[int]:
    return [index for index, name in enumerate(names) if _HOLDS_WHOLE_NUMBERS(name)]


def _whole_number(cell: str) -> str:
    """A number that has lost digits to its exponent stays as it is."""
    if _GROUPED(cell):
        return cell[:-4] + cell[-3:]
    if found := _WITH_POINT(cell):
        return found[1]
    if (found := _WITH_EXPONENT(cell)) and len(found[2].rstrip("0")) <= (places := int(found[3])) <= len(found[2]):
        return found[1] + found[2][:places]
    return cell


def first_readings(row: str, delimiter: str, names: Sequence[str]) -> list[str]:
    """The record that one cell holds, and the row as a JSON record whose keys are the header's names."""
    cells = _cells(row, delimiter, names)
    if delimiter == " " and (words := len(row.split())) != len(names) and names_flows(" ".join(names)):
        raise Rejected(Reason.PARSE_FAILED, f"it has {words} words, and the header row names {len(names)}")
    if len(cells) < 2:
        return []
    record = {name: cell for name, cell in zip(names, cells, strict=False) if cell not in delimited.ABSENT}
    if any(cells[len(names) :]):  # the header does not describe this row
        return []
    return [*_cells_under(_RECORD_COLUMNS, names, cells), msgspec.json.encode(record).decode()]


def message_cells(row: str, delimiter: str, names: Sequence[str]) -> list[str]:
    return _cells_under(_MESSAGE_COLUMNS, names, _cells(row, delimiter, names))


def _cells_under(wanted: Sequence[str], names: Sequence[str], cells: Sequence[str]) -> list[str]:
    return [cell for name, cell in zip(names, cells, strict=False) if cell and name.lower().replace(" ", "") in wanted]


def as_first_written(row: str, scope: Scope) -> Iterator[str]:
    """A spreadsheet saves a row with quotes, a delimiter and dates of its own. This undoes that, in both usual ways."""
    if row.startswith(("{", "<")):
        return
    delimiter, names = scope.table or (max(",;\t", key=row.count), ())
    fewest = 2 if scope.table else _FEWEST_CELLS
    if (delimiter != " " and row.count(delimiter) < fewest - 1) or len(cells := _cells(row, delimiter, names)) < fewest:
        return
    read_time = scope.readers[reader_index(utc=True, dates="locale")].read
    for index, cell in enumerate(cells):
        if _SPREADSHEET_TIME(cell):
            if (time := read_time(cell)) is None:
                return
            cells[index] = time[:19].replace("T", " ")
    for quoting in (csv.QUOTE_ALL, csv.QUOTE_MINIMAL):
        written = io.StringIO()
        csv.writer(written, quoting=quoting).writerow(cells)
        if (line := written.getvalue().removesuffix("\r\n")) != row:
            yield line
