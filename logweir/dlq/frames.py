"""Reads the frames that dead letters stand for from the lake."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from operator import attrgetter

from logweir.core.errors import StoreError
from logweir.core.grouping import in_groups
from logweir.frames.batch import TARGET_BYTES, Batch, Run
from logweir.outputs.service import Exports
from logweir.storage.letters import Letter
from logweir.storage.stores import Stores

_LETTER_WEIGHT = 256
"""What a letter weighs beyond its frame, so that a group of tiny frames is bounded too."""
_segment_of = attrgetter("connector", "batch_id", "unit")


class LetterFrames:
    """For one pass over letters: it keeps the latest batch, which retention may delete meanwhile."""

    def __init__(self, stores: Stores, exports: Exports) -> None:
        self._exports = exports
        self._batch = lru_cache(maxsize=1)(partial(_read_batch, stores))

    def with_bytes(self, letters: Iterable[Letter]) -> Iterator[tuple[Letter, bytes]]:
        """In the order given."""
        for group in in_groups(letters, lambda letter: letter.size + _LETTER_WEIGHT, TARGET_BYTES):
            found: dict[str, bytes] = {}
            for (connector, batch_id, unit), members in _by_segment(group).items():
                frames = self._batch(connector, batch_id).frames() if unit is None else self._sent(connector, unit)
                found |= {letter.id: frames[letter.frame] for letter in members}
            yield from ((letter, found[letter.id]) for letter in group)

    def with_runs(self, rejected: Iterable[Letter]) -> Iterator[tuple[list[Letter], Run]]:
        """Each segment's letters together, in the order of their frames."""
        for (connector, batch_id, _), members in _by_segment(rejected).items():
            members.sort(key=attrgetter("frame"))
            waiting = iter(members)
            for run in self._batch(connector, batch_id).picked([letter.frame for letter in members]):
                yield list(islice(waiting, len(run.frames))), run

    def _sent(self, stream_name: str, unit: int) -> Sequence[bytes]:
        stream = next(stream for stream in self._exports.streams() if stream.name == stream_name)
        if frames := stream.load(stream.entries(unit - 1, 1)[0], with_rejected=True, live=False).frames():
            return frames
        raise StoreError(f"the lake no longer holds segment {unit} of {stream_name}")


def _by_segment(letters: Iterable[Letter]) -> dict[tuple[str, str, int | None], list[Letter]]:
    """Neighbours need not share one: a letter that fails again keeps its number, but moves to its replay's segment."""
    members: dict[tuple[str, str, int | None], list[Letter]] = defaultdict(list)
    for segment, neighbours in groupby(letters, _segment_of):
        members[segment] += neighbours
    return members


def _read_batch(stores: Stores, connector: str, batch_id: str) -> Batch:
    ledger = stores.ledger(connector)
    record = ledger.commit_record(batch_id)
    if contents := record and stores.lake.read(ledger, record):
        return contents.batch
    raise StoreError(f"the lake no longer holds batch {batch_id} of {connector}")
