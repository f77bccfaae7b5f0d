"""A block: about a thousand sorted ids, each with its segment's number, in 12 to 14 bytes an id.

A record is an id and a little-endian 32-bit number. A block holds the first byte of every record, then the second, and
so on. In that order the seconds, the connector and the numbers compress to almost nothing, and a record is one slice.
"""

import struct
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise

import zstandard
from propcache import cached_property

from logweir.core.errors import StoreError
from logweir.storage.event_ids import ID_LENGTH

IDS_A_BLOCK = 1024
"""A block is cut in two when it would hold twice this."""
_ID = ID_LENGTH // 2
_RECORD = _ID + 4
_ORDERLY = 12
"""An id's leading bytes that are worth compressing. The others are random."""
_GLANCES_A_SEARCH = 40

Row = tuple[str, str, int, int, bytes]
"""The first and last id, how many there are, the lowest segment number, and the bytes."""


def record(event_id: bytes, number: int) -> bytes:
    return event_id + number.to_bytes(4, "little")


def id_in(record: bytes) -> str:
    return record[:_ID].hex()


def number_in(record: bytes) -> int:
    return int.from_bytes(record[_ID:], "little")


def merged(records: list[bytes], event_ids: Sequence[str], number: int) -> bytes:
    """These records and those of one segment's sorted ids, in order and end to end."""
    ending = record(b"", number).hex()
    among = bisect_left(event_ids, id_in(max(records))) if records else 0
    mixed = sorted(records + [bytes.fromhex(each + ending) for each in event_ids[:among]])
    return b"".join(mixed) + bytes.fromhex(ending.join([*event_ids[among:], ""]))


def rows(records: bytes) -> Iterator[Row]:
    """Sorted records, cut into blocks of equal size."""
    if not (total := len(records) // _RECORD):
        return
    blocks, zstd = max(total // IDS_A_BLOCK, 1), zstandard.ZstdCompressor(level=1)
    for start, end in pairwise(total * each // blocks * _RECORD for each in range(blocks + 1)):
        columns = [records[start + place : end : _RECORD] for place in range(_RECORD)]
        count = len(columns[0])
        data = b"".join([*columns[_ORDERLY:_ID], zstd.compress(b"".join(columns[:_ORDERLY] + columns[_ID:]))])
        first, last = id_in(records[start : start + _ID]), id_in(records[end - _RECORD : end])
        yield first, last, count, min(_words(b"".join(columns[_ID:]), "<")), data


def _words(columns: bytes, order: str) -> tuple[int, ...]:
    """Four columns, as a number for each record."""
    count, words = len(columns) // 4, bytearray(len(columns))
    for place in range(4):
        words[place::4] = columns[place * count : (place + 1) * count]
    return struct.unpack(f"{order}{count}I", words)


class Block:
    def __init__(self, count: int, data: bytes) -> None:
        self._count, self._data, self._random_size = count, data, (_ID - _ORDERLY) * count

    @cached_property
    def _columns(self) -> bytes:
        try:
            unpacked = zstandard.decompress(self._data[self._random_size :])
        except zstandard.ZstdError as error:
            raise StoreError(f"a ledger's ids are damaged ({error}); run `logweir ledger rebuild`") from None
        orderly_size = _ORDERLY * self._count
        return b"".join([unpacked[:orderly_size], self._data[: self._random_size], unpacked[orderly_size:]])

    def records(self) -> list[bytes]:
        columns, count = self._columns, self._count
        return [columns[index::count] for index in range(count)]

    def find(self, event_ids: Sequence[str]) -> dict[str, int]:
        """Those of these ids that it holds, each with its place. It is decompressed only if one ends like its own."""
        count, end = self._count, _ID * self._count
        alike = self._scan(event_ids) if len(event_ids) * _GLANCES_A_SEARCH > count else self._search(event_ids)
        if not (places := list(alike)):
            return {}
        columns = self._columns
        held = {columns[place:end:count].hex(): place for place in places}
        return {each: held[each] for each in held.keys() & event_ids}

    def _scan(self, event_ids: Sequence[str]) -> Iterator[int]:
        endings = {int(each[-8:], 16) for each in event_ids}
        stored = _words(self._data[self._random_size - 4 * self._count : self._random_size], ">")
        return compress(range(self._count), map(endings.__contains__, stored))

    def _search(self, event_ids: Sequence[str]) -> Iterator[int]:
        data, count, end = self._data, self._count, self._random_size
        last_column = data[end - count : end]
        for wanted in map(bytes.fromhex, event_ids):
            place, before_last, last = -1, wanted[-2], wanted[-1]
            while (place := last_column.find(last, place + 1)) >= 0:
                if data[end - 2 * count + place] == before_last and data[place:end:count] == wanted[_ORDERLY:]:
                    yield place

    def number_at(self, place: int) -> int:
        return number_in(self._columns[place :: self._count])
