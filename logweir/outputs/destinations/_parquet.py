"""Canonical events as Parquet. Every file has the same columns, so a table can span them."""

import io
from operator import attrgetter
from typing import Any

import msgspec

from logweir.core import clock
from logweir.core.extras import needs_extra
from logweir.outputs.formats._values import number, time_text
from normalizers.event import KINDS

with needs_extra("parquet"):
    import pyarrow
    import pyarrow.parquet

# Tables that users have declared have these as 32 bits.
_SMALL = ("http_status", "repeat", "schema_version")
_Row = msgspec.defstruct(
    "_Row", [(name, msgspec.Raw if kind.name == "object" else Any, None) for name, kind in KINDS.items()], gc=False
)


def to_parquet(lines: bytes, compression: str) -> bytes:
    rows, file = msgspec.json.Decoder(_Row).decode_lines(lines), io.BytesIO()
    columns = {name: _column(name, list(map(attrgetter(name), rows))) for name in KINDS}
    pyarrow.parquet.write_table(pyarrow.table(columns), file, compression=compression)
    return file.getvalue()


def _column(name: str, values: list[Any]) -> Any:
    """A masked time or number is null, and a masked list has one item."""
    kind = KINDS[name]
    if kind.is_list:
        column_type, convert = pyarrow.list_(pyarrow.string()), _listed
    elif kind.name == "time":
        moments = {text: clock.from_iso(text) for text in set(values) if time_text(text)}
        return pyarrow.array(list(map(moments.get, values)), pyarrow.timestamp("us", "UTC"))
    elif kind.name in ("integer", "port"):
        column_type, convert = pyarrow.int32() if kind.name == "port" or name in _SMALL else pyarrow.int64(), number
    elif kind.name == "object":
        return pyarrow.array([value and bytes(value) for value in values], pyarrow.string())
    else:
        return pyarrow.array(values, pyarrow.string())
    if values.count(None) == len(values):
        return pyarrow.nulls(len(values), column_type)
    return pyarrow.array(list(map(convert, values)), column_type)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value
