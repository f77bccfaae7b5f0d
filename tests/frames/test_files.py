import gzip
import io
import struct
import tracemalloc

import pytest
import zstandard

from logweir.core.errors import LogweirError
from logweir.frames.files import CHUNK_BYTES, chunks
from tests.support.lines import access, text_of

TEXT = text_of(map(access, range(500)))
SKIPPABLE = struct.pack("<II", 0x184D2A50, 2) + b"hi"


class Drip(io.RawIOBase):
    def __init__(self, data):
        self._data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self._data.readinto(memoryview(buffer)[:1])


@pytest.mark.parametrize(
    "pack", [bytes, gzip.compress, zstandard.compress, lambda text: SKIPPABLE + zstandard.compress(text)]
)
def test_a_pipe_that_brings_a_byte_at_a_time(pack):
    assert b"".join(chunks(io.BufferedReader(Drip(pack(TEXT))), "-")) == TEXT


@pytest.mark.parametrize("pack", [gzip.compress, zstandard.compress])
@pytest.mark.parametrize("damage", [lambda packed: packed[:20], lambda _: b"not compressed at all"])
def test_what_comes_before_damage_is_read(pack, damage):
    read = []
    with pytest.raises(LogweirError, match="cut short or damaged"):
        for chunk in chunks(io.BytesIO(pack(TEXT) + damage(pack(TEXT))), "old.log"):
            read.append(chunk)
    assert b"".join(read).startswith(TEXT)


@pytest.mark.parametrize("pack", [gzip.compress, zstandard.compress])
def test_a_small_file_that_holds_much_is_read_in_bounded_memory(pack):
    packed = pack(bytes(32 << 20)) * 8
    tracemalloc.start()
    try:
        sizes = list(map(len, chunks(io.BytesIO(packed), "zeros")))
        assert tracemalloc.get_traced_memory()[1] < 100 << 20
    finally:
        tracemalloc.stop()
    assert (sum(sizes), max(sizes) <= CHUNK_BYTES) == (256 << 20, True)
