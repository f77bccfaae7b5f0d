"""A job's result as a file: the size of its description, the description in MessagePack, then the NDJSON that it names.

The NDJSON is nearly all of it, so it is written as it stands, and mapped rather than read.
"""

import mmap
import os
import struct
from pathlib import Path
from typing import Any

import msgspec

from logweir.outputs.lines import Lines, Text
from logweir.outputs.shaping import Shaped

_SIZE = struct.Struct("<Q")


def write_result(path: Path, shaped: list[Shaped]) -> None:
    tail: list[Text] = []

    def describe(value: Any) -> object:
        if not isinstance(value, Lines):
            return list(value)
        items, texts = value.parts()
        tail.extend(texts)
        return items, sum(map(len, texts)), len(value)

    description = msgspec.msgpack.encode(shaped, enc_hook=describe)
    # Not "w": ext4 sends a file that was opened with truncation to the disk when it is closed.
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.writelines([_SIZE.pack(len(description)), description, *tail])


def take_result(path: Path) -> list[Shaped]:
    """Removes the file."""
    with path.open("rb") as file:
        data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    path.unlink()
    end: int = _SIZE.size + _SIZE.unpack_from(data)[0]

    def restore(_kind: type, described: Any) -> Lines:
        nonlocal end
        items, size, count = described
        end += size
        return Lines.of_parts(items, [data[end - size : end]] if size else [], count)

    return msgspec.msgpack.decode(data[_SIZE.size : end], type=list[Shaped], dec_hook=restore)
