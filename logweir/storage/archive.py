"""Reads the commit records that have left a ledger from the lake's seals."""

import threading
from array import array
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import compress, islice

import msgspec
import zstandard

from logweir.core.errors import StoreError
from logweir.storage.lake import Packs
from logweir.storage.ledger import Pack, Segment
from logweir.storage.seals import SealName, read_seal, relisting, seal_names, unbroken

_RECORDS_A_BLOCK = 500
_MOST_CACHED_RECORDS = 300_000
"""In a process, at about 60 bytes each."""
_decode = msgspec.json.Decoder(Segment).decode_lines


@dataclass
class _Block:
    lowest: str
    """The range of its batch ids."""
    highest: str
    compressed: bytes

    def records(self) -> list[Segment]:
        return _decode(zstandard.decompress(self.compressed))


class _IndexedSeal:
    """A seal's records, cut up so that reading one does not decode them all."""

    def __init__(self, lines: bytes) -> None:
        self.blocks: list[_Block] = []
        self.lengths = array("Q")
        remaining = BytesIO(lines)
        while text := b"".join(islice(remaining, _RECORDS_A_BLOCK)):
            records = _decode(text)
            ids = [record.batch_id for record in records]
            self.blocks.append(_Block(min(ids), max(ids), zstandard.compress(text, 1)))
            self.lengths.extend(record.length for record in records)


_cache: OrderedDict[str, _IndexedSeal] = OrderedDict()
_cache_lock = threading.Lock()


class SealedRecords:
    """One connector's. Ranges are the numbers `after` + 1 to `last`."""

    def __init__(self, packs: Packs, connector: str) -> None:
        self._packs, self._connector = packs, connector
        self._names: list[SealName] = []

    def read(self, after: int, last: int) -> list[Segment]:
        """As seals hold them, with no place and no revision."""
        records = []
        for seal, start, end in self._parts(after, last):
            for index in range(start - start % _RECORDS_A_BLOCK, end, _RECORDS_A_BLOCK):
                records += seal.blocks[index // _RECORDS_A_BLOCK].records()[max(start - index, 0) : end - index]
        return records

    def find(self, batch_ids: Collection[str], after: int, last: int) -> list[Segment]:
        wanted, ordered, found = set(batch_ids), sorted(batch_ids), list[Segment]()
        for seal, start, end in self._parts(after, last):
            for block in seal.blocks[start // _RECORDS_A_BLOCK : (end - 1) // _RECORDS_A_BLOCK + 1]:
                if (at := bisect_left(ordered, block.lowest)) < len(ordered) and ordered[at] <= block.highest:
                    found += (each for each in block.records() if each.batch_id in wanted)
        return list({each.number: each for each in found if after < each.number <= last}.values())

    def place(self, records: Sequence[Segment], packs: Sequence[Pack]) -> None:
        """Gives sorted records their pack and offset. One that no pack lists has expired, or never had bytes."""
        numbers = [record.number for record in records]
        for pack in packs:
            inside = records[bisect_left(numbers, pack.first) : bisect_left(numbers, pack.last + 1)]
            if not inside:
                continue
            members, lengths = pack.members(), array("Q")
            for seal, start, end in self._parts(pack.first - 1, inside[-1].number):
                lengths += seal.lengths[start:end]
            offset = summed = 0
            for record in inside:
                if members[index := record.number - pack.first]:
                    offset += sum(compress(lengths[summed:index], members[summed:index]))
                    record.pack, record.offset, summed = pack.name, offset, index

    def _parts(self, after: int, last: int) -> Iterator[tuple[_IndexedSeal, int, int]]:
        """Each seal of the range, with the slice of it that counts."""
        while after < last:
            name, seal = self._seal_after(after)
            yield seal, after - name.after, min(last, name.last) - name.after
            after = name.last

    @relisting
    def _seal_after(self, after: int) -> tuple[SealName, _IndexedSeal]:
        with suppress(FileNotFoundError, StopIteration):
            return self._load(next(name for name in self._names if name.after <= after < name.last))
        names = seal_names(self._packs, self._connector)
        self._names = [*unbroken(names), *names]
        for name in self._names:
            if name.after <= after < name.last:
                return self._load(name)
        raise StoreError(f"{self._connector}/seals: no seal holds segment {after + 1}; restore it from a backup")

    def _load(self, name: SealName) -> tuple[SealName, _IndexedSeal]:
        key = self._packs.location(name.path(self._connector))
        seal = _cache.get(key) or _IndexedSeal(read_seal(self._packs, self._connector, name).lines)
        with _cache_lock:
            _cache[key] = seal
            _cache.move_to_end(key)
            cached = sum(len(each.lengths) + _RECORDS_A_BLOCK for each in _cache.values())
            while cached > _MOST_CACHED_RECORDS:
                cached -= len(_cache.popitem(last=False)[1].lengths) + _RECORDS_A_BLOCK
        return name, seal
