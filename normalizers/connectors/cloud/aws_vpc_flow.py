"""Rows that a header row has named."""

from normalizers.decoders import Record, json_text
from normalizers.scope import Scope

_NUMBERS = ("version", "packets", "bytes", "tcp_flags")


def named_row(text: str, scope: Scope) -> Record | None:
    """With the names and types that a row has without its header."""
    if scope.table is None or (row := json_text.decode(text)) is None:
        return None
    record = {name.lower().replace("-", "_"): value for name, value in row.items()}
    return record | {name: int(record[name]) for name in _NUMBERS if str(record.get(name)).isdecimal()}
