"""What the lake alone says of one connector, for a rebuild. It changes nothing."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from logweir.core.durable import DRAFT_SUFFIX
from logweir.core.errors import StoreError
from logweir.storage.evidence.salvage import commit_record_of, is_named_for, read_unlisted
from logweir.storage.lake import LOST_PACK, Packs, parse_pack_name
from logweir.storage.ledger import EPOCHS_A_LINEAGE, Segment, first_epoch
from logweir.storage.seals import GENESIS, NewerSeal, Notes, link, read_seal, seal_names, unbroken


@dataclass
class Survey:
    sealed: list[Segment] = field(default_factory=list)
    """Numbered, and placed where their bytes were found."""
    unsealed: list[Segment] = field(default_factory=list)
    """In the order of writing, with no numbers. Some may never have been committed."""
    notes: Notes = field(default_factory=Notes)
    sealed_epoch: int = 0
    highest_epoch: int = 0
    sizes: dict[str, int] = field(default_factory=dict)
    losses: list[str] = field(default_factory=list)


def survey(packs: Packs, connector: str, progress: Callable[[int], None]) -> Survey:
    found = Survey()
    _read_seals(packs, connector, found)
    names = [name for name in packs.names(connector) if not name.endswith(DRAFT_SUFFIX)]
    epochs = {name: parsed[0] for name in names if (parsed := parse_pack_name(name))}
    lineages = Counter(epoch - epoch % EPOCHS_A_LINEAGE for epoch in epochs.values()).most_common(1)
    lineage = found.highest_epoch or (lineages[0][0] if lineages else first_epoch())
    ours = {name: epoch for name, epoch in epochs.items() if is_named_for(name, lineage)}
    found.highest_epoch = max(lineage, 0, *ours.values())
    _read_packs(packs, sorted(ours), found, progress)
    _account_for_the_rest(connector, found)
    return found


def _read_seals(packs: Packs, connector: str, found: Survey) -> None:
    names, head = seal_names(packs, connector), GENESIS
    found.highest_epoch = max((name.epoch for name in names), default=0)
    readable = []
    for name in names:
        try:
            notes = read_seal(packs, connector, name).header.notes
        except NewerSeal:
            raise
        except StoreError as error:
            found.losses.append(str(error))
            continue
        readable.append(name)
        if name.epoch >= found.sealed_epoch:
            found.notes, found.sealed_epoch = notes, name.epoch
    for name in unbroken(readable):
        seal = read_seal(packs, connector, name)
        fresh = seal.segments[len(found.sealed) - name.after :]
        for segment in fresh:
            head = link(head, segment)
        if head != seal.header.head:
            found.losses.append(f"{name.path(connector)}: does not continue the chain")
            break
        found.sealed += fresh
    if len(found.sealed) < max((name.last for name in names), default=0):
        found.losses.append(f"{connector}/seals: no sound seal holds segment {len(found.sealed) + 1}")
        found.sealed_epoch = 0  # what the seals lack can no longer be taken as uncommitted


def _read_packs(packs: Packs, names: list[str], found: Survey, progress: Callable[[int], None]) -> None:
    by_batch = {segment.batch_id: segment for segment in found.sealed}
    for name in names:
        try:
            segments = read_unlisted(packs, name)
            found.sizes[name] = size = sum(len(contents.data) for _, contents in segments)
            for offset, contents in segments:
                sealed = by_batch.get(contents.manifest.batch_id)
                if sealed is None:
                    time = contents.manifest.written_at
                    found.unsealed.append(
                        replace(commit_record_of(contents), pack=name, offset=offset, committed_at=time)
                    )
                # A merge that was cut short leaves two copies, and the larger pack is the later one.
                elif sealed.sha256 == contents.digest and size > found.sizes.get(str(sealed.pack), 0):
                    sealed.pack, sealed.offset = name, offset
                progress(1)
        except StoreError as error:
            found.losses.append(f"{name}: {error}")
    found.unsealed.sort(key=lambda segment: (segment.committed_at, found.sizes[str(segment.pack)]))


def _account_for_the_rest(connector: str, found: Survey) -> None:
    """A sealed segment with no bytes has expired or is missing. A missing one stays listed, for `verify` to name."""
    absent = [pack for pack in found.notes.spared if pack.name not in found.sizes]
    missing = offset = 0
    for segment in found.sealed:
        if segment.sha256 and not segment.pack:
            was_spared = any(pack.first <= segment.number <= pack.last for pack in absent)
            if was_spared or segment.number > found.notes.expired:
                segment.pack, segment.offset = f"{connector}/{LOST_PACK}", offset
                missing, offset = missing + 1, offset + segment.length
    if missing:
        found.losses.append(f"{connector}: no pack holds {missing:,} of the sealed segments")
