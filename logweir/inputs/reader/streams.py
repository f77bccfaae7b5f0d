"""Stream sockets for sources: limits on connections and idleness, and a drain on stop."""

import asyncio
import errno
import logging
import select
import socket
import ssl
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from logweir.core.errors import LogweirError
from logweir.core.settings import Address
from logweir.inputs.reader.connection import (
    SMALL_READ,
    STREAM_LIMIT,
    Connection,
    Peer,
    ProtocolError,
    SharedMemory,
    limit_reads,
)
from logweir.inputs.reader.contract import NetworkSource, StreamSource
from logweir.inputs.reader.inlet import Inlet

# The kernel lowers it to net.core.somaxconn.
BACKLOG = 65_535
# On stop, a connection is closed once it has been silent this long, or at the deadline if it keeps sending.
QUIET_SECONDS = 0.25
DRAIN_SECONDS = 10
HANDSHAKE_SECONDS = 20
SOCKET_KINDS = {"tcp": socket.SOCK_STREAM, "udp": socket.SOCK_DGRAM}
_ACCEPTS_A_TURN = 256
_FULL_SECONDS = 0.05
log = logging.getLogger(__name__)

Handler = Callable[[Connection], Awaitable[None]]
Protocols = Callable[[], asyncio.BaseProtocol]


class Peers:
    """The open connections of one source. Past the limit, new ones wait in the kernel's queue."""

    # While others wait, a connection silent for this long gives way.
    EXPENDABLE_SECONDS = 60

    def __init__(self, inlet: Inlet, source: StreamSource) -> None:
        self._inlet = inlet
        self._source = source
        self._open: set[Peer] = set()
        self._arriving: set[asyncio.Task[None]] = set()
        self._memory = SharedMemory(inlet.stopping)
        self._resuming: asyncio.TimerHandle | None = None

    def admit(self, peer: Peer) -> None:
        self._open.add(peer)
        self._inlet.connections = len(self._open)

    def release(self, peer: Peer) -> None:
        self._open.discard(peer)
        self._memory.release(peer)
        self._inlet.connections = len(self._open)

    async def listen(self, source: NetworkSource, protocols: Protocols) -> None:
        tls = source.tls.context() if source.tls else None
        await self.accept(bind(source.listen), protocols, tls)

    async def accept(self, listener: socket.socket, protocols: Protocols, tls: ssl.SSLContext | None = None) -> None:
        """Until the source is stopping and has drained."""
        loop, queue = asyncio.get_running_loop(), select.poll()
        options: Any = {"ssl": tls, "ssl_handshake_timeout": HANDSHAKE_SECONDS} if tls else {}

        async def start(accepted: socket.socket) -> None:
            with suppress(OSError):  # a failed handshake
                await loop.connect_accepted_socket(protocols, accepted, **options)

        def take() -> None:
            self._inlet.crowded = self._take_waiting(listener, start)
            if self._inlet.crowded:
                loop.remove_reader(listener)
                self._resuming = loop.call_later(_FULL_SECONDS, loop.add_reader, listener, take)

        with listener:
            listener.setblocking(False)
            listener.listen(BACKLOG)
            queue.register(listener, select.POLLIN)
            loop.add_reader(listener, take)
            try:
                self._inlet.ready()
                await self.tend(lambda: bool(self._arriving or queue.poll(0)))
            finally:
                loop.remove_reader(listener)
                if self._resuming:
                    self._resuming.cancel()

    async def tend(self, are_more_coming: Callable[[], bool] = bool) -> None:
        idle, loop = self._source.idle_timeout, asyncio.get_running_loop()
        while await self._inlet.pause(min(idle / 4, 5) if idle else 5):
            _close_silent(self._open if idle else (), idle)
            _close_silent(self._memory.finishing if self._memory.waiting else (), self.EXPENDABLE_SECONDS)
        deadline = loop.time() + DRAIN_SECONDS
        while self._open or (are_more_coming() and loop.time() < deadline):
            _close_silent(self._open, QUIET_SECONDS)
            if loop.time() >= deadline:
                self._cut_off()
            await asyncio.sleep(QUIET_SECONDS / 5)

    def _cut_off(self) -> None:
        cause = "source %s stopped while %s was still sending; its last lines are lost unless it sends them again"
        for host in sorted({peer.peer_host for peer in self._open if not peer.transport.is_closing()}):
            log.warning(cause, self._inlet.name, host)
        _close_silent(self._open, 0)

    def _take_waiting(self, listener: socket.socket, start: Callable[[socket.socket], Any]) -> str | None:
        """Returns why a sender has to go on waiting, if one has."""
        room = self._source.max_connections - len(self._open) - len(self._arriving)
        if room <= 0:
            if self._open:
                _close_silent([max(self._open, key=Peer.silence)], self.EXPENDABLE_SECONDS)
            return f"new connections wait: {self._source.max_connections} are open, which is max_connections"
        for _ in range(min(room, _ACCEPTS_A_TURN)):
            try:
                task = asyncio.create_task(start(listener.accept()[0]))
            except (BlockingIOError, ConnectionAbortedError):
                break
            except OSError as error:
                return f"new connections wait: {error.strerror}"
            self._arriving.add(task)
            task.add_done_callback(self._arriving.discard)
        return None


def _close_silent(peers: Iterable[Peer], seconds: float) -> None:
    """What has been received is still handed to the handler."""
    for peer in peers:
        if peer.silence() >= seconds:
            peer.transport.abort()


class _Stream(asyncio.StreamReaderProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limit_reads(transport, SMALL_READ)
        super().connection_made(transport)


class Connections(Peers):
    """Runs a handler for each connection of one source."""

    def __init__(self, inlet: Inlet, source: StreamSource, handler: Handler) -> None:
        super().__init__(inlet, source)
        self._handler = handler
        self._complaint = ""

    def protocol(self) -> asyncio.BaseProtocol:
        return _Stream(asyncio.StreamReader(STREAM_LIMIT), self.handle)

    async def serve(self, listener: socket.socket) -> None:
        """Accepts on a Unix socket."""
        await self.accept(listener, self.protocol)

    async def handle(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.admit(connection := Connection(reader, writer, self._memory))
        try:
            with suppress(OSError):
                await self._handler(connection)
        except Exception as error:
            cause = error if isinstance(error, ProtocolError) else type(error).__name__
            self._complain(f"dropped a connection from {connection.peer_host}: {cause}")
        finally:
            self.release(connection)
            writer.close()

    def _complain(self, problem: str) -> None:
        """A sender that is refused comes back at once, so the same complaint is logged once."""
        if problem != self._complaint:
            log.error("source %s %s", self._inlet.name, problem)
        self._complaint = problem


async def serve_tcp(inlet: Inlet, source: NetworkSource, handler: Handler) -> None:
    connections = Connections(inlet, source, handler)
    await connections.listen(source, connections.protocol)


def bind(address: Address, kind: socket.SocketKind = socket.SOCK_STREAM) -> socket.socket:
    """`[::]` takes IPv4 as well."""
    listener = None
    try:
        family, _, _, _, where = min(socket.getaddrinfo(*address, type=kind, flags=socket.AI_PASSIVE))
        listener = socket.socket(family, kind)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        if kind == socket.SOCK_STREAM:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        listener.bind(where)
    except OSError as error:
        if listener is not None:
            listener.close()
        remedy = "use a port above 1023" if error.errno == errno.EACCES else "change `listen`, or free that address"
        raise LogweirError(f"cannot listen on {address}: {error.strerror}; {remedy}") from None
    listener.setblocking(False)
    return listener
