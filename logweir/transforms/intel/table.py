"""One feed's indicators as a file that is mapped, not parsed, so that a million load at once.

A key's 64-bit hash is tried against a bitmap, which turns most misses away, then sought among the sorted hashes.
Only then is a record read, and its key compared, so a match is always exact.
"""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from ipaddress import ip_network
from itertools import accumulate
from pathlib import Path
from socket import AF_INET, AF_INET6, inet_pton
from typing import Any

import msgspec
from xxhash import xxh3_64_intdigest

from logweir.core.address_ranges import AddressRanges
from logweir.core.durable import write_durably
from logweir.core.errors import LogweirError
from logweir.core.mapped import read_mapped
from logweir.transforms.intel.observables import kind_of

FORMAT = 1
MOST_INDICATORS = 5_000_000
_BITS_A_KEY = 16


class Note(msgspec.Struct, omit_defaults=True, array_like=True):
    """What STIX says of an indicator."""

    details: dict[str, Any] = {}
    valid_from: int | None = None
    valid_until: int | None = None
    only_field: str | None = None

    def applies(self, field_name: str, now: int) -> bool:
        in_force = (self.valid_from or 0) <= now and (self.valid_until is None or now < self.valid_until)
        return in_force and self.only_field in (None, field_name)


@dataclass
class Indicators:
    """A feed as it was read."""

    notes: dict[str, Sequence[Note]] = field(default_factory=dict)
    """By key. A plain list's keys have none."""
    unusable: int = 0
    revoked: int = 0
    expired: int = 0


class _Stored(msgspec.Struct):
    format: int
    bitmap: memoryview
    hashes: memoryview
    offsets: memoryview
    records: memoryview
    ranges: AddressRanges
    ranges_by_prefix: dict[int, dict[bytes, str]]
    """Each range's key, by its first address."""
    kinds: dict[str, int]


_decode_record = msgspec.msgpack.Decoder(tuple[str, list[Note]]).decode


def hash_all(keys: Sequence[str]) -> list[int]:
    return list(map(xxh3_64_intdigest, map(str.encode, keys)))


def write_table(path: Path, indicators: Indicators) -> dict[str, int]:
    """Returns how many there are of each kind."""
    if len(indicators.notes) > MOST_INDICATORS:
        raise LogweirError(f"it has over {MOST_INDICATORS:,} indicators; split it into several feeds")
    keys = list(indicators.notes)
    hashes, records = hash_all(keys), list(map(msgspec.msgpack.Encoder().encode, indicators.notes.items()))
    bitmap = bytearray(1 << (len(keys) * _BITS_A_KEY // 8).bit_length())
    last = len(bitmap) - 1
    for each in hashes:
        bitmap[each & last] |= 1 << (each >> 61)
    order = sorted(range(len(keys)), key=hashes.__getitem__)
    records = [records[index] for index in order]
    networks = {key: ip_network(key) for key in keys if "/" in key and kind_of(key) == "range"}
    by_prefix: dict[int, dict[bytes, str]] = {}
    for key, network in networks.items():
        by_prefix.setdefault(network.prefixlen, {})[network.network_address.packed] = key
    stored = _Stored(
        FORMAT,
        memoryview(bitmap),
        memoryview(array("Q", map(hashes.__getitem__, order))),
        memoryview(array("Q", accumulate(map(len, records), initial=0))),
        memoryview(b"".join(records)),
        AddressRanges.of(networks.values()),
        by_prefix,
        dict(Counter(map(kind_of, keys))),
    )
    write_durably(path, [msgspec.msgpack.encode(stored)])
    return stored.kinds


class Table:
    def __init__(self, stored: _Stored) -> None:
        self.kinds = stored.kinds
        self._stored = stored
        self._hashes, self._offsets = stored.hashes.cast("Q"), stored.offsets.cast("Q")

    @classmethod
    def open(cls, path: Path) -> "Table | None":
        """None if the file is missing, damaged or of another format: it is only a copy, and is fetched again."""
        stored = read_mapped(path, _Stored)
        return cls(stored) if stored is not None and stored.format == FORMAT else None

    def find(self, hashes: Sequence[int], keys: Sequence[str]) -> Iterator[tuple[int, list[Note]]]:
        """The position and notes of each key that the feed has."""
        bitmap = self._stored.bitmap
        last = len(bitmap) - 1
        for position in [at for at, each in enumerate(hashes) if bitmap[each & last] >> (each >> 61) & 1]:
            at = bisect_left(self._hashes, hashes[position])
            while at < len(self._hashes) and self._hashes[at] == hashes[position]:
                key, notes = _decode_record(self._stored.records[self._offsets[at] : self._offsets[at + 1]])
                if key == keys[position]:
                    yield position, notes
                at += 1

    def ranges_around(self, addresses: Sequence[str]) -> Iterator[tuple[str, str, list[Note]]]:
        """The address, the range and its notes, for each of the feed's ranges that holds one."""
        for address in filter(self._stored.ranges.holds, addresses):
            packed = inet_pton(AF_INET6 if ":" in address else AF_INET, address)
            number, size = int.from_bytes(packed), len(packed)
            keys = [
                key
                for prefix, ranges in self._stored.ranges_by_prefix.items()
                if (spare := size * 8 - prefix) > 0 and (key := ranges.get((number >> spare << spare).to_bytes(size)))
            ]
            for position, notes in self.find(hash_all(keys), keys):
                yield address, keys[position], notes
