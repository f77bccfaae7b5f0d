"""A look-up's rows as a file that is mapped, so that all processes share one copy and a million rows open at once.

Text and addresses are found in a hash table. Ranges are cut into stretches that each have one narrowest range.
"""

import heapq
import re
from array import array
from bisect import bisect_right
from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from itertools import accumulate
from pathlib import Path
from socket import AF_INET, AF_INET6, inet_pton

import msgspec
from xxhash import xxh3_64_intdigest

from logweir.core.durable import write_durably
from logweir.core.errors import LogweirError
from logweir.core.mapped import read_mapped
from logweir.transforms.lookups.rows import Row
from normalizers.values import to_address

FORMAT = 1
MOST_ROWS = 5_000_000
_ADDRESS = r"(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]*:[\da-f]*:[\da-f:.]*)"
_RANGE = re.compile(rf"({_ADDRESS}) *(?:/ *[\d.]+|[-\u2013] *({_ADDRESS}))").fullmatch
_MAC = re.compile(r"[\da-f]{2}(?:-[\da-f]{2}){5}").fullmatch
_decode_record = msgspec.msgpack.Decoder(tuple[str, Row]).decode

Span = tuple[int, int, int]
"""A range's first address, the one after its last, and its row."""


class _Stored(msgspec.Struct):
    format: int
    origin: str
    version: str
    repeated: int
    slots: memoryview
    hashes: memoryview
    offsets: memoryview
    records: memoryview
    v4_edges: memoryview
    v4_rows: memoryview
    v6_edges: list[bytes]
    v6_rows: memoryview


def _spelled(key: str) -> str:
    key = key.strip().lower()
    if ":" in key:
        return to_address(key) or key
    if key.endswith(".0") and key[:-2].isdigit():  # a whole number, as some programs export it
        return key[:-2]
    return key.replace("-", ":") if len(key) == 17 and _MAC(key) else key


def _span(key: str, parts: re.Match[str]) -> tuple[int, int, int]:
    """The IP version, the first address and the one after the last."""
    try:
        if not parts[2]:
            network = ip_network(key.replace(" ", ""), strict=False)
            return network.version, int(network.network_address), int(network.broadcast_address) + 1
        first, last = ip_address(parts[1]), ip_address(parts[2])
        if first.version == last.version and int(first) <= int(last):
            return first.version, int(first), int(last) + 1
    except ValueError:
        pass
    raise LogweirError(f"{key!r} is not a range; write 10.0.0.0/8 or 10.0.0.5-10.0.0.9")


def _stretches(spans: list[Span]) -> tuple[list[int], list[int]]:
    """Where each stretch begins, and its row or 0. The rows begin with one for what lies before them all."""
    edges, rows = sorted({edge for start, end, _ in spans for edge in (start, end)}), [0]
    waiting, around = sorted(spans, reverse=True), list[tuple[int, int, int]]()
    for edge in edges:
        while waiting and waiting[-1][0] == edge:
            start, end, row = waiting.pop()
            heapq.heappush(around, (end - start, row, end))
        while around and around[0][2] <= edge:
            heapq.heappop(around)
        rows.append(around[0][1] if around else 0)
    return edges, rows


def write_table(path: Path, rows: Iterable[tuple[str, Row]], origin: str, version: str) -> None:
    """Rows are numbered from 1. Of two with one key, the first stands."""
    records, repeated, encode = dict[str, bytes](), 0, msgspec.msgpack.Encoder().encode
    spans: dict[int, list[Span]] = {4: [], 6: []}
    for written, row in rows:
        if (key := _spelled(written)) in records:
            repeated += 1
            continue
        records[key] = encode((key, row))
        if len(records) > MOST_ROWS:
            raise LogweirError(f"it has over {MOST_ROWS:,} rows; split it into several look-ups")
        if parts := _RANGE(key):
            family, start, end = _span(key, parts)
            spans[family].append((start, end, len(records)))
    hashes = array("Q", map(xxh3_64_intdigest, map(str.encode, records)))
    slots = array("I", [0]) * (4 << len(records).bit_length())
    last = len(slots) - 1
    for number, each in enumerate(hashes, 1):
        at = each & last
        while slots[at]:
            at = (at + 1) & last
        slots[at] = number
    (v4_edges, v4_rows), (v6_edges, v6_rows) = _stretches(spans[4]), _stretches(spans[6])
    stored = _Stored(
        FORMAT,
        origin,
        version,
        repeated,
        memoryview(slots),
        memoryview(hashes),
        memoryview(array("Q", accumulate(map(len, records.values()), initial=0))),
        memoryview(b"".join(records.values())),
        memoryview(array("Q", v4_edges)),
        memoryview(array("I", v4_rows)),
        [edge.to_bytes(17) for edge in v6_edges],
        memoryview(array("I", v6_rows)),
    )
    write_durably(path, [msgspec.msgpack.encode(stored)])


class Table:
    def __init__(self, stored: _Stored) -> None:
        self.origin, self.version, self.repeated = stored.origin, stored.version, stored.repeated
        self._slots, self._hashes = stored.slots.cast("I"), stored.hashes.cast("Q")
        self._offsets, self._records = stored.offsets.cast("Q"), stored.records
        self._v4_edges, self._v4_rows = stored.v4_edges.cast("Q"), stored.v4_rows.cast("I")
        self._v6_edges, self._v6_rows = stored.v6_edges, stored.v6_rows.cast("I")
        self._has_ranges = bool(self._v4_edges or self._v6_edges)
        self._last_slot = len(self._slots) - 1
        self.rows = len(self._hashes)

    @classmethod
    def open(cls, path: Path) -> "Table | None":
        """None if the file is missing, damaged or of another format: it is only a copy, and is made again."""
        stored = read_mapped(path, _Stored)
        return cls(stored) if stored is not None and stored.format == FORMAT else None

    def find(self, value: str) -> Row | None:
        key = _spelled(value)
        wanted = xxh3_64_intdigest(key.encode())
        at = wanted & self._last_slot
        while number := self._slots[at]:
            if self._hashes[number - 1] == wanted and (record := self._record(number))[0] == key:
                return record[1]
            at = (at + 1) & self._last_slot
        return self._record(number)[1] if self._has_ranges and (number := self._around(key)) else None

    def _around(self, key: str) -> int:
        try:
            if ":" in key:
                return self._v6_rows[bisect_right(self._v6_edges, b"\0" + inet_pton(AF_INET6, key))]
            return self._v4_rows[bisect_right(self._v4_edges, int.from_bytes(inet_pton(AF_INET, key)))]
        except (OSError, ValueError):
            return 0

    def _record(self, number: int) -> tuple[str, Row]:
        return _decode_record(self._records[self._offsets[number - 1] : self._offsets[number]])
