"""The hash chain over each connector's segments, and sealing it into the lake."""

import logging
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from logweir.core.errors import LogweirError, StoreError
from logweir.storage.lake import Packs
from logweir.storage.ledger import Ledger, Segment
from logweir.storage.seals import GENESIS, Notes, SealName, link, read_seal, relisting, seal_names, unbroken, write_seal
from logweir.storage.stores import Stores

log = logging.getLogger(__name__)
MOST_SEGMENTS_A_SEAL = 100_000
_HEAD = re.compile(r"([\w-]+):(\d{1,18}):([0-9a-f]{64})")


class Head(NamedTuple):
    connector: str
    number: int
    digest: str

    def __str__(self) -> str:
        return f"{self.connector}:{self.number}:{self.digest}"


def parse_heads(text: str) -> list[Head]:
    matches = [_HEAD.fullmatch(word) for word in text.lower().replace(",", " ").split()]
    if not matches or not all(matches):
        raise LogweirError("that is not a head; give what `logweir evidence head` printed, or a file that holds it")
    return [Head(match[1], int(match[2]), match[3]) for match in matches if match]


def seal_all(stores: Stores, connectors: Iterable[str] | None = None) -> list[str]:
    """For a process that has finished committing. Returns the connectors that failed, which stop no others."""
    failed = []
    for connector in stores.connectors() if connectors is None else connectors:
        try:
            seal(stores, connector)
        except StoreError as error:
            log.warning("%s is not sealed: %s", connector, error)
            failed.append(connector)
    return failed


@relisting
def seal(stores: Stores, connector: str) -> Head:
    """Seals all that is committed, and returns the head. It writes nothing if nothing has changed."""
    ledger, packs = stores.ledger(connector), stores.lake.packs
    names = seal_names(packs, connector)
    run, head = unbroken(names), Head(connector, 0, GENESIS)
    if names:
        _refuse_if_diverged(ledger, packs, connector, max(names, key=lambda name: name.last))
    if run:
        header = read_seal(packs, connector, run[-1]).header
        head = Head(connector, run[-1].last, header.head)
        if head.number == ledger.last_number() and header.notes == _notes(ledger):
            _delete_replaced(packs, connector, names)
            return head
    elif not ledger.last_number():
        return head

    # With the epoch raised first, a pack from an earlier epoch is either in this seal or was never committed.
    epoch = ledger.raise_epoch()
    notes, last = _notes(ledger), ledger.last_number()
    previous, carried = _absorb(packs, connector, run, head, last)
    fresh: Iterator[Segment] = islice(ledger.all_segments(head.number), last - head.number)
    while segments := [*carried, *islice(fresh, MOST_SEGMENTS_A_SEAL - len(carried))]:
        name, previous = write_seal(packs, connector, epoch, previous, segments, notes)
        names.append(name)
        carried = []
    ledger.raise_mark("sealed", last)
    _delete_replaced(packs, connector, names)
    return Head(connector, last, previous)


def _absorb(packs: Packs, connector: str, run: list[SealName], head: Head, last: int) -> tuple[str, list[Segment]]:
    """Takes in the latest seals while they are no larger than twice what follows, which keeps seals few."""
    previous, carried, start = head.digest, list[Segment](), head.number
    for name in reversed(run):
        if start < last and (start - name.after > 2 * (last - start) or last - name.after > MOST_SEGMENTS_A_SEAL):
            break
        earlier = read_seal(packs, connector, name)
        previous, carried = earlier.header.previous, earlier.segments[: start - name.after] + carried
        start = name.after
    return previous, carried


def _notes(ledger: Ledger) -> Notes:
    marks = ledger.marks()
    spared = [pack for pack in ledger.packs() if pack.first <= marks.expired] if marks.expired else []
    return Notes(ledger.cursors(), marks.compacted, marks.expired, spared)


def _refuse_if_diverged(ledger: Ledger, packs: Packs, connector: str, furthest: SealName) -> None:
    sealed, listed = read_seal(packs, connector, furthest).last_segment, ledger.segment(furthest.last)
    if listed is None or link(GENESIS, listed) != link(GENESIS, sealed):
        raise StoreError(f"the ledger of {connector} disagrees with the lake's seals; run `logweir ledger rebuild`")


def _delete_replaced(packs: Packs, connector: str, names: list[SealName]) -> None:
    needed = unbroken(names)
    for name in set(names).difference(needed):
        if any(other.replaces(name) for other in needed):
            packs.delete(name.path(connector))
