"""Stream sockets for sources: limits on connections and idleness, and a drain on stop."""

import asyncio
import errno
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from logweir.core.errors import LogweirError
from logweir.core.settings import Address
from logweir.inputs.reader.contract import NetworkSource, StreamSource
from logweir.inputs.reader.inlet import Inlet

READ_BYTES = 256 << 10
BACKLOG = 4096
# On stop, a connection is closed once it has been silent this long, or at the deadline if it keeps sending.
QUIET_SECONDS = 0.25
DRAIN_SECONDS = 10
HANDSHAKE_SECONDS = 20
SOCKET_KINDS = {"tcp": socket.SOCK_STREAM, "udp": socket.SOCK_DGRAM}
log = logging.getLogger(__name__)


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


class Connection(Peer):
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        super().__init__(writer.transport)
        self._reader = reader
        self._writer = writer

    async def read(self) -> bytes:
        """Empty at the end, however the connection ended."""
        self.fall_silent()
        try:
            return await self._reader.read(READ_BYTES)
        except OSError:
            # A reset hides what had already arrived.
            self._reader.set_exception(None)  # type: ignore[arg-type]
            self._reader.feed_eof()
            return await self._reader.read()
        finally:
            self.silent_since = None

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


Handler = Callable[[Connection], Awaitable[None]]


class Peers:
    """The open connections of one source."""

    # At the limit, a connection silent for this long gives way to a new one.
    EXPENDABLE_SECONDS = 60

    def __init__(self, inlet: Inlet, source: StreamSource) -> None:
        self._inlet = inlet
        self._source = source
        self._open: set[Peer] = set()

    def admit(self, peer: Peer) -> bool:
        if not self._make_room():
            self._inlet.error = f"refusing connections: {len(self._open)} are open, which is max_connections"
            peer.transport.abort()
            return False
        self._open.add(peer)
        self._inlet.connections, self._inlet.error = len(self._open), None
        return True

    def release(self, peer: Peer) -> None:
        self._open.discard(peer)
        self._inlet.connections = len(self._open)

    async def accept(self, server: asyncio.Server) -> None:
        """Until the source is stopping and has drained."""
        try:
            self._inlet.ready()
            await self.tend()
        finally:
            server.close()

    async def tend(self) -> None:
        idle = self._source.idle_timeout
        while await self._inlet.pause(min(idle / 4, 5) if idle else 3600):
            self._close_silent(idle or float("inf"))
        deadline = asyncio.get_running_loop().time() + DRAIN_SECONDS
        await asyncio.sleep(QUIET_SECONDS / 5)  # connections that the kernel has queued are accepted meanwhile
        while self._open:
            self._close_silent(QUIET_SECONDS if asyncio.get_running_loop().time() < deadline else 0)
            await asyncio.sleep(QUIET_SECONDS / 5)

    def _make_room(self) -> bool:
        if len(self._open) < self._source.max_connections:
            return True
        idlest = max(self._open, key=Peer.silence)
        if idlest.silence() < self.EXPENDABLE_SECONDS:
            return False
        idlest.transport.abort()
        idlest.silent_since = None  # it gives way only once
        return True

    def _close_silent(self, seconds: float) -> None:
        """What has been received is still handed to the handler."""
        for peer in self._open:
            if peer.silence() >= seconds:
                peer.transport.abort()


class Connections(Peers):
    """Runs a handler for each connection of one source."""

    def __init__(self, inlet: Inlet, source: StreamSource, handler: Handler) -> None:
        super().__init__(inlet, source)
        self._handler = handler
        self._complaint = ""

    async def serve(self, listener: socket.socket) -> None:
        """Accepts on a Unix socket."""
        await self.accept(
            await asyncio.start_unix_server(self.handle, sock=listener, backlog=BACKLOG, limit=READ_BYTES)
        )

    async def handle(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = Connection(reader, writer)
        if not self.admit(connection):
            return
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
    await connections.accept(await asyncio.start_server(connections.handle, limit=READ_BYTES, **listening(source)))


def listening(source: NetworkSource) -> dict[str, Any]:
    """The arguments that make an asyncio server listen as the source's table says."""
    tls = {"ssl": source.tls.context(), "ssl_handshake_timeout": HANDSHAKE_SECONDS} if source.tls else {}
    return {"sock": bind(source.listen), "backlog": BACKLOG, **tls}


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
