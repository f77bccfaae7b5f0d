"""Merges small packs, so that a trickle does not make a million files.

    1. write the new pack under a name of its own      a crash leaves an unlisted pack, which clean-up deletes
    2. `replace_packs`: one ledger transaction         refused if the epoch moved or another merger came first
    3. delete the old packs                            a crash leaves unlisted packs, which clean-up deletes

A reader that holds a row from before step 2 finds its pack gone, and asks the ledger again.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import groupby

from msgspec.structs import replace

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.evidence.chain import seal
from logweir.storage.lake import MERGED, Packs, pack_name
from logweir.storage.ledger import CommitRefused, Pack, Segment
from logweir.storage.stores import Stores

log = logging.getLogger(__name__)
LARGEST_PACK_BYTES = 64 << 20
# These bound how long step 2 holds up commits.
MOST_SEGMENTS_A_PACK = 50_000
MOST_PACKS_A_MERGE = 10_000


def merge(stores: Stores, connector: str) -> int:
    """Returns how many packs were replaced. Only sealed segments move, so a rebuild knows each one's number."""
    ledger, replaced = stores.ledger(connector), 0
    sealed = seal(stores, connector).number
    for group in plan([pack for pack in ledger.packs() if pack.last <= sealed], clock.now()):
        segments = ledger.segments_in(group)
        sound = read_sound(stores.lake.packs, group, segments)
        if len(sound) > 1:
            kept = [segment for segment in segments if segment.pack in sound]
            if repack(stores, connector, sound, kept):
                stores.lake.packs.each(stores.lake.packs.delete, sound)
                replaced += len(sound)
    return replaced


def plan(packs: Sequence[Pack], now: int) -> Iterator[list[Pack]]:
    """Groups of neighbours from one UTC day."""
    small = (pack for pack in packs if pack.size < LARGEST_PACK_BYTES // 2 and pack.count < MOST_SEGMENTS_A_PACK // 2)
    for day, of_day in groupby(small, key=lambda pack: pack.oldest // clock.DAY):
        *groups, latest = _fill(of_day)
        # While the day lasts, a pack waits until half as much again follows it, so no byte is rewritten often.
        rest = sum(pack.size for pack in latest)
        while day == now // clock.DAY and latest and latest[0].count > 1 and 3 * latest[0].size > 2 * rest:
            rest -= latest.pop(0).size
        yield from (group for group in (*groups, latest) if len(group) > 1)


def _fill(packs: Iterator[Pack]) -> Iterator[list[Pack]]:
    group: list[Pack] = []
    size = count = 0
    for pack in packs:
        size, count = size + pack.size, count + pack.count
        if size > LARGEST_PACK_BYTES or count > MOST_SEGMENTS_A_PACK or len(group) == MOST_PACKS_A_MERGE:
            yield group
            group, size, count = [], pack.size, pack.count
        group.append(pack)
    yield group


def read_sound(packs: Packs, group: Sequence[Pack], segments: Sequence[Segment]) -> dict[str, bytes]:
    """The bytes of each pack that is still exactly its segments. A changed one stays for `evidence verify` to name."""
    inside = defaultdict(list)
    for segment in segments:
        inside[segment.pack].append(segment)

    def read(pack: Pack) -> bytes | None:
        if len(inside[pack.name]) != pack.count:
            return None
        try:
            data = packs.read(pack.name)
        except FileNotFoundError:
            return None
        digests_match = (sha256(bytes_of(data, each)).hexdigest() == each.sha256 for each in inside[pack.name])
        if len(data) == pack.size and all(digests_match):
            return data
        log.warning("%s has changed, and is left as it is; run `logweir evidence verify`", pack.name)
        return None

    return {pack.name: data for pack, data in zip(group, packs.each(read, group), strict=True) if data}


def bytes_of(pack: bytes, segment: Segment) -> bytes:
    return pack[segment.offset : segment.offset + segment.length]


def write_merged(
    packs: Packs, connector: str, sources: dict[str, bytes], segments: Sequence[Segment], epoch: int
) -> list[Segment]:
    """Step 1. Returns the segments in their new places."""
    name = pack_name(connector, epoch, MERGED, clock.iso(segments[0].committed_at)[:10])
    moved, offset = [], 0
    for segment in segments:
        moved.append(replace(segment, pack=name, offset=offset))
        offset += segment.length
    packs.write(name, (bytes_of(sources[str(segment.pack)], segment) for segment in segments))
    return moved


def repack(
    stores: Stores, connector: str, sources: dict[str, bytes], kept: Sequence[Segment], expired: Sequence[Segment] = ()
) -> bool:
    """Steps 1 and 2. False if the ledger refused, which leaves all as it was."""
    ledger = stores.ledger(connector)
    epoch = ledger.epoch()
    try:
        moved = write_merged(stores.lake.packs, connector, sources, kept, epoch) if kept else []
    except StoreError:
        if ledger.epoch() == epoch:
            raise
        return False  # clean-up deletes the drafts of past epochs, which would be refused in any case
    try:
        ledger.replace_packs(list(sources), moved, expired, epoch)
    except CommitRefused:
        # Any other failure leaves the new pack to clean-up, since the transaction may have gone through.
        if moved:
            stores.lake.packs.delete(str(moved[0].pack))
        return False
    return True
