"""Shared decoders. Each is built once from its options, then turns text into a record, or None if it cannot."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from normalizers.scope import Scope

Record = dict[str, Any]
Decoder = Callable[[str, Scope], Record | None]

_MODULES = {"json": "json_text", "kv": "key_value", "csv": "delimited", "cef": "cef", "leef": "leef", "xml": "xml_text"}
NAMES = tuple(_MODULES)


def build(name: str, **options: Any) -> Decoder:
    """The decoder of that name. Its module's `decoder` function lists the options."""
    built: Decoder = import_module(f"{__name__}.{_MODULES[name]}").decoder(**options)
    return built


def keep(record: Record, key: str, value: Any) -> None:
    """Adds a value without replacing an earlier one, which text later in a frame could otherwise forge."""
    if key not in record:
        record[key] = value
    elif record[key] != value:
        record.setdefault("_repeated", []).append({key: value})


def with_pairs(record: Record, keys: list[str], values: list[str]) -> Record:
    """The record, having kept each of these."""
    merged = record.copy()
    merged.update(zip(keys, values, strict=True))
    if len(merged) == len(record) + len(keys):
        return merged
    for key, value in zip(keys, values, strict=True):
        keep(record, key, value)
    return record
