"""Gives a lost, damaged or outdated ledger back from the lake.

Sealed segments come back exactly. Those committed since the last seal are read from their packs and numbered anew.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from logweir.core import clock
from logweir.core.errors import LogweirError, StoreError
from logweir.storage.evidence.archiving import archive
from logweir.storage.evidence.chain import Head, seal
from logweir.storage.evidence.merging import write_merged
from logweir.storage.evidence.salvage import adopt
from logweir.storage.evidence.survey import Survey, survey
from logweir.storage.index.files import drop_index
from logweir.storage.lake import Packs, parse_pack_name
from logweir.storage.ledger import CommitRefused, Counts, Ledger, Marks, Pack, Segment
from logweir.storage.letters import Selection
from logweir.storage.seals import read_seal, seal_names
from logweir.storage.segment import Contents
from logweir.storage.stores import Stores

# An attempt that began under the old ledger may hold an epoch that no file's name shows.
_EPOCH_LEAP = 1000
_SEGMENTS_A_TRANSACTION = 5000


@dataclass
class Rebuilt:
    head: Head
    counts: Counts
    unsealed: int
    losses: list[str]


def rebuild(
    stores: Stores,
    connector: str,
    *,
    delivered: int = 0,
    accept_loss: bool = False,
    progress: Callable[[int], None] = lambda _: None,
) -> Rebuilt:
    """`delivered` is the furthest segment that a destination has reached. If it is cut short, run it again."""
    ledger, packs = stores.unchecked_ledger(connector), stores.lake.packs
    had_ledger = _seal_what_is_left(stores, connector)
    found = survey(packs, connector, progress)
    if found.losses and not accept_loss:
        remedy = f"restore these from a backup, or give --accept-loss; the ledger of {connector} is as it was"
        raise LogweirError("\n".join([*found.losses, remedy]))
    # A pack that a seal passed over was never committed, unless the ledger that sealed had come from a backup.
    candidates = [each for each in found.unsealed if had_ledger or _epoch_of(each) >= found.sealed_epoch]
    epoch = found.highest_epoch + _EPOCH_LEAP

    drop_index(packs, connector)  # segments may get other numbers
    ledger.clear()
    winners, overlapping = _latest_attempts(ledger, packs, candidates)
    ledger.clear()
    for segment in found.sealed[found.notes.compacted :]:
        if (segment.accepted or segment.supersedes) and segment.pack in found.sizes:
            ledger.restore_ids(_read(packs, segment).event_ids(), segment.number)
            progress(1)
    segments = list(found.sealed)
    overlapping += _number_the_unsealed(stores, connector, ledger, segments, winners, delivered)
    _link_revisions(segments)
    listed = list(_whole_packs(packs, connector, segments, found, epoch))
    for start in range(0, len(segments), _SEGMENTS_A_TRANSACTION):
        ledger.restore_segments(segments[start : start + _SEGMENTS_A_TRANSACTION])
    sealed, notes = len(found.sealed), found.notes
    compacted = min(notes.compacted, sealed)
    marks = Marks(compacted, compacted, min(notes.expired, sealed), sealed)
    cursors = {consumer: min(number, sealed) for consumer, number in notes.cursors.items()}
    if found.losses:
        _drop_unsound_seals(packs, connector, sealed)
    ledger.reopen(epoch, sum((segment.counts for segment in segments), Counts()), marks, listed, cursors)

    for segment in overlapping:
        with suppress(CommitRefused, FileNotFoundError):  # clean-up gets to it
            adopt(stores, connector, _read(packs, segment))
    stores.audit.record("rebuilt", connector=connector, segments=len(segments), losses=len(found.losses))
    unsealed = sum(bool(segment.pack) for segment in segments[sealed:])
    head = seal(stores, connector)
    archive(stores, connector)
    return Rebuilt(head, ledger.counters()[0], unsealed, found.losses)


def _seal_what_is_left(stores: Stores, connector: str) -> bool:
    """Loses nothing of a ledger that still works. Returns whether there is one that can be read."""
    with suppress(StoreError):
        seal(stores, connector)
    with suppress(StoreError):
        return bool(stores.unchecked_ledger(connector).epoch())
    return False


def _epoch_of(segment: Segment) -> int:
    return (parse_pack_name(str(segment.pack)) or (0,))[0]


def _read(packs: Packs, segment: Segment) -> Contents:
    return Contents(packs.read(str(segment.pack), segment.offset, segment.length))


def _latest_attempts(scratch: Ledger, packs: Packs, attempts: list[Segment]) -> tuple[list[Segment], list[Segment]]:
    """Of two packs that share a batch or an event, the later was committed: it would not exist otherwise.

    Returns those, and the others.
    """
    winners, others = dict[str, Segment](), []
    for segment in reversed(attempts):
        if segment.batch_id not in winners:
            ids = _read(packs, segment).event_ids()
            if scratch.known(ids):
                others.append(segment)
            else:
                scratch.restore_ids(ids, 0)
                winners[segment.batch_id] = segment
    return list(reversed(winners.values())), others


def _number_the_unsealed(
    stores: Stores, connector: str, ledger: Ledger, segments: list[Segment], unsealed: list[Segment], delivered: int
) -> list[Segment]:
    """Appends them so that none hides behind a consumer that has not seen it. Returns those that overlap a seal."""
    indexed = stores.letters.cursor(connector)
    lettered = {each.batch_id for page in stores.letters.pages(Selection(connector=connector)) for each in page}

    def pad_to(last: int) -> None:
        for number in range(len(segments) + 1, last + 1):
            segments.append(Segment(f"unused-{number}", 0, 0, 0, 0, number=number, committed_at=padded_at))

    overlapping, padded_at = [], unsealed[0].committed_at if unsealed else clock.now()
    pad_to(delivered)
    for segment in unsealed:
        ids = _read(stores.lake.packs, segment).event_ids()
        if ledger.known(ids):
            overlapping.append(segment)
            continue
        if segment.replay or (segment.rejected and segment.batch_id not in lettered):
            pad_to(indexed)
        segment.number = len(segments) + 1
        segments.append(segment)
        ledger.restore_ids(ids, segment.number)
    pad_to(indexed)
    return overlapping


def _link_revisions(segments: list[Segment]) -> None:
    by_batch = {segment.batch_id: segment for segment in segments}
    for revision in segments:
        if revision.supersedes and (original := by_batch.get(revision.supersedes)):
            original.superseded_by = revision.number


def _whole_packs(packs: Packs, connector: str, segments: list[Segment], found: Survey, epoch: int) -> Iterator[Pack]:
    """A listed pack is exactly its segments, so those that fill only part of one are copied to a pack of their own."""
    by_pack = defaultdict(list)
    for segment in segments:
        if segment.pack:
            by_pack[segment.pack].append(segment)
    for name, inside in by_pack.items():
        if name in found.sizes and found.sizes[name] != sum(segment.length for segment in inside):
            moved = write_merged(packs, connector, {name: packs.read(name)}, inside, epoch)
            for segment, copy in zip(inside, moved, strict=True):
                segment.pack, segment.offset = copy.pack, copy.offset
        yield Pack.of(inside)


def _drop_unsound_seals(packs: Packs, connector: str, sealed: int) -> None:
    """They would contradict the new numbers for good."""
    for name in seal_names(packs, connector):
        with suppress(StoreError):
            if name.last <= sealed and read_seal(packs, connector, name):
                continue
        packs.delete(name.path(connector))
