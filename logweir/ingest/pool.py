"""Spreads a command's batches over the machine's cores."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from queue import SimpleQueue

from logweir.frames.batch import Batch
from logweir.ingest.normalizing import Normalizing
from logweir.ingest.poison import Guarded
from logweir.ingest.sandbox import Result

# A small input is not worth more processes, and is then committed in the order that it was written.
_BATCHES_ALONE = 3


def each_result(
    normalizing: Normalizing, job: Callable[[Batch], Result], batches: Iterator[Batch], size: int
) -> Iterator[tuple[Batch, Result]]:
    """In order. The job runs in `size` child processes, and must be safe to repeat."""
    first = Guarded(normalizing, job)
    for batch in islice(batches, _BATCHES_ALONE):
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
