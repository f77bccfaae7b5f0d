"""Plain lists, tables and hosts files."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from logweir.core.errors import LogweirError
from logweir.transforms.intel.observables import keys_in_list, kind_of
from logweir.transforms.intel.table import Indicators
from normalizers.values import to_address

_SAMPLE = 200
_COMMENTS = ("#", ";", "//", "!")
_DELIMITERS = "\t,;|"
_REMARK = re.compile(r"\s(?:#|//|;\s).*")
_FIRST_WORD = re.compile(r"(?:\|\|)?[^\s,;|]*")
_SINKHOLES = frozenset(["0.0.0.0", "127.0.0.1", "::", "::1", "255.255.255.255"])
# The lines with which a hosts file names its own machine.
_OWN_NAMES = re.compile(r"localhost(?:\d?\.localdomain\d?)?|local|broadcasthost|ip6-\w+|0\.0\.0\.0", re.IGNORECASE)
_HEADING = re.compile(
    r"(?:(?:src|dst|source|dest|first|file)_?)?(?:indicator|ioc|observable|value|ip(?:v[46])?|address|cidr|network"
    r"|domain|host(?:name)?|fqdn|url|hash|md5|sha_?\d+)(?:_?(?:value|address|name|hash))?"
)


def read_list(content: bytes, columns: Sequence[int | str]) -> Indicators:
    lines = [line for raw in content.decode("utf-8-sig", "replace").splitlines() if (line := raw.strip(" \ufeff"))]
    entries = [line for line in lines if not line.startswith(_COMMENTS) and not line.isspace()]
    if entries and entries[0].lstrip().startswith(("<", "{")):
        raise LogweirError('it is HTML or JSON, not a list; check its address, or use type = "stix" for a bundle')
    found = Indicators()
    try:
        delimiter = _delimiter(entries[:_SAMPLE], columns)
        values = _cells(lines, entries, delimiter, columns) if delimiter else _words(entries)
        for keys in values:
            found.unusable += not keys
            for key in keys:
                found.notes[key] = ()
    except csv.Error as error:
        raise LogweirError(f"it is not a valid table: {error}") from None
    # Comments alone are a list that its publisher has emptied. No bytes at all may be a file that is being written.
    if not found.notes and (entries or not lines):
        raise LogweirError("it has no indicators")
    if found.unusable > max(len(entries) / 2, 3):
        raise LogweirError(f"{found.unusable:,} of its {len(entries):,} lines are not indicators; check its format")
    return found


def _delimiter(sample: list[str], columns: Sequence[int | str]) -> str | None:
    """A URL may hold a comma, so a mark must be on most lines to make a table."""
    counts = {mark: sum(mark in _REMARK.sub("", line).removeprefix("||") for line in sample) for mark in _DELIMITERS}
    most = max(counts, key=counts.__getitem__)
    if counts[most] > len(sample) / 2 and (columns or not _is_hosts_file(sample)):
        return most
    return " " if columns else None


def _is_hosts_file(sample: list[str]) -> bool:
    sinkholed = sum(len(words := line.split()) > 1 and words[0] in _SINKHOLES for line in sample)
    return sinkholed > len(sample) / 2 or _sinkhole(sample) is not None


def _sinkhole(sample: list[str]) -> str | None:
    """A hosts file may send its names to an address of the user's own."""
    firsts = Counter(words[0] for line in sample if len(words := line.split()) > 1 and keys_in_list(words[1]))
    address, count = firsts.most_common(1)[0] if firsts else ("", 0)
    return address if count > max(len(sample) / 2, 1) and to_address(address) else None


def _words(entries: list[str]) -> Iterator[list[str]]:
    """The keys of each entry of a list or hosts file."""
    sinkholes = _SINKHOLES | {_sinkhole(entries[:_SAMPLE])}
    for line in entries:
        if " " not in line and (keys := keys_in_list(line)):
            yield keys
            continue
        line = _REMARK.sub("", line).strip()
        first, *names = line.split() or [""]
        if names and (first in sinkholes or _OWN_NAMES.fullmatch(names[0])):
            yield from (keys_in_list(name) for name in names if not _OWN_NAMES.fullmatch(name))
        elif line.strip(_DELIMITERS) and not line.startswith(_COMMENTS):
            word = _FIRST_WORD.match(line)
            yield _cell_keys(line) or _cell_keys(first) or _cell_keys(word[0] if word else "")


def _cell_keys(cell: str) -> list[str]:
    return keys_in_list(cell.strip().strip("\"'"))


def _rows(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    if delimiter == " ":
        return (line.split() for line in lines)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _cells(lines: list[str], entries: list[str], delimiter: str, columns: Sequence[int | str]) -> Iterator[list[str]]:
    """The keys of each chosen cell of a table, below its titles and heading."""
    start = next((at for at, line in enumerate(entries[:_SAMPLE]) if _has_indicator(line, delimiter)), None)
    if start is None:
        return
    sample = list(_rows(entries[start : start + _SAMPLE], delimiter))
    headings = _headings(lines[: lines.index(entries[start])], delimiter, len(sample[0]))
    chosen = [_position(column, headings) for column in columns] or _find_columns(sample, headings)
    *rows, end = _rows([*entries[start:], "end"], delimiter)
    if end != ["end"]:
        raise LogweirError("a quote in it is never closed, which would hide the lines after it")
    for row in rows:
        if cells := [row[at] for at in chosen if at < len(row) and row[at].strip()]:
            yield from (_cell_keys(cell) or _cell_keys(_REMARK.sub("", cell)) for cell in cells)
        elif any(cell.strip() for cell in row):
            yield []


def _has_indicator(line: str, delimiter: str) -> bool:
    return any(_cell_keys(cell) for row in _rows([line], delimiter) for cell in row)


def _headings(above: list[str], delimiter: str, width: int) -> list[str]:
    """Feeds often make a comment of the heading."""
    for line in reversed(above):
        row = next(_rows([line.lstrip("#/! ")], delimiter), [])
        if len(row) >= width and any(cell.strip() for cell in row):
            return list(map(_plain, row))
    return []


def _plain(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.strip().lower())


def _position(column: int | str, headings: list[str]) -> int:
    if isinstance(column, int):
        return column - 1
    if _plain(column) not in headings:
        raise LogweirError(f"it has no column {column!r}; check columns, or give the column's number")
    return headings.index(_plain(column))


def _find_columns(sample: list[list[str]], headings: list[str]) -> list[int]:
    """A file name looks like a domain, and a link to a report like a URL, so a choice between them is the user's."""
    kinds: dict[int, set[str]] = {}
    for at in range(max(map(len, sample))):
        keys = [_cell_keys(row[at]) for row in sample if at < len(row) and row[at].strip()]
        if sum(map(bool, keys)) > len(keys) / 2:
            kinds[at] = {kind_of(key) for each in keys for key in each}
    chosen = [at for at in kinds if at < len(headings) and _HEADING.fullmatch(headings[at])] or list(kinds)
    if len(chosen) > 1 and any(kinds[at] != {"hash"} for at in chosen):
        numbers = " and ".join(str(at + 1) for at in chosen[:5])
        raise LogweirError(f"columns {numbers} could each hold indicators; choose with columns = [{chosen[0] + 1}]")
    return chosen
