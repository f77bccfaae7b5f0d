"""Gathers runs into chunks, one lane a connector, and appends them to its open batch in the spool."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from typing import Any

import msgspec
from redis import RedisError

from logweir.broker import headroom
from logweir.broker.client import Broker
from logweir.broker.queues import SendError
from logweir.broker.spool import Appended
from logweir.config.model import Config
from logweir.config.redis import refuse_unsafe_broker
from logweir.core.errors import describe
from logweir.frames.batch import Batch, BulkRun, Run, new_batch_id
from logweir.ingest.submission import why_no_room
from logweir.inputs.reader.journal import Journal

# Two fill the largest batch, whose events a worker holds all at once.
_CHUNK_BYTES = 3 << 20
_LONGEST_TICK, _SHORTEST_TICK = 0.15, 0.01
# Connections that were paused are read at the tick, so the write comes a little after it.
_AFTER_THE_TICK = 0.008
_FLOOD_ENDED_SECONDS = 0.18
_RETRY_SECONDS = 0.05
_RECONNECT_SECONDS = 0.25
# A write this slow holds senders up.
_SLOW_WRITE_SECONDS = 1
log = logging.getLogger(__name__)

Receipt = asyncio.Future[None]
"""Done when the frames are durable in the spool. Await it through `asyncio.shield`, since others share it."""


@dataclass
class _Gathering:
    receipt: Receipt
    closes_at: float
    runs: list[Run] = field(default_factory=list)
    weight: int = 0
    begun: int = 0
    """The journal's count of writes, when the last run was added."""
    closed: asyncio.Event = field(default_factory=asyncio.Event)


