"""Events as NDJSON, a table or CSV."""

import csv
import io
import math
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, pairwise
from typing import Any

import msgspec

from logweir.cli._output import printable, write_ndjson
from logweir.core import clock
from logweir.core.rules import Event, check_field, field_reader
from normalizers import CanonicalEvent

_TABLE_FIELDS = ("observed_at", "source_connector", "event_type", "host", "user", "src_ip", "outcome", "message")
_CSV_FIELDS = tuple(name for name in CanonicalEvent.model_fields if name != "enrichment")
_WIDEST_COLUMN = 46  # an event id
_WIDEST_LAST_COLUMN = 120
_ROWS_THAT_SIZE_A_TABLE = 1000
_LONGEST_BAR = 40
_MOST_QUIET_ROWS = 24
# Spreadsheets skip leading spaces, and some take the full-width signs too.
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\n]").match
_decode = msgspec.json.Decoder(Event).decode_lines

Rows = Iterator[list[list[Any]]]


def field_names(fields: str | None) -> list[str]:
    return list(dict.fromkeys(map(check_field, filter(None, (name.strip() for name in (fields or "").split(","))))))


def writer(form: str, fields: str | None, *, is_live: bool = False) -> Callable[[Iterable[bytes]], None]:
    """Checks the fields now. The function takes chunks of stored NDJSON, and prints each as it comes."""
    names = field_names(fields) or {"ndjson": [], "table": list(_TABLE_FIELDS), "csv": list(_CSV_FIELDS)}[form]
    readers = [field_reader(name) for name in names]

    def write(chunks: Iterable[bytes]) -> None:
        if not names:
            for chunk in chunks:
                _clear_progress()
                write_ndjson(chunk)
            return
        rows = ([[read(event) for read in readers] for event in _decode(chunk)] for chunk in chunks)
        write_rows(form, names, _first_together(rows) if form == "table" and not is_live else rows)

    return write


def _first_together(chunks: Rows) -> Rows:
    """Each connector gives chunks of its own, so a table sized by its first chunk would keep widening."""
    head: list[list[Any]] = []
    try:
        while len(head) < _ROWS_THAT_SIZE_A_TABLE and (rows := next(chunks, None)) is not None:
            head += rows
    finally:  # What could be read is printed before a failure is.
        if head:
            yield head
    yield from chunks


def write_rows(form: str, names: list[str], chunks: Rows) -> None:
    """A name that comes again gets a number, so that NDJSON loses no value."""
    distinct: list[str] = []
    for name in names:
        others = (each for number in count(2) if (each := f"{name}_{number}") not in (*names, *distinct))
        distinct.append(next(others) if name in distinct else name)
    {"ndjson": _ndjson, "table": _table, "csv": _csv}[form](distinct, chunks)


def write_counts(form: str | None, fields: list[str], every: int | None, chunks: Rows) -> None:
    """At a terminal, a table has bars, to the scale of the largest count among its first rows."""
    names, is_terminal = [*(["time"] if every else []), *fields, "events"], sys.stdout.isatty()
    if not (is_terminal and form in (None, "table")):
        write_rows(form or "ndjson", names, chunks)
    elif rows := next(chunks, None):
        largest = max(row[-1] for row in rows)
        if every and not fields:
            rows = list(_with_quiet_periods(rows, every))

        def drawn(row: list[Any]) -> list[Any]:
            bar = "█" * min(math.ceil(_LONGEST_BAR * row[-1] / largest), _LONGEST_BAR)
            return [*row[:-1], f"{row[-1]:,}".rjust(len(f"{largest:,}")), bar]

        _table([*names, ""], (list(map(drawn, page)) for page in chain([rows], chunks)))


def _with_quiet_periods(rows: list[list[Any]], every: int) -> Iterator[list[Any]]:
    yield rows[0]
    for before, row in pairwise(rows):
        quiet = range(clock.from_iso(before[0]) + every, clock.from_iso(row[0]), every)
        yield from ([clock.iso(start), 0] for start in quiet) if len(quiet) <= _MOST_QUIET_ROWS else [["…", 0]]
        yield row


def _ndjson(names: list[str], chunks: Rows) -> None:
    for rows in chunks:
        events = [{name: value for name, value in zip(names, row, strict=True) if value is not None} for row in rows]
        _clear_progress()
        write_ndjson(msgspec.json.Encoder().encode_lines(events))


def _text(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _table(names: list[str], chunks: Rows) -> None:
    """It cannot wait for the last row, so when a column must widen, the headings come again."""
    widths: list[int] = []
    names = list(map(printable, names))
    limits = [*[_WIDEST_COLUMN] * (len(names) - 1), _WIDEST_LAST_COLUMN]
    for rows in chunks:
        cells = [[_cut(_text(value), limit) for value, limit in zip(row, limits, strict=True)] for row in rows]
        needed = [max(map(len, column)) for column in zip(names, *cells, strict=True)]
        needed[-1] = 0  # nothing follows it
        if (wider := list(map(max, needed, widths or needed))) != widths:
            widths, cells = wider, [names, *cells]
        _print("".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells))


def _cut(text: str, limit: int) -> str:
    shown = printable(text[: limit + 1])
    return shown if len(shown) <= limit else f"{shown[: limit - 1]}…"


def _csv(names: list[str], chunks: Rows) -> None:
    def put(rows: Iterable[Iterable[Any]]) -> None:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
        _print(text.getvalue())

    put([names])
    for rows in chunks:
        put(rows)


def _inert(value: Any) -> str:
    """Neither a formula to a spreadsheet nor a command to a terminal. Line breaks and tabs stay."""
    text = _text(value)
    is_formula = isinstance(value, str) and _FORMULA(text)
    if not text.isprintable():
        text = "".join(each if each in "\n\t" else printable(each) for each in text)
    return f"'{text}" if is_formula else text


def _clear_progress() -> None:
    if sys.stdout.isatty() and sys.stderr.isatty():
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _print(text: str) -> None:
    _clear_progress()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
