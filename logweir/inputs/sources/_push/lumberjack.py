"""Lumberjack v2 frames. A window is read a piece at a time, so a large one takes no more memory than a small one."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from logweir.inputs.reader.connection import ProtocolError
from logweir.inputs.sources._push.overlong import Overlong

_SHORT = struct.Struct(">2sI")
_EVENT = struct.Struct(">2sII")
_SHORT_SIZE, _EVENT_SIZE = _SHORT.size, _EVENT.size
_INFLATE_BYTES = 1 << 20


def ack(sequence: int) -> bytes:
    """Nought asks the sender to go on waiting."""
    return _SHORT.pack(b"2A", sequence)


class Piece(NamedTuple):
    events: list[bytes]
    acks: list[bytes]
    """For the windows that these events complete."""


class _Layer:
    """The connection's own bytes, or those inside a compressed frame."""

    def __init__(self) -> None:
        self.pending = b""
        self.overlong: tuple[int, Overlong] | None = None


class WindowReader:
    def __init__(self, event_limit: int, window_limit: int) -> None:
        self._event_limit = event_limit
        self._window_limit = window_limit
        self._outer, self._inner = _Layer(), _Layer()
        self._inflater = zlib.decompressobj()
        self._compressed_left = 0
        self._events_left = 0
        self._window_bytes = 0
        self._piece = Piece([], [])

    @property
    def held(self) -> int:
        return sum(each.overlong[1].held if each.overlong else len(each.pending) for each in (self._outer, self._inner))

    def feed(self, data: bytes) -> Iterator[Piece]:
        while data:
            if self._compressed_left:
                compressed, data = data[: self._compressed_left], data[self._compressed_left :]
                self._compressed_left -= len(compressed)
                yield from self._inflate(compressed)
            else:
                data = self._read(self._outer, data)
        if self._piece.events:
            yield self._take()

    def _take(self) -> Piece:
        piece, self._piece = self._piece, Piece([], [])
        return piece

    def _inflate(self, compressed: bytes) -> Iterator[Piece]:
        try:
            while data := self._inflater.decompress(compressed, _INFLATE_BYTES):
                compressed = self._inflater.unconsumed_tail
                self._read(self._inner, data)
                if self._piece.events:
                    yield self._take()
                if self._inflater.eof:
                    break
        except zlib.error:
            raise ProtocolError("a compressed frame is damaged") from None
        if self._inflater.unused_data or (not self._compressed_left and (self._inner.pending or self._inner.overlong)):
            raise ProtocolError("a compressed frame has the wrong length")

    def _read(self, layer: _Layer, data: bytes) -> bytes:
        """Reads up to a compressed frame's payload, and returns the bytes from there on."""
        if layer.overlong:
            sequence, payload = layer.overlong
            data = payload.take(data)
            if payload.missing:
                return b""
            layer.overlong = None
            self._add(sequence, payload.record())
        data, start, layer.pending = layer.pending + data, 0, b""
        length = len(data)
        while length - start >= _SHORT_SIZE:
            if data[start : start + 2] == b"2J":
                if (body := start + _EVENT_SIZE) > length:
                    break
                _, sequence, size = _EVENT.unpack_from(data, start)
                if (end := body + size) > length and size <= self._event_limit:
                    break
                self._count(size)
                if end > length:
                    layer.overlong = (sequence, Overlong(size, self._event_limit))
                    return layer.overlong[1].take(data[body:])
                start = end
                self._add(sequence, data[body:end])
                continue
            kind, number = _SHORT.unpack_from(data, start)
            start += _SHORT_SIZE
            if layer is self._inner or kind not in (b"2W", b"2C"):
                raise ProtocolError("it is not Lumberjack v2; check that both ends agree on TLS")
            if kind == b"2C":
                self._inflater, self._compressed_left = zlib.decompressobj(), number
                return data[start:]
            self._events_left, self._window_bytes = number, 0
        layer.pending = data[start:]
        return b""

    def _count(self, size: int) -> None:
        self._window_bytes += _EVENT_SIZE + size
        if self._window_bytes > self._window_limit:
            raise ProtocolError("a window is over max_window_size; raise it, or lower the sender's bulk_max_size")
        if not self._events_left:
            raise ProtocolError("an event came outside a window")

    def _add(self, sequence: int, event: bytes) -> None:
        self._piece.events.append(event)
        self._events_left -= 1
        if not self._events_left:
            # Some senders begin each window at 1 and some count on, so the number is echoed.
            self._piece.acks.append(ack(sequence))