class Lane:
    """Chunks are written in order, so a receipt also covers all that came before it."""

    def __init__(self, config: Config, broker: Broker, journal: Journal, connector: str) -> None:
        self.config, self._broker, self._journal = config, broker, journal
        self._connector = connector
        # Text compresses about this well, and one chunk should not outweigh a small spool.
        self._full_at = min(_CHUNK_BYTES, 16 * config.spool.max_connector_size)
        self._chunks: deque[_Gathering] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._id = new_batch_id()
        self._open: dict[str, asyncio.TimerHandle] = {}
        self._flooded = ""
        self._flood_ends: asyncio.TimerHandle | None = None
        self._is_broker_checked = False
        self.blocked_by: str | None = None
        self._held_up_at, self._writing_since = -inf, inf

    def is_held_up_since(self, moment: float) -> bool:
        is_slow = asyncio.get_running_loop().time() - self._writing_since > _SLOW_WRITE_SECONDS
        return is_slow or self._held_up_at > moment

    @property
    def backlog(self) -> int:
        """Full chunks held in memory behind the one being written."""
        return max(len(self._chunks) - 2, 0) + (len(self._chunks) > 1 and self._chunks[-1].weight >= self._full_at)

    def until_tick(self, after: float = 0) -> float:
        """Frames that wait for no acknowledgement are written once a tick, whichever connections they came on."""
        interval = self.config.commit_interval
        tick = _LONGEST_TICK if interval is None else min(max(interval / 4, _SHORTEST_TICK), _LONGEST_TICK)
        return tick - (asyncio.get_running_loop().time() - after) % tick

    async def room(self) -> None:
        """It waits only for what is already here, or a sender that floods could keep the others from their turn."""
        if backlog := self.backlog:
            await asyncio.shield(self._chunks[backlog - 1].receipt)

    def add(self, runs: list[Run], *, urgent: bool) -> Receipt:
        for run in runs:
            if not self._chunks or self._chunks[-1].weight >= self._full_at:
                loop = asyncio.get_running_loop()
                self._chunks.append(_Gathering(loop.create_future(), loop.time() + self.until_tick(_AFTER_THE_TICK)))
            last = self._chunks[-1]
            last.runs.append(run)
            last.weight += run.weight()
            last.begun = self._journal.begun
            if urgent or last.weight >= self._full_at:
                last.closed.set()
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return self._chunks[-1].receipt

    async def flush(self) -> None:
        if self._writer is not None:
            await asyncio.shield(self._writer)
        await asyncio.gather(*map(self._wake_worker, list(self._open)))

    async def _write_all(self) -> None:
        while self._chunks:
            gathering = self._chunks[0]
            linger = asyncio.get_running_loop().call_at(gathering.closes_at, gathering.closed.set)
            await gathering.closed.wait()
            linger.cancel()
            gathering.weight = self._full_at  # nothing more may join it
            for kind in (Run, BulkRun):
                if runs := [run for run in gathering.runs if type(run) is kind]:
                    await self._write(Batch(self._connector, runs), gathering.begun)
            self._chunks.popleft()
            gathering.receipt.set_result(None)

    async def _write(self, chunk: Batch, begun: int) -> None:
        """Tries for as long as it takes: full means wait."""
        loop = asyncio.get_running_loop()
        self._writing_since = loop.time()
        while True:
            try:
                if not headroom.shortage(self.config):
                    await self._journal.catch_up(begun)
                    if appended := await loop.run_in_executor(None, self._offer, chunk):
                        break
                self.blocked_by, pause = why_no_room(self.config, self._connector), _RETRY_SECONDS
            except Exception as error:  # if this task ended, the lane would stand still and say nothing
                shown = error if isinstance(error, RedisError) else describe(error)
                cause, pause = f"Redis is not taking batches: {shown}", _RECONNECT_SECONDS
                if self.blocked_by != cause:
                    log.warning("%s", cause)
                self.blocked_by, self._is_broker_checked = cause, False
            await asyncio.sleep(pause)
        if self.is_held_up_since(loop.time()):
            self._held_up_at = loop.time()
        self.blocked_by, self._writing_since = None, inf
        if appended.ready_in is not None:
            self._open[chunk.id] = loop.call_later(appended.ready_in, self._wake_worker, chunk.id)
        if type(chunk.runs[0]) is BulkRun:
            self._watch_for_the_flood_s_end(chunk.id if appended.ready_in is not None else self._flooded)

    def _watch_for_the_flood_s_end(self, batch_id: str) -> None:
        """Nothing more would join its last batch, so that need not wait."""

        def end() -> None:
            if batch_id in self._open:
                self._wake_worker(batch_id)

        if self._flood_ends:
            self._flood_ends.cancel()
        self._flooded, self._flood_ends = batch_id, asyncio.get_running_loop().call_later(_FLOOD_ENDED_SECONDS, end)

    def _offer(self, chunk: Batch) -> Appended | None:
        if "payload" not in vars(chunk):
            chunk.payload = _encoded(chunk)
        if not self._is_broker_checked:  # it may have been down when the reader started, or been replaced since
            refuse_unsafe_broker(self.config, self._broker.redis)
            self._is_broker_checked = True
        bulk, wait = type(chunk.runs[0]) is BulkRun, self.config.commit_interval
        if (appended := self._broker.spool.append(chunk, self._id, bulk=bulk, wait=wait)) and appended.messages:
            with suppress(SendError, RedisError):  # the sweep sends the message that this could not
                for _ in range(appended.messages):
                    self._broker.queues.enqueue(self._connector)
        return appended

    def _wake_worker(self, batch_id: str) -> asyncio.Future[None]:
        """For a batch that this lane opened, and that has gathered frames for long enough."""

        def wake() -> None:
            with suppress(SendError, RedisError):
                if self._broker.spool.ready(self._connector, batch_id):
                    self._broker.queues.enqueue(self._connector)

        self._open.pop(batch_id).cancel()
        return asyncio.get_running_loop().run_in_executor(None, wake)


def _encoded(batch: Batch) -> bytes:
    try:
        return batch.encode()
    except (TypeError, ValueError, OverflowError, RecursionError, msgspec.EncodeError):
        for run in batch.runs:
            said = {name: _storable(value) for name, value in msgspec.structs.asdict(run.context).items()}
            run.context = msgspec.structs.replace(run.context, **said)
        return batch.encode()


def _storable(value: Any) -> Any:
    """What an envelope can say and MessagePack cannot, a huge integer or half a surrogate pair, becomes text."""
    if isinstance(value, dict):
        return {_storable(key): _storable(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_storable, value))
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    return str(value) if isinstance(value, int) and not -(1 << 63) <= value < 1 << 64 else value


class Intake:
    def __init__(self, config: Config, broker: Broker) -> None:
        self.config, self._broker = config, broker
        self._lanes: dict[str, Lane] = {}
        self.journal = Journal(broker, lambda since: any(lane.is_held_up_since(since) for lane in self._lanes.values()))

    def lane(self, connector: str) -> Lane:
        if connector not in self._lanes:
            self._lanes[connector] = Lane(self.config, self._broker, self.journal, connector)
        return self._lanes[connector]

    def change(self, config: Config) -> None:
        self.config = config
        for lane in self._lanes.values():
            lane.config = config

    async def flush(self) -> None:
        await asyncio.gather(*(lane.flush() for lane in self._lanes.values()))
