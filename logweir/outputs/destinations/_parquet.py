"""Canonical events as Parquet. Every file has the same columns, so a table can span them."""

import io
from typing import Any

import msgspec

from logweir.core import clock
from logweir.core.extras import needs_extra
from logweir.outputs.formats._values import number, time_text
from normalizers import CanonicalEvent

with needs_extra("parquet"):
    import pyarrow
    import pyarrow.parquet

_TIMES = ("observed_at", "ingested_at")
_NUMBERS = ("src_port", "dst_port", "http_status", "repeat", "schema_version")
_NESTED = ("fields", "labels", "enrichment")
_Row = msgspec.defstruct(
    "_Row", [(name, msgspec.Raw if name in _NESTED else Any, None) for name in CanonicalEvent.model_fields], gc=False
)


def to_parquet(lines: bytes, compression: str) -> bytes:
    rows, file = msgspec.json.Decoder(_Row).decode_lines(lines), io.BytesIO()
    columns = {name: _column(name, [getattr(row, name) for row in rows]) for name in CanonicalEvent.model_fields}
    pyarrow.parquet.write_table(pyarrow.table(columns), file, compression=compression)
    return file.getvalue()


def _column(name: str, values: list[Any]) -> Any:
    """A masked time or number is null."""
    if name in _TIMES:
        moments = {text: clock.from_iso(text) for text in set(values) if time_text(text)}
        return pyarrow.array(list(map(moments.get, values)), pyarrow.timestamp("us", "UTC"))
    if name in _NUMBERS:
        return pyarrow.array(list(map(number, values)), pyarrow.int32())
    if name in _NESTED:
        values = [value and bytes(value) for value in values]
    return pyarrow.array(values, pyarrow.string())
