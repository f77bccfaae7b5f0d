"""Commits that are wrong on purpose, to show that the harness notices. They are applied only in its children."""

from collections.abc import Callable, Sequence
from unittest import mock

from logweir.frames.batch import new_batch_id
from logweir.storage.ledger import Segment
from logweir.storage.sqlite_ledger import DedupeIndex

_commit, _known = DedupeIndex.commit, DedupeIndex.known


def _forget_ids() -> None:
    """The transaction leaves the ids out, so whatever is sent again is stored again."""

    def commit(ledger: DedupeIndex, segment: Segment, _event_ids: Sequence[str], epoch: int) -> Segment:
        return _commit(ledger, segment, [], epoch)

    mock.patch.object(DedupeIndex, "commit", commit).start()


def _mark_ids_first() -> None:
    """Ids are marked before their pack is written. Only a crash between the two loses anything."""

    def known(ledger: DedupeIndex, event_ids: Sequence[str]) -> set[str]:
        found = _known(ledger, event_ids)
        fresh = [event_id for event_id in event_ids if event_id not in found]
        _commit(ledger, Segment(new_batch_id(), 0, 0, 0, 0), fresh, ledger.epoch())
        return found

    _forget_ids()
    mock.patch.object(DedupeIndex, "known", known).start()


BREAKAGES: dict[str, Callable[[], None]] = {"ids-first": _mark_ids_first, "no-ids": _forget_ids}
