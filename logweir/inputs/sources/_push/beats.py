"""The receiving end of Beats: each event's line, in runs of those whose envelopes agree."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import msgspec

from logweir.core import clock
from logweir.frames.batch import Run
from logweir.frames.delivery import Delivery
from logweir.frames.repeats import RepeatWindow
from logweir.inputs.reader.connection import Connection
from logweir.inputs.reader.envelopes import Router, by_envelope, line_in, timed_runs
from logweir.inputs.reader.inlet import Inlet
from logweir.inputs.reader.numbering import key_of
from logweir.inputs.reader.repeats import Placing
from logweir.inputs.sources._push.lumberjack import WindowReader, ack
from logweir.inputs.sources._push.shipped import DECODING_ERRORS, decode_mended
from normalizers import Rejected
from normalizers.catalogue import AUTO
from normalizers.values import to_text

KEEP_ALIVE_SECONDS = 3
_ENVELOPE_BYTES = 64 << 10
_MOST_FILES = 1024
# With one of these, the Beat has described what happened, and `message` is only a summary of that.
_ACTIVITY_KEYS = frozenset(
    ["winlog", "auditd", "process", "file", "user", "source", "destination", "client", "server",
     "network", "dns", "http", "url", "registry", "json", "src_ip", "dst_ip", "action", "level"]
)  # fmt: skip
_ROUTING_KEYS: tuple[str, ...] = ("host", "log", "fields", "tags", "connector")
_ACTIVITY_IN_EVENT = ("action", "category", "code", "outcome")


class _Event(msgspec.Struct, gc=False):
    frame: bytes
    time: str | float | None
    offset: int | None


_Reading = tuple[dict[str, Any], _Event]
"""With the event, all else that the Beat said of its line; if it is its own frame, what it is routed by."""

_decode = msgspec.json.Decoder(dict[str, Any]).decode


class Receiver:
    def __init__(self, inlet: Inlet, window_limit: int) -> None:
        self._inlet = inlet
        self._window_limit = window_limit
        self._router = Router(lambda: inlet.catalogue)

    async def read(self, connection: Connection) -> None:
        # Escapes can double a line's length.
        windows = WindowReader(2 * self._inlet.origin.source.max_frame_size + _ENVELOPE_BYTES, self._window_limit)
        unpacker = _Unpacker(self._inlet, self._router, connection.peer_host)
        while data := await connection.read(windows.held):
            for events, acks in windows.feed(data):
                keeping_alive = asyncio.create_task(_keep_alive(connection))
                try:
                    await self._inlet.store(unpacker.unpack(events))
                finally:
                    keeping_alive.cancel()
                await connection.write(b"".join(acks))
                if acks and self._inlet.stopping.is_set():
                    return


async def _keep_alive(connection: Connection) -> None:
    with suppress(OSError):
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            await connection.write(ack(0))


class _Unpacker:
    """Serves one connection."""

    def __init__(self, inlet: Inlet, router: Router, peer: str) -> None:
        self._origin = inlet.origin
        self._router = router
        self._repeats = inlet.repeats
        self._peer = peer
        self._delivery = lru_cache(maxsize=_MOST_FILES)(self._start_delivery)
        self._same_moment = RepeatWindow()
        self._carry = inlet.repeats.carrier(peer)
        self._placed: list[Placing] = []
        self._unplaced: list[Run] = []

    def unpack(self, payloads: list[bytes]) -> dict[str, list[Run]]:
        routed: dict[str, list[Run]] = defaultdict(list)
        now = clock.now()

        def readings() -> Iterator[_Reading]:
            for payload in payloads:
                try:
                    yield self._read(payload)
                except Rejected as error:
                    run = self._delivery(None, None, True).refused(payload, error.reason, error.detail, received_at=now)
                    routed[self._origin.source.connector].append(run)

        for rest, events in by_envelope(readings()):
            connector, runs = self._runs(rest, events, now)
            routed[self._router.route(connector, runs)] += runs
        self._repeats.place(self._placed)
        self._carry(self._unplaced)
        self._placed, self._unplaced = [], []
        return routed

    def _runs(self, rest: dict[str, Any], events: list[_Event], now: int) -> tuple[str, list[Run]]:
        host, file = rest.get("host"), to_text(_inside(rest.get("log"), "file", "path"))
        host = to_text(host.get("name") or host.get("hostname") if type(host) is dict else host)
        envelope = (({"file": file} if file else {}) | rest) or None
        frames, times = [event.frame for event in events], [event.time for event in events]
        stream, positions, runs = key_of(host or self._peer, file), self._positions(events), []
        is_placed = all(event.time is not None or event.offset is not None for event in events)
        delivery = self._delivery(host, file, is_placed)
        for start, run in timed_runs(delivery, frames, times, received_at=now, host=host, envelope=envelope):
            end = start + len(run.frames)
            if is_placed:
                self._placed.append((run, stream, positions[start:end]))
            if None not in (offsets := [event.offset for event in events[start:end]]):
                run.offsets = list(map(str, offsets))
            runs.append(run)
        self._unplaced += [] if is_placed else runs
        return self._connector_of(rest), runs

    def _connector_of(self, record: dict[str, Any]) -> str:
        named = _inside(record, "fields", "connector") or record.get("connector")
        return named.strip().lower() if named and type(named) is str else self._origin.source.connector

    def _read(self, payload: bytes) -> _Reading:
        try:
            record = _decode(payload)
        except DECODING_ERRORS:
            record = decode_mended(payload)
        is_line = self._is_line(record)
        time, offset = record.get("@timestamp"), _inside(record, "log", "offset")
        time, offset = time if type(time) in (str, float, int) else None, offset if type(offset) is int else None
        if offset is not None:
            del record["log"]["offset"]
        if not is_line:
            return {key: record[key] for key in _ROUTING_KEYS if key in record}, _Event(payload, time, offset)
        if time is not None:
            del record["@timestamp"]
        return record, _Event(line_in(record.pop("message")), time, offset)

    def _is_line(self, record: dict[str, Any]) -> bool:
        """An event that is more than a line, as Auditbeat's and decoded JSON are, is its own frame."""
        if type(record.get("message")) is not str or "winlog" in record:
            return False
        if (connector := self._connector_of(record)) != AUTO:
            return not self._router.is_native(record, connector)
        described = type(event := record.get("event")) is dict and not event.keys().isdisjoint(_ACTIVITY_IN_EVENT)
        is_other_beat = _inside(record, "agent", "type") in ("auditbeat", "endpoint", "packetbeat")
        return not described and not is_other_beat and _ACTIVITY_KEYS.isdisjoint(record)

    def _positions(self, events: list[_Event]) -> list[int]:
        """The offset in the file. An input that has none has the Beat's stamp, which a resent event keeps."""
        offsets = [event.offset for event in events]
        if None not in offsets:
            return [offset % (1 << 64) for offset in offsets]  # type: ignore[operator]
        repeats = self._same_moment.number([b"%a%b" % (event.time, event.frame) for event in events])
        return [key_of(event.time, repeats.get(index)) for index, event in enumerate(events)]

    def _start_delivery(self, _host: str | None, _file: str | None, is_placed: bool) -> Delivery:
        return self._origin.from_peer(self._peer, numbered=not is_placed)


def _inside(holder: Any, key: str, inner_key: str) -> Any:
    inner = holder.get(key) if type(holder) is dict else None
    return inner.get(inner_key) if type(inner) is dict else None
