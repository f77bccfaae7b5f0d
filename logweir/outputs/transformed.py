"""Has each of a connector's segments reviewed once, and keeps the result.

The first destination to need a review makes it. That is one thread, so when it falls behind it asks this host's
workers for help, and they review the segments that they commit.
"""

from contextlib import AbstractContextManager
from pathlib import Path

import msgspec

from logweir.core.file_locks import locked
from logweir.ops.runtime import Runtime
from logweir.outputs import help_wanted
from logweir.outputs.state import ExportState
from logweir.storage.ledger import Segment
from logweir.storage.segment import Contents
from logweir.transforms.transformer import Review, Reviewer

_AT_ONCE = 16
_BEHIND_BY = 2
_PATIENCE_SECONDS = 0.5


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
        if stored := self._stored(segment):
            return stored
        # Should a worker freeze in its review, this goes on without it. Suppression gives both the same answer.
        with (
            _as_destination(self._data_dir, self._connector),
            _segment_lock(self._data_dir, self._connector, segment.number, _PATIENCE_SECONDS),
        ):
            if stored := self._stored(segment):
                return stored
            self._add(segment, contents)
        if self._ledger.last_number() >= segment.number + _BEHIND_BY:
            help_wanted.ask(self._data_dir, self._connector)
        return self._stored(segment) or Review()

    def help_with(self, segment: Segment) -> None:
        """Leaves it to the destinations if another is at it, or if a feed would have to be read first."""
        if not (self._reviewer.has_work and segment.accepted and segment.export and self._reviewer.is_prepared()):
            return
        with _segment_lock(self._data_dir, self._connector, segment.number) as ours:
            if ours and not self._stored(segment) and (contents := self._lake.read(self._ledger, segment)):
                self._add(segment, contents)

    def _stored(self, segment: Segment) -> Review | None:
        packed = self._state.review(self._connector, segment.number)
        return msgspec.msgpack.decode(packed, type=Review) if packed else None

    def _add(self, segment: Segment, contents: Contents) -> None:
        """The first to be stored stands."""
        review = self._reviewer.review(self._connector, segment, contents.events, live=True)
        counts = {name: len(indexes) for name, indexes in review.dropped.items()}
        self._state.add_review(self._connector, segment.number, msgspec.msgpack.encode(review), counts)


def is_settled(data_dir: Path, state: ExportState, connector: str, number: int) -> bool:
    """Whether the segment's review is stored and no one is still making another, so that none ever will."""
    if state.review(connector, number) is None:
        return False
    with _as_destination(data_dir, connector), _segment_lock(data_dir, connector, number) as ours:
        return ours


def _as_destination(data_dir: Path, connector: str) -> AbstractContextManager[bool]:
    return locked(data_dir, f"review-{connector}", wait=True)


def _segment_lock(data_dir: Path, connector: str, number: int, patience: float = 0) -> AbstractContextManager[bool]:
    return locked(data_dir, f"review-{connector}.{number % _AT_ONCE}", wait=False, patience=patience)
