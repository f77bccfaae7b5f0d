"""Checks the whole lake against the ledgers, the seals and any head kept elsewhere. It may run beside all else."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from hashlib import sha256

from logweir.core.durable import DRAFT_SUFFIX
from logweir.core.errors import StoreError
from logweir.storage.evidence.chain import Head
from logweir.storage.evidence.merging import bytes_of
from logweir.storage.evidence.salvage import is_named_for, read_unlisted
from logweir.storage.index.files import is_index_file
from logweir.storage.lake import MARKER_PREFIX, Packs
from logweir.storage.ledger import EPOCHS_A_LINEAGE, Ledger, Segment
from logweir.storage.seals import GENESIS, link, parse_seal_name, read_seal, relisting, seal_names, unbroken
from logweir.storage.segment import Contents
from logweir.storage.stores import Stores

_ADDED = "added; logweir did not write it here"


@dataclass
class Report:
    events: int = 0
    expired: int = 0
    uncommitted: int = 0
    """Packs of attempts that are under way or were cut short. They are no fault, and count for nothing."""
    problems: dict[str, str] = field(default_factory=dict)
    """What is wrong, by the name of a file or a connector."""


def verify(stores: Stores, heads: Sequence[Head] = (), progress: Callable[[int], None] = lambda _: None) -> Report:
    report, by_connector = Report(), defaultdict(list)
    # Files are listed before ledgers, so a connector that begins meanwhile is not taken for a stranger.
    for name in stores.lake.packs.names():
        if not (name.startswith(MARKER_PREFIX) or is_index_file(name)):
            by_connector[name.partition("/")[0]].append(name)
    connectors = stores.connectors()
    for connector in connectors:
        try:
            _check_chain(stores, connector, [head for head in heads if head.connector == connector], report, progress)
            _check_unlisted(stores, connector, by_connector[connector], report)
        except StoreError as error:
            report.problems[connector] = str(error)
    for stranger in by_connector.keys() - set(connectors):
        report.problems.update(dict.fromkeys(by_connector[stranger], _ADDED))
    for head in heads:
        if head.connector not in connectors:
            report.problems[head.connector] = "missing; the head names it, but it has no ledger and no packs"
    return report


def _check_chain(
    stores: Stores, connector: str, heads: Sequence[Head], report: Report, progress: Callable[[int], None]
) -> None:
    ledger = stores.ledger(connector)
    claims = _sealed_heads(stores.lake.packs, connector, ledger.marks().sealed, report)
    for span in ledger.spans():  # these records come from the seals, so this is the ledger's own word on them
        claims[span.last].append((f"{connector}/seals", span.head))
    for head in heads:
        claims[head.number].append((f"head {connector}:{head.number}", head.digest))

    def settle(number: int, digest: str) -> None:
        for claimant, claimed in claims.pop(number, ()):
            if claimed != digest:
                report.problems[claimant] = "does not match; it or the history before it has changed"

    settle(0, digest := GENESIS)
    reader = _PackReader(stores.lake.packs, ledger, report)
    for segment in ledger.all_segments():
        settle(segment.number, digest := link(digest, segment))
        reader.check(segment)
        progress(segment.accepted)
    for number, unmet in claims.items():
        for claimant, _ in unmet:
            report.problems[claimant] = f"the ledger ends before segment {number}; history is missing"


@relisting
def _sealed_heads(packs: Packs, connector: str, sealed: int, report: Report) -> dict[int, list[tuple[str, str]]]:
    """What each seal says the chain's head is, by segment number."""
    claims, names = defaultdict(list), seal_names(packs, connector)
    for name in names:
        try:
            seal = read_seal(packs, connector, name)
            if reduce(link, seal.segments, seal.header.previous) != seal.header.head:
                report.problems[name.path(connector)] = "changed since it was written"
            claims[name.last].append((name.path(connector), seal.header.head))
        except StoreError as error:
            report.problems[name.path(connector)] = str(error).removeprefix(f"{name.path(connector)}: ")
    reach = max((name.last for name in unbroken(names)), default=0)
    if reach < sealed:
        report.problems[f"{connector}/seals"] = f"missing; no seal holds segment {reach + 1}"
    return claims


class _PackReader:
    """Checks segments in order, reading each pack once."""

    def __init__(self, packs: Packs, ledger: Ledger, report: Report) -> None:
        self._packs, self._ledger, self._report = packs, ledger, report
        self._name, self._data = "", b""

    def check(self, segment: Segment) -> None:
        while segment.pack and segment.pack not in self._report.problems:
            try:
                self._load(segment.pack)
                _check_contents(segment, Contents(bytes_of(self._data, segment)))
                self._report.events += segment.accepted
                return
            except FileNotFoundError:
                current = self._ledger.segment(segment.number) or segment
                if current.pack == segment.pack:
                    self._report.problems[segment.pack] = "missing"
                segment = current
            except StoreError as error:
                self._report.problems[str(segment.pack)] = f"changed since it was committed: {error}"
        if segment.expired:
            self._report.expired += segment.accepted

    def _load(self, name: str) -> None:
        if name != self._name:
            listed = self._ledger.pack(name)
            self._data, self._name = self._packs.read(name), name
            if listed and listed.size != len(self._data):
                raise StoreError(f"it has {len(self._data):,} bytes, not {listed.size:,}")


def _check_contents(segment: Segment, contents: Contents) -> None:
    if contents.digest != segment.sha256:
        raise StoreError(f"segment {segment.number} does not have its hash")
    if not segment.supersedes:
        frames = contents.batch.frames()
        hashes = [sha256(frames[index]).hexdigest() for index in contents.accepted_indexes()]
        if hashes != [event.raw_sha256 for event in contents.stored]:
            raise StoreError("an event's frame does not have its hash")


def _check_unlisted(stores: Stores, connector: str, names: list[str], report: Report) -> None:
    ledger = stores.ledger(connector)
    epoch = ledger.epoch()
    for name in _unlisted(ledger, names, epoch):
        with suppress(FileNotFoundError):
            try:
                if not is_named_for(name, epoch):
                    raise StoreError
                if not name.endswith(DRAFT_SUFFIX):
                    read_unlisted(stores.lake.packs, name)
                report.uncommitted += 1
            except StoreError:
                report.problems[name] = _ADDED


def _unlisted(ledger: Ledger, names: list[str], epoch: int) -> Iterator[str]:
    for name in sorted(set(names).difference(pack.name for pack in ledger.packs())):
        seal = parse_seal_name(name.removesuffix(DRAFT_SUFFIX))
        if seal is None or seal.epoch // EPOCHS_A_LINEAGE != epoch // EPOCHS_A_LINEAGE:
            yield name
