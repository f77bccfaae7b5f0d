"""Reads several messages' objects at once, and deletes each message when its frames are durable."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import chain
from typing import Any, TypeVar

from logweir.core.errors import RemoteError, describe
from logweir.frames.batch import Run, batches
from logweir.frames.origin import Origin
from logweir.inputs.polling.sampling import first_frames
from logweir.inputs.reader.inlet import Inlet
from logweir.inputs.sources._sqs.queue import MOST_MESSAGES, Message, Queue
from logweir.inputs.sources._sqs.settings import SqsSource

# A stop waits for the request that is open, so this is less than the 20 s that SQS allows.
_POLL_SECONDS = 5
_RETRY_SECONDS = 2
_QUEUE = ""
T = TypeVar("T")
log = logging.getLogger(__name__)


async def consume(inlet: Inlet, source: SqsSource) -> None:
    # Each message has a thread to read and one to stay hidden.
    with ThreadPoolExecutor(2 * source.concurrency + 1) as threads:
        queue = await asyncio.get_running_loop().run_in_executor(threads, Queue, source)
        inlet.ready()  # a queue that cannot be reached must not keep the other sources from starting
        with closing(queue):
            await _Consumer(inlet, source, queue, threads).run()


class _Consumer:
    def __init__(self, inlet: Inlet, source: SqsSource, queue: Queue, threads: ThreadPoolExecutor) -> None:
        self._inlet, self._source, self._queue, self._threads = inlet, source, queue, threads
        self._problems: dict[str, tuple[float, str]] = {}
        """By message, oldest first: when it last failed, and why."""

    async def run(self) -> None:
        reading: set[asyncio.Task[None]] = set()
        async with asyncio.TaskGroup() as tasks:
            while not self._inlet.stopping.is_set():
                reading = {task for task in reading if not task.done()}
                if free := min(self._source.concurrency - len(reading), MOST_MESSAGES):
                    reading |= {tasks.create_task(self._take(message)) for message in await self._receive(free)}
                else:
                    await asyncio.wait(reading, return_when=asyncio.FIRST_COMPLETED)

    async def _call(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)

    async def _receive(self, most: int) -> list[Message]:
        try:
            messages = await self._call(self._queue.receive, most, _POLL_SECONDS, self._source.visibility_timeout)
        except RemoteError as error:
            self._report(_QUEUE, str(error))
            await self._inlet.pause(_RETRY_SECONDS)
            return []
        self._report(_QUEUE, None)
        return messages

    async def _take(self, message: Message) -> None:
        """A message that fails is left on the queue, and comes again when its visibility timeout ends."""
        is_over = asyncio.Event()
        hiding = asyncio.create_task(self._keep_hidden(message, is_over))
        try:
            try:
                is_stored = await self._store(message)
            finally:
                is_over.set()
                await hiding
            if is_stored:
                await self._call(self._queue.delete, message)
            else:
                await self._call(self._queue.hide, message, 0)
            self._report(message.id, None)
        except Exception as error:
            self._report(message.id, describe(error))

    async def _store(self, message: Message) -> bool:
        """False if a stop came first."""
        failures: list[RemoteError] = []
        runs = self._queue.runs(self._inlet.origin, message, failures)
        pieces = batches(self._source.connector, runs)
        while piece := await self._call(next, pieces, None):
            if self._inlet.stopping.is_set():
                runs.close()
                return False
            await self._inlet.store(piece.runs)
        if failures:
            raise failures[0]
        return True

    async def _keep_hidden(self, message: Message, is_over: asyncio.Event) -> None:
        while not is_over.is_set():
            try:
                await asyncio.wait_for(is_over.wait(), self._source.visibility_timeout / 3)
            except TimeoutError:
                try:
                    await self._call(self._queue.hide, message, self._source.visibility_timeout)
                except RemoteError as error:  # the object may then be read twice, which adds nothing
                    self._report(message.id, str(error))

    def _report(self, about: str, cause: str | None) -> None:
        """A message that has not come again was taken by another reader, or has left the queue."""
        now, problems = time.monotonic(), self._problems
        before = problems.pop(about, (0, None))[1]
        if cause:
            cause = "".join(each if each.isprintable() else "?" for each in cause)  # it may name a key
            problems[about] = now, cause
            if cause != before:
                log.error("source %s: %s", self._inlet.name, cause)
        forgotten_before = now - 2 * (self._source.visibility_timeout + _POLL_SECONDS)
        while problems and problems[oldest := next(iter(problems))][0] < forgotten_before:
            del problems[oldest]
        self._inlet.error = problems[next(reversed(problems))][1] if problems else None


def peek(origin: Origin, source: SqsSource, limit: int) -> list[Run]:
    failures: list[RemoteError] = []
    with closing(Queue(source)) as queue:
        messages = queue.receive(MOST_MESSAGES, 1, 1)
        runs = list(first_frames(chain.from_iterable(queue.runs(origin, each, failures) for each in messages), limit))
    if failures:
        raise failures[0]
    return runs
