"""Canonical events as Parquet. Every file has the same columns, so a table can span them."""

from typing import Any

import msgspec

from logweir.storage.index.engine import engine, literal, quoted
from normalizers.event import KINDS, fields_of_kind

# Tables that users have declared have these as 32 bits.
_SMALL = (*fields_of_kind("port"), "http_status", "repeat", "schema_version")
_OBJECTS = fields_of_kind("object")
_Row = msgspec.defstruct(
    "_Row", [(name, msgspec.Raw if name in _OBJECTS else Any, None) for name in KINDS], omit_defaults=True, gc=False
)


def to_parquet(lines: bytes, compression: str) -> bytes:
    rows = msgspec.json.Decoder(_Row).decode_lines(lines)
    for row in rows:
        for name in _OBJECTS:  # as text, so that DuckDB keeps the vendor's spelling of a number
            if value := getattr(row, name):
                setattr(row, name, bytes(value).decode())
    read_as = {
        name: "JSON" if kind.is_list or kind.name in ("integer", "port") else "TEXT" for name, kind in KINDS.items()
    }
    columns = ", ".join(f"{_column(name)} AS {quoted(name)}" for name in KINDS)
    with engine(megabytes=1024, threads=1) as database:
        source, file = database.staged([msgspec.json.Encoder().encode_lines(rows)], read_as), database.folder / "out"
        options = f"FORMAT parquet, COMPRESSION {'uncompressed' if compression == 'none' else compression}"
        database.connection.execute(f"COPY (SELECT {columns} FROM {source}) TO {literal(str(file))} ({options})")
        return file.read_bytes()


def _column(name: str) -> str:
    """A masked time or number is null, and a masked list has one item."""
    kind, value = KINDS[name], quoted(name)
    if kind.is_list:
        return f"CASE json_type({value}) WHEN 'VARCHAR' THEN [{value} ->> '$'] ELSE {value}::TEXT[] END"
    if kind.name == "time":
        return f"TRY_CAST({value} AS TIMESTAMPTZ)"
    if kind.name in ("integer", "port"):
        width = "INTEGER" if name in _SMALL else "BIGINT"
        return f"CASE WHEN json_type({value}) LIKE '%INT' THEN TRY_CAST({value} AS {width}) END"
    return value
