"""Retention: segments past their age leave the lake. Their commit records stay, and so the chain still verifies."""

from collections import Counter
from collections.abc import Sequence

from logweir.config.storage import Hold, Retention
from logweir.core import clock
from logweir.storage.evidence.archiving import passed_by_all
from logweir.storage.evidence.chain import seal
from logweir.storage.evidence.merging import read_sound, repack
from logweir.storage.ledger import Segment
from logweir.storage.letters import OPEN, Selection
from logweir.storage.stores import Stores
from logweir.storage.trusted_time import trusted_now


def expire(stores: Stores, connector: str, retention: Retention, *, dry_run: bool = False, now: int = 0) -> int:
    """Returns how many events expired."""
    days = retention.days_for(connector)
    if days is None:
        return 0
    ledger, now = stores.ledger(connector), now or trusted_now(stores.config.data_dir)
    cutoff = now - int(days * clock.DAY)
    holds = [hold for hold in retention.holds if hold.connector in (None, connector)]
    sealed = ledger.last_number() if dry_run else seal(stores, connector).number
    # The cursor is read before the letters, so that every letter up to it is among them.
    through = min(sealed, passed_by_all(stores, connector))
    packs = ledger.packs()
    # What follows a young segment is no older than that, even if a clock that was behind has dated it so.
    first_young = min((pack.last for pack in packs if cutoff <= pack.newest <= now), default=sealed + 1)
    due = [
        pack
        for pack in packs
        if pack.oldest < cutoff
        and pack.first <= through
        and not any(hold.start <= pack.oldest and pack.newest < hold.end for hold in holds)
    ]
    if not due:
        return 0
    lettered = _with_open_letters(stores, connector)
    lettered_in = Counter(record.pack for record in ledger.counters(lettered)[1].values())

    def stays(segment: Segment) -> bool:
        needed = segment.number > through or (segment.supersedes or segment.batch_id) in lettered
        is_young = segment.committed_at >= cutoff or (segment.number > first_young and not segment.supersedes)
        return needed or is_young or _is_held(segment, holds)

    def stays_with_its_pair(segment: Segment) -> bool:
        """A revision is of no use without its original, which would be wrong without it."""
        original = (ledger.commit_record(segment.supersedes) if segment.supersedes else None) or segment
        revision = ledger.segment(original.superseded_by) if original.superseded_by else None
        return any(stays(each) for each in (segment, original, revision) if each)

    events, replaced = 0, []
    for pack in due:
        if lettered_in[pack.name] == pack.count:
            continue
        segments = ledger.segments_in([pack])
        going = {segment.number: segment for segment in segments if not stays_with_its_pair(segment)}
        kept = [segment for segment in segments if segment.number not in going]
        if going and not dry_run:
            sources = read_sound(stores.lake.packs, [pack], segments) if kept else {pack.name: b""}
            if not (sources and repack(stores, connector, sources, kept, list(going.values()))):
                continue
            replaced.append(pack.name)
        events += sum(segment.accepted for segment in going.values())
    if replaced:
        stores.audit.record("expired", connector=connector, older_than=clock.iso(cutoff), events=events)
        seal(stores, connector)  # so that a rebuild tells expired from missing
        for name in replaced:
            stores.lake.packs.delete(name)
    return events


def _with_open_letters(stores: Stores, connector: str) -> set[str]:
    pages = stores.letters.pages(Selection(connector=connector, statuses=OPEN))
    return {letter.batch_id for page in pages for letter in page}


def _is_held(segment: Segment, holds: Sequence[Hold]) -> bool:
    """By when it was ingested or when its events happened: whoever set the hold may have meant either."""
    return any(hold.start <= segment.committed_at < hold.end or segment.overlaps(*hold.iso_range) for hold in holds)
