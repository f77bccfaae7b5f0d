"""Opens a derived MessagePack file in place, so that its large parts are shared and never copied."""

import mmap
from pathlib import Path
from typing import TypeVar

import msgspec

Stored = TypeVar("Stored")


def read_mapped(path: Path, shape: type[Stored]) -> Stored | None:
    """None if the file is missing or damaged."""
    try:
        with path.open("rb") as file:
            return msgspec.msgpack.decode(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), type=shape)
    except (FileNotFoundError, ValueError, msgspec.DecodeError):
        return None
