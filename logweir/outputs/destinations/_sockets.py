"""Sockets that carry messages which nothing acknowledges. They make what use they can of the kernel's word."""

import errno
import os
import select
import socket
import ssl
import time
from contextlib import suppress

from logweir.core.settings import Address

# A proxy with nothing behind it, or a TLS 1.3 server that dislikes our certificate, hangs up just after connecting.
_SETTLING_SECONDS = 0.1
_CLOSING_SECONDS = 1
_BURST = 20


class StreamLink:
    def __init__(self, address: Address, tls: ssl.SSLContext | None, timeout: float, *, counted: bool) -> None:
        self._address = address
        self._tls = tls
        self._timeout = timeout
        self._counted = counted
        self._socket: socket.socket | None = None

    def send(self, messages: list[bytes]) -> dict[int, str]:
        # The first write to a socket that the peer has closed would succeed, and be lost.
        if self._socket is None or self._is_stale(self._socket):
            self._socket = self._connect()
        if self._counted:
            data = b"".join(b"%d %s" % (len(message), message) for message in messages)
        else:
            data = b"\n".join([*messages, b""])
        self._socket.sendall(data)
        self._has_ended(self._socket, 0)  # raises if the peer has answered with a reset
        return {}

    def _connect(self) -> socket.socket:
        self.close()
        self._socket = socket.create_connection(self._address, self._timeout)
        if self._tls:
            self._socket = self._tls.wrap_socket(self._socket, server_hostname=self._address.host)
        if self._has_ended(self._socket, _SETTLING_SECONDS):
            raise ConnectionError("the receiver closed the connection")
        return self._socket

    def _is_stale(self, connection: socket.socket) -> bool:
        try:
            return self._has_ended(connection, 0)
        except OSError:
            return True

    def _has_ended(self, connection: socket.socket, seconds: float) -> bool:
        """Discards what the peer has sent, within reason."""
        deadline = time.monotonic() + seconds
        try:
            for _ in range(100):
                connection.settimeout(max(deadline - time.monotonic(), 0))
                if not connection.recv(1 << 16):
                    return True
        except (BlockingIOError, TimeoutError, ssl.SSLWantReadError):
            pass
        finally:
            connection.settimeout(self._timeout)
        return False

    def close(self) -> None:
        """Closing with bytes unread sends a reset, which would discard those that are not yet delivered."""
        if self._socket is not None:
            with self._socket as connection, suppress(OSError):
                self._socket = None
                if isinstance(connection, ssl.SSLSocket):
                    connection.settimeout(_CLOSING_SECONDS)
                    connection.unwrap()
                connection.shutdown(socket.SHUT_WR)
                self._has_ended(connection, _CLOSING_SECONDS)


class DatagramLink:
    def __init__(self, address: Address, rate: int) -> None:
        self._address = address
        self._rate = rate
        self._socket: socket.socket | None = None

    def send(self, messages: list[bytes]) -> dict[int, str]:
        if self._socket is None:
            family, kind, _, _, target = socket.getaddrinfo(*self._address, type=socket.SOCK_DGRAM)[0]
            self._socket = socket.socket(family, kind)
            self._socket.connect(target)  # so that the kernel reports a port that nothing listens on
        refused = {}
        for item, message in enumerate(messages):
            try:
                self._socket.send(message)
            except OSError as error:
                if error.errno != errno.EMSGSIZE:
                    raise
                refused[item] = f"{len(message):,} bytes do not fit in a UDP datagram"
            if (item + 1) % _BURST == 0:
                time.sleep(_BURST / self._rate)
        time.sleep(len(messages) % _BURST / self._rate)
        watcher = select.poll()
        watcher.register(self._socket, select.POLLERR)
        if watcher.poll(10) and (code := self._socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)):
            raise OSError(code, os.strerror(code))
        return refused

    def close(self) -> None:
        if self._socket is not None:
            self._socket.close()
