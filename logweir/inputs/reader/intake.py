"""Gathers runs into batches, one lane a connector, and writes them to the spool."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import msgspec
from redis import RedisError

from logweir.core.errors import describe
from logweir.frames.batch import TARGET_BYTES, Batch, Run
from logweir.ingest.submission import try_to_spool, why_no_room
from logweir.ops.runtime import Runtime

LINGER_SECONDS = 0.025
_RETRY_SECONDS = 0.05
_RECONNECT_SECONDS = 0.25
log = logging.getLogger(__name__)

Receipt = asyncio.Future[None]
"""Done when the frames are durable in the spool. Await it through `asyncio.shield`, since others share it."""


@dataclass
class _Gathering:
    receipt: Receipt
    closes_at: float
    runs: list[Run] = field(default_factory=list)
    weight: int = 0
    closed: asyncio.Event = field(default_factory=asyncio.Event)


class Lane:
    """Batches are written in order, so a receipt also covers all that came before it."""

    def __init__(self, runtime: Runtime, connector: str) -> None:
        self._runtime = runtime
        self._connector = connector
        # Text compresses about this well, and one batch should not outweigh a small spool.
        self._full_at = min(TARGET_BYTES, 16 * runtime.config.spool.max_connector_size)
        self._batches: deque[_Gathering] = deque()
        self._writer: asyncio.Task[None] | None = None
        self.blocked_by: str | None = None

    @property
    def backlog(self) -> int:
        """Full batches held in memory behind the one being written."""
        return max(len(self._batches) - 2, 0) + (len(self._batches) > 1 and self._batches[-1].weight >= self._full_at)

    async def room(self) -> None:
        while self.backlog:
            await asyncio.shield(self._batches[0].receipt)

    def add(self, runs: list[Run], *, urgent: bool) -> Receipt:
        for run in runs:
            if not self._batches or self._batches[-1].weight >= self._full_at:
                loop = asyncio.get_running_loop()
                self._batches.append(_Gathering(loop.create_future(), loop.time() + LINGER_SECONDS))
            last = self._batches[-1]
            last.runs.append(run)
            last.weight += run.weight()
            if urgent or last.weight >= self._full_at:
                last.closed.set()
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return self._batches[-1].receipt

    async def flush(self) -> None:
        if self._writer is not None:
            await asyncio.shield(self._writer)

    async def _write_all(self) -> None:
        while self._batches:
            gathering = self._batches[0]
            linger = asyncio.get_running_loop().call_at(gathering.closes_at, gathering.closed.set)
            await gathering.closed.wait()
            linger.cancel()
            gathering.weight = self._full_at  # nothing more may join it
            await self._write(Batch(self._connector, gathering.runs))
            self._batches.popleft()
            gathering.receipt.set_result(None)

    async def _write(self, batch: Batch) -> None:
        """Tries for as long as it takes: full means wait."""
        while True:
            try:
                self.blocked_by, pause = await asyncio.to_thread(self._offer, batch), _RETRY_SECONDS
                if self.blocked_by is None:
                    return
            except Exception as error:  # if this task ended, the lane would stand still and say nothing
                shown = error if isinstance(error, RedisError) else describe(error)
                cause, pause = f"Redis is not taking batches: {shown}", _RECONNECT_SECONDS
                if self.blocked_by != cause:
                    log.warning("%s", cause)
                self.blocked_by = cause
            await asyncio.sleep(pause)

    def _offer(self, batch: Batch) -> str | None:
        """Why it was not taken."""
        if "payload" not in vars(batch):  # in Python 3.11 the property has one lock for all lanes
            batch.payload = _encoded(batch)
        return None if try_to_spool(self._runtime, batch) else why_no_room(self._runtime, self._connector)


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
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._lanes: dict[str, Lane] = {}

    def lane(self, connector: str) -> Lane:
        if connector not in self._lanes:
            self._lanes[connector] = Lane(self._runtime, connector)
        return self._lanes[connector]

    async def flush(self) -> None:
        await asyncio.gather(*(lane.flush() for lane in self._lanes.values()))
