"""One sender's connection, and the memory that a source's connections share."""

import asyncio
from contextlib import suppress
from typing import Any

SMALL_READ, _LARGE_READ = 16 << 10, 256 << 10
# A stream stops taking from its socket once it holds twice this.
STREAM_LIMIT = 2 << 10
SHARED_BYTES = 32 << 20
# Connections that may go on with a long frame while the shared memory is spent.
_MOST_FINISHING = 16
_WAIT_SECONDS = 0.25
_OPENING_SECONDS = 0.1


class ProtocolError(Exception):
    """The stream cannot be understood any further. The message quotes none of it."""


class Peer:
    def __init__(self, transport: asyncio.WriteTransport) -> None:
        self.transport = transport
        address = transport.get_extra_info("peername")
        self.peer_host: str = address[0] if isinstance(address, tuple) else "127.0.0.1"
        self.silent_since: float | None = None
        """When the current wait for the sender began; None while it is the pipeline that is being waited for."""

    def fall_silent(self) -> None:
        self.silent_since = asyncio.get_running_loop().time()

    def silence(self) -> float:
        return 0 if self.silent_since is None else asyncio.get_running_loop().time() - self.silent_since


class SharedMemory:
    """Large reads and unfinished frames. Once it is spent, reads are small and long frames take turns."""

    def __init__(self, stopping: asyncio.Event) -> None:
        self._stopping = stopping
        self._held: dict[Peer, int] = {}
        self._in_all = 0
        self.finishing: set[Peer] = set()
        self.waiting = 0

    async def allow(self, peer: Peer, unfinished: int, wanted: int) -> int:
        """How much it may read next."""
        self._hold(peer, unfinished)
        if unfinished <= SMALL_READ:
            self.finishing.discard(peer)
        elif peer not in self.finishing:
            await self._wait_for_turn(peer)
        size = wanted if self._in_all < SHARED_BYTES or peer in self.finishing else SMALL_READ
        self._hold(peer, unfinished + size - SMALL_READ)
        return size

    def release(self, peer: Peer) -> None:
        self._in_all -= self._held.pop(peer, 0)
        self.finishing.discard(peer)

    def _hold(self, peer: Peer, size: int) -> None:
        self._in_all += size - self._held.get(peer, 0)
        self._held[peer] = size

    async def _wait_for_turn(self, peer: Peer) -> None:
        self.waiting += 1
        try:
            while self._in_all >= SHARED_BYTES and not self._stopping.is_set():
                if len(self.finishing) < _MOST_FINISHING:
                    return self.finishing.add(peer)
                await asyncio.sleep(_WAIT_SECONDS)
        finally:
            self.waiting -= 1


class Connection(Peer):
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, memory: SharedMemory) -> None:
        super().__init__(writer.transport)
        self._reader = reader
        self._writer = writer
        self._memory = memory
        self._wanted = SMALL_READ

    async def read(self, unfinished: int = 0) -> bytes:
        """Empty at the end, however the connection ended. `unfinished` is how many bytes the caller still holds."""
        limit_reads(self.transport, await self._memory.allow(self, unfinished, self._wanted))
        self.fall_silent()
        try:
            data = await self._reader.read(_LARGE_READ)
        except OSError:
            # A reset hides what had already arrived.
            self._reader.set_exception(None)  # type: ignore[arg-type]
            self._reader.feed_eof()
            data = await self._reader.read()
        finally:
            self.silent_since = None
        self._wanted = _LARGE_READ if len(data) >= SMALL_READ else SMALL_READ
        return data

    async def read_within(self, seconds: float) -> bytes:
        """Also empty if nothing comes."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self.read()
        return b""

    async def read_opening(self) -> bytes:
        """The first read. It waits a moment for a second, different line, which is what shows a resend."""
        data, loop = await self.read(), asyncio.get_running_loop()
        until = loop.time() + _OPENING_SECONDS
        while 0 < len(data) < SMALL_READ and len(set(data.split(b"\n")[:-1])) < 2:
            if not (more := await self.read_within(until - loop.time())):
                break
            data += more
        return data

    async def gather(self, seconds: float) -> None:
        """Lets the kernel collect what comes next."""
        transport: Any = self.transport
        transport.pause_reading()
        await asyncio.sleep(seconds)
        transport.resume_reading()

    async def write(self, data: bytes) -> None:
        """A sender that does not read its replies is not read from either, and counts as silent."""
        if self.transport.is_closing():
            raise ConnectionResetError
        self._writer.write(data)
        self.fall_silent()
        try:
            await self._writer.drain()
        finally:
            self.silent_since = None


def limit_reads(transport: Any, size: int) -> None:
    """TLS has a buffer of its own, and takes no notice."""
    transport.max_size = size
