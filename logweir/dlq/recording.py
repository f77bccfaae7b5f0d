"""Records dead letters: a cursor consumer of each ledger's segments."""

import logging
from collections.abc import Iterator
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from logweir.core.errors import StoreError
from logweir.frames.batch import Rejection
from logweir.storage.ledger import Segment
from logweir.storage.letters import Letter
from logweir.storage.segment import Contents
from logweir.storage.stores import Stores
from normalizers import Reason

log = logging.getLogger(__name__)
LETTERS_A_TRANSACTION = 25_000


def letter_id(connector: str, batch_id: str, frame: int) -> str:
    return sha256(f"{connector}/{batch_id}/{frame}".encode()).hexdigest()[:16]


def catch_up(stores: Stores) -> int:
    """Returns how many letters it recorded."""
    recorded = 0
    for connector in stores.connectors():
        try:
            recorded += follow(stores, connector)
        except StoreError as error:
            log.warning("the dead letters of %s may be out of date: %s", connector, error)
    return recorded


def follow(stores: Stores, connector: str) -> int:
    """Records what the connector's new segments rejected, and how replays fared. Returns how many letters."""
    ledger, recorded = stores.ledger(connector), 0
    while segments := ledger.segments(start := stores.letters.cursor(connector)):
        failed: list[Letter] = []
        settled: dict[str, list[str]] = {}
        settled_count = 0
        for segment in segments:
            if (segment.rejected or segment.replay) and (contents := stores.lake.read(ledger, segment)):
                failed += _letters_in(contents, segment)
                if got_through := list(_settled_in(contents)):
                    settled[segment.batch_id] = got_through
                    settled_count += len(got_through)
            if len(failed) + settled_count >= LETTERS_A_TRANSACTION:
                break
        stores.letters.advance(connector, start, segment.number, failed, settled)
        recorded += len(failed)
    return recorded


def _letters_in(contents: Contents, segment: Segment) -> Iterator[Letter]:
    connector, rejections = contents.manifest.connector, contents.manifest.rejections
    reasons = {reason: reason.value for reason in Reason}
    for first, run in contents.batch.spans():
        context = msgspec.msgpack.encode(replace(run.context, envelope=None, header=None))
        for index, frame in enumerate(run.frames):
            rejection: Rejection | None = rejections.get(first + index)
            if rejection is not None:
                yield Letter(
                    number=None,
                    id=run.letters.get(index) or letter_id(connector, segment.batch_id, first + index),
                    status="pending",
                    connector=connector,
                    reason=reasons[rejection.reason],
                    detail=rejection.detail,
                    raw_sha256=sha256(frame).hexdigest(),
                    size=len(frame),
                    batch_id=segment.batch_id,
                    frame=first + index,
                    context=context,
                    failed_at=segment.committed_at,
                )


def _settled_in(contents: Contents) -> Iterator[str]:
    rejections = contents.manifest.rejections
    for first, run in contents.batch.spans():
        for index, letter in run.letters.items():
            if first + index not in rejections:
                yield letter
