"""A row of an exported table, as the lines that a connector may know."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

import msgspec

from normalizers.decoders import delimited
from normalizers.scope import Scope, reader_index

# Columns that hold the whole record, in exports from Purview and Splunk, and those that may hold a line.
_RECORD_COLUMNS = ("auditdata", "_raw")
_MESSAGE_COLUMNS = ("message", "@message", "rawdata", "syslogmessage", "textpayload", "raw", "log")
_FEWEST_CELLS = 7
_SPREADSHEET_TIME = re.compile(r"\d\d?[/.]\d\d?[/.]\d{4} \d\d?:\d\d(?::\d\d)?(?: [AP]M)?").fullmatch


def first_readings(row: str, delimiter: str, names: Sequence[str]) -> list[str]:
    """The record that one cell holds, and the row as a JSON record whose keys are the header's names."""
    cells = delimited.split(row, delimiter)
    if len(cells) < 2:
        return []
    record = {name: cell for name, cell in zip(names, cells, strict=False) if cell not in delimited.ABSENT}
    if any(cells[len(names) :]):  # the header does not describe this row
        return []
    return [*_cells_under(_RECORD_COLUMNS, names, cells), msgspec.json.encode(record).decode()]


def message_cells(row: str, delimiter: str, names: Sequence[str]) -> list[str]:
    return _cells_under(_MESSAGE_COLUMNS, names, delimited.split(row, delimiter))


def _cells_under(wanted: Sequence[str], names: Sequence[str], cells: Sequence[str]) -> list[str]:
    return [cell for name, cell in zip(names, cells, strict=False) if cell and name.lower().replace(" ", "") in wanted]


def as_first_written(row: str, scope: Scope) -> Iterator[str]:
    """A spreadsheet saves a row with quotes, a delimiter and dates of its own. This undoes that, in both usual ways."""
    if row.startswith(("{", "<")):
        return
    delimiter = scope.table[0] if scope.table else max(",;\t", key=row.count)
    if len(cells := delimited.split(row, delimiter)) < (2 if scope.table else _FEWEST_CELLS):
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
