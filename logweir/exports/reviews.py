"""Has each of a connector's segments reviewed once, and keeps the result.

The first destination to need a review makes it. That is one thread, so when it falls behind it asks this host's
workers for help, and they review the segments that they commit.
"""

import msgspec

from logweir.exports import help_wanted
from logweir.exports.state import ExportState
from logweir.file_locks import locked
from logweir.runtime import Runtime
from logweir.stages.review import Review, Reviewer
from logweir.store.ledger import Segment
from logweir.store.segment import Contents

_AT_ONCE = 16
_BEHIND_BY = 2


class Reviews:
    def __init__(self, runtime: Runtime, state: ExportState, reviewer: Reviewer, connector: str) -> None:
        self._data_dir = runtime.config.data_dir
        self._lake = runtime.stores.lake
        self._ledger = runtime.stores.ledger(connector)
        self._state = state
        self._reviewer = reviewer
        self._connector = connector

    def of(self, segment: Segment, contents: Contents, *, live: bool) -> Review:
        if not (self._reviewer.has_work and segment.accepted):
            return Review()
        if not live:
            return self._reviewer.review(self._connector, segment, contents.events, live=False)
        with locked(self._data_dir, self._lock_name(segment), wait=True):
            if stored := self._state.review(self._connector, segment.number):
                return msgspec.msgpack.decode(stored, type=Review)
            review = self._add(segment, contents)
        if self._ledger.last_number() >= segment.number + _BEHIND_BY:
            help_wanted.ask(self._data_dir, self._connector)
        return review

    def help_with(self, segment: Segment) -> None:
        """Leaves it to the destinations if another is at it, or if a feed would have to be read first."""
        if not (self._reviewer.has_work and segment.accepted and segment.export and self._reviewer.is_prepared()):
            return
        with locked(self._data_dir, self._lock_name(segment), wait=False) as ours:
            is_due = ours and self._state.review(self._connector, segment.number) is None
            if is_due and (contents := self._lake.read(self._ledger, segment)):
                self._add(segment, contents)

    def _lock_name(self, segment: Segment) -> str:
        return f"review-{self._connector}.{segment.number % _AT_ONCE}"

    def _add(self, segment: Segment, contents: Contents) -> Review:
        review = self._reviewer.review(self._connector, segment, contents.events, live=True)
        counts = {name: len(indexes) for name, indexes in review.dropped.items()}
        self._state.add_review(self._connector, segment.number, msgspec.msgpack.encode(review), counts)
        return review
