"""Spreads a command's batches over the machine's cores."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from queue import SimpleQueue

from logweir.frames.batch import TARGET_BYTES, Batch
from logweir.ingest.normalizing import Normalizing
from logweir.ingest.poison import Guarded
from logweir.ingest.sandbox import Result

# A small input is not worth more processes, and is then committed in the order that it was written.
_BATCHES_ALONE = 3
_PARTS_FOR_EACH_JOINED, _MOST_JOINED = 5, 4


class Joiner:
    """Each part of a batch costs a commit, so a file with many connectors has its batches joined."""

    def __init__(self, workers: int, known_bytes: int) -> None:
        """With no `known_bytes`, as from a pipe, no batch waits for another."""
        self._workers, self._known_bytes = workers, known_bytes
        self.parts = 1
        """How many the latest batch had."""

    def join(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        left = self._known_bytes
        for first in batches:
            count = min(self.parts // _PARTS_FOR_EACH_JOINED, _MOST_JOINED) if self._known_bytes else 1
            if left >= 0:  # They shrink again, so that the workers end together. A compressed file's end is not known.
                count = min(count, left // (self._workers * TARGET_BYTES))
            runs = [run for batch in (first, *islice(batches, max(count - 1, 0))) for run in batch.runs]
            left -= sum(sum(map(len, run.frames)) for run in runs)
            yield Batch(first.connector, runs, first.id)


def each_result(
    normalizing: Normalizing,
    job: Callable[[Batch], Result],
    batches: Iterator[Batch],
    size: int,
    known_bytes: int = 0,
) -> Iterator[tuple[Batch, Result]]:
    """In order. The job runs in `size` child processes, and must be safe to repeat.

    `known_bytes` is how large the input is at least.
    """
    first = Guarded(normalizing, job)
    for batch in islice(batches, 0 if known_bytes > _BATCHES_ALONE * TARGET_BYTES else _BATCHES_ALONE):
        yield batch, first(batch)
    idle = SimpleQueue[Guarded[Result]]()
    for member in (first, *(Guarded(normalizing, job) for _ in range(size - 1))):
        idle.put(member)

    def run(batch: Batch) -> tuple[Batch, Result]:
        member = idle.get()
        try:
            return batch, member(batch)
        finally:
            idle.put(member)

    under_way: deque[Future[tuple[Batch, Result]]] = deque()
    with ThreadPoolExecutor(size) as threads:
        for following in chain(batches, [None]):
            if following is not None:
                under_way.append(threads.submit(run, following))
            while len(under_way) > (0 if following is None else size):
                yield under_way.popleft().result()
