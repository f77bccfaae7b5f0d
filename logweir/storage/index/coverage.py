"""Which of a connector's segments the index answers for, as of now."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from logweir.storage.index.files import IndexFile
from logweir.storage.ledger import EPOCHS_A_LINEAGE, Ledger, Pack, Segment

_RECORDS_A_PAGE = 1000


@dataclass
class Coverage:
    last: int
    lineage: int
    files: list[IndexFile] = field(default_factory=list)
    """In order. They do not overlap, and no later revision concerns them."""
    outlived: set[IndexFile] = field(default_factory=set)
    """Those of `files` that still hold events which have expired."""

    def pieces(self) -> Iterator[IndexFile | range]:
        """The files, and the segment numbers between and after them."""
        start = 1
        for file in self.files:
            yield from filter(None, (range(start, file.first), file))
            start = file.last + 1
        yield from filter(None, [range(start, self.last + 1)])

    def gaps(self) -> list[range]:
        return [piece for piece in self.pieces() if isinstance(piece, range)]


def coverage(ledger: Ledger, listed: Sequence[IndexFile]) -> Coverage:
    """List the files first.

    Only revisions that no file covers are looked at: before a file covers one, the files that it outdates are deleted.
    """
    found = Coverage(ledger.last_number(), ledger.epoch() // EPOCHS_A_LINEAGE)
    for file in sorted(listed, key=lambda each: (-each.as_of, each.first - each.last)):
        is_ours = file.lineage == found.lineage and file.as_of <= found.last
        if is_ours and all(file.last < other.first or other.last < file.first for other in found.files):
            found.files.append(file)
    if not found.files:
        return found
    found.files.sort()
    after = min(file.as_of for file in found.files)
    for gap in found.gaps():
        for page in pages(ledger, range(max(gap.start, after + 1), gap.stop)):
            revisions = {each.supersedes: each.number for each in page if each.supersedes and each.revised}
            for batch_id, original in ledger.counters(revisions)[1].items() if revisions else ():
                found.files = [
                    file
                    for file in found.files
                    if not (file.first <= original.number <= file.last and file.as_of < revisions[batch_id])
                ]
    packs = ledger.packs(0, found.files[-1].last) if found.files else []
    found.outlived = {file for file in found.files if still_stored(packs, numbers_of(file)).count(1) != file.stored}
    return found


def numbers_of(file: IndexFile) -> range:
    return range(file.first, file.last + 1)


def still_stored(packs: Iterable[Pack], numbers: range) -> bytearray:
    """For each of the numbers, 1 if a pack holds that segment."""
    flags = bytearray(len(numbers))
    for pack in packs:
        start, stop = max(pack.first, numbers.start), min(pack.last + 1, numbers.stop)
        if start < stop:
            # A row of format 1 does not say which numbers it lacks.
            members = pack.members().ljust(pack.last - pack.first + 1, b"\1")[start - pack.first : stop - pack.first]
            place = slice(start - numbers.start, stop - numbers.start)
            flags[place] = (int.from_bytes(flags[place]) | int.from_bytes(members)).to_bytes(stop - start)
    return flags


def pages(ledger: Ledger, numbers: range) -> Iterator[list[Segment]]:
    after, last = numbers.start - 1, numbers.stop - 1
    while after < last and (page := ledger.segments(after, min(last - after, _RECORDS_A_PAGE))):
        yield [each for each in page if each.number <= last]
        after = page[-1].number


def records(ledger: Ledger, numbers: range) -> Iterator[Segment]:
    return (each for page in pages(ledger, numbers) for each in page)
