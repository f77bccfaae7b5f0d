"""Keeps a ledger small: commit records that the seals hold, and that no consumer still needs, leave it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate, takewhile

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.archive import SealedRecords
from logweir.storage.evidence.merging import read_sound, repack
from logweir.storage.ledger import CommitRefused, Ledger, Pack, Segment, Span, consumer_name
from logweir.storage.seals import GENESIS, link
from logweir.storage.stores import Stores

RECORDS_KEPT = 1000
"""The latest stay, whatever their age. No fewer than this leave at once, either."""
SECONDS_KEPT = 1800
_RECORDS_A_TRANSACTION = 5000


def passed_by_all(stores: Stores, connector: str) -> int:
    """The last segment that the dead-letter store and every destination are done with."""
    cursors = dict.fromkeys(map(consumer_name, stores.config.destinations), 0) | stores.ledger(connector).cursors()
    return min([stores.letters.cursor(connector), *cursors.values()])


def archive(stores: Stores, connector: str) -> int:
    """Returns how many records left. It follows merging, which is cheaper on those that are still in the ledger."""
    ledger, cutoff, count = stores.ledger(connector), clock.now() - SECONDS_KEPT * clock.SECOND, 0
    through = min(ledger.marks().sealed, passed_by_all(stores, connector), ledger.last_number() - RECORDS_KEPT)
    with suppress(CommitRefused):  # the next run goes on
        while True:
            epoch, spans = ledger.epoch(), ledger.spans()
            after = spans[-1].last if spans else 0
            if through - after < RECORDS_KEPT:
                break
            page = ledger.segments(after, min(through - after, _RECORDS_A_TRANSACTION))
            records = list(takewhile(lambda each: clock.is_old(each.committed_at, cutoff), page))
            if len(records) < RECORDS_KEPT:
                break
            span = _span_of(records, spans[-1] if spans else None)
            sealed = SealedRecords(stores.lake.packs, connector).read(after, span.last)
            if reduce(link, sealed, spans[-1].head if spans else GENESIS) != span.head:
                raise StoreError(f"the ledger of {connector} disagrees with the seals; run `logweir evidence verify`")
            names = {record.pack for record in records}
            for pack in ledger.packs():
                if pack.name in names and pack.count > 1:
                    _make_placeable(stores, connector, ledger, pack)
            ledger.archive(span, after, epoch)
            count += len(records)
    return count


def _span_of(records: Sequence[Segment], previous: Span | None) -> Span:
    """It takes in the previous one until the day changes."""
    # What a rebuild adds to fill unused numbers is never looked up, and its ids would sort after all others.
    ids = [each.batch_id for each in records if each.received or each.sha256] or [""]
    newest, head = max(each.committed_at for each in records), previous.head if previous else GENESIS
    span = Span(records[0].number - 1, records[-1].number, min(ids), max(ids), newest, reduce(link, records, head))
    if previous and newest // clock.DAY <= previous.newest // clock.DAY:
        span.after, span.newest = previous.after, max(newest, previous.newest)
        span.lowest, span.highest = min(span.lowest, previous.lowest), max(span.highest, previous.highest)
    return span


def _make_placeable(stores: Stores, connector: str, ledger: Ledger, pack: Pack) -> None:
    """From now on, a record's place must follow from its pack's row and the lengths before it."""
    segments = ledger.segments_in([pack])
    if len(segments) != pack.count:
        raise CommitRefused
    if [each.offset for each in segments] != [0, *accumulate(each.length for each in segments[:-1])]:
        # A rebuild that lost seals may have numbered them in another order.
        sources = read_sound(stores.lake.packs, [pack], segments)
        if not (sources and repack(stores, connector, sources, segments)):
            raise CommitRefused
    elif Pack.of(segments) != pack:  # rows of format 1 have no `gaps`
        ledger.replace_packs([pack.name], segments, [], ledger.epoch())
