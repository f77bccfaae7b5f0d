"""The receiving end of Beats: each event's line, in runs of those whose envelopes agree."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

import msgspec

from logweir.core import clock
from logweir.frames.batch import Run
from logweir.frames.delivery import Delivery
from logweir.frames.repeats import RepeatWindow
from logweir.inputs.reader.envelopes import Router, line_in, timed_runs
from logweir.inputs.reader.inlet import Inlet
from logweir.inputs.reader.numbering import Numbering, key_of
from logweir.inputs.reader.streams import Connection
from logweir.inputs.sources._push.lumberjack import WindowReader, ack
from logweir.inputs.sources._push.shipped import DECODING_ERRORS, decode_mended, plain_value
from normalizers import Rejected
from normalizers.values import to_text

KEEP_ALIVE_SECONDS = 3
_ENVELOPE_BYTES = 64 << 10
_MOST_FILES = 1024
_ABSENT = msgspec.Raw()


class _File(msgspec.Struct, frozen=True, gc=False):
    path: str | None = None


class _Log(msgspec.Struct, frozen=True, gc=False):
    offset: int | None = None
    file: _File = _File()


class _Event(msgspec.Struct, gc=False):
    """Only what is needed is decoded; the rest of a Beat's metadata is passed over."""

    message: str | None = None
    time: str | float | None = msgspec.field(default=None, name="@timestamp")
    log: _Log = _Log()
    host: msgspec.Raw = _ABSENT
    fields: msgspec.Raw = _ABSENT
    tags: msgspec.Raw = _ABSENT
    connector: str | None = None
    winlog: msgspec.Raw = _ABSENT
    frame: Any = msgspec.field(default=None, name="@logweir.frame")
    """Not the sender's: `_read` sets it."""


_decode = msgspec.json.Decoder(_Event).decode
_envelope_of = attrgetter("log.file.path", "host", "fields", "tags", "connector")


class Receiver:
    def __init__(self, inlet: Inlet, window_limit: int) -> None:
        self._inlet = inlet
        self._window_limit = window_limit
        self._router = Router(lambda: inlet.catalogue)
        self._numbering = Numbering.of(inlet)

    async def read(self, connection: Connection) -> None:
        # Escapes can double a line's length.
        windows = WindowReader(2 * self._inlet.origin.source.max_frame_size + _ENVELOPE_BYTES, self._window_limit)
        unpacker = _Unpacker(self._inlet, self._router, self._numbering, connection.peer_host)
        while data := await connection.read():
            for events, acks in windows.feed(data):
                keeping_alive = asyncio.create_task(_keep_alive(connection))
                try:
                    await self._numbering.store(self._inlet, unpacker.unpack(events))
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

    def __init__(self, inlet: Inlet, router: Router, numbering: Numbering, peer: str) -> None:
        self._origin = inlet.origin
        self._router = router
        self._numbering = numbering
        self._peer = peer
        self._delivery = lru_cache(maxsize=_MOST_FILES)(self._start_delivery)
        self._same_moment = RepeatWindow()

    def unpack(self, payloads: list[bytes]) -> dict[str, list[Run]]:
        routed: dict[str, list[Run]] = defaultdict(list)
        now, events = clock.now(), []
        for payload in payloads:
            try:
                events.append(_read(payload))
            except Rejected as error:
                refused = self._delivery(None, None).refused(payload, error.reason, error.detail, received_at=now)
                routed[self._origin.source.connector].append(refused)
        for _, alike in groupby(events, _envelope_of):
            connector, runs = self._runs(list(alike), now)
            routed[self._router.route(connector, runs)] += runs
        return routed

    def _runs(self, events: list[_Event], now: int) -> tuple[str, list[Run]]:
        first = events[0]
        host, fields, file = plain_value(first.host), plain_value(first.fields), first.log.file.path
        host = to_text(host.get("name") or host.get("hostname") if type(host) is dict else host)
        named = (type(fields) is dict and fields.get("connector")) or first.connector
        connector = named.strip().lower() if named and type(named) is str else self._origin.source.connector
        said = {"file": file, "fields": fields, "tags": plain_value(first.tags)}
        envelope = {key: value for key, value in said.items() if value} or None

        frames, times = [event.frame for event in events], [event.time for event in events]
        stream, positions, runs = key_of(host or self._peer, file), self._positions(events), []
        delivery = self._delivery(host, file)
        for start, run in timed_runs(delivery, frames, times, received_at=now, host=host, envelope=envelope):
            self._numbering.number(run, stream, positions[start : start + len(run.frames)])
            runs.append(run)
        return connector, runs

    def _positions(self, events: list[_Event]) -> list[int]:
        """The offset in the file. An input that has none has the Beat's stamp, which a resent event keeps."""
        offsets = [event.log.offset for event in events]
        if None not in offsets:
            return [offset % (1 << 64) for offset in offsets]  # type: ignore[operator]
        repeats = self._same_moment.number([b"%a%b" % (event.time, event.frame) for event in events])
        return [key_of(event.time, repeats.get(index)) for index, event in enumerate(events)]

    def _start_delivery(self, _host: str | None, _file: str | None) -> Delivery:
        return self._origin.from_peer(self._peer, numbered=False)


def _read(payload: bytes) -> _Event:
    """An event that is more than a line, as Winlogbeat's and Packetbeat's are, is its own frame."""
    try:
        event = _decode(payload)
    except DECODING_ERRORS:
        event = _read_odd(decode_mended(payload))
    event.frame = payload if event.message is None or event.winlog else line_in(event.message)
    return event


def _read_odd(record: dict[str, Any]) -> _Event:
    """One odd value never costs the event."""
    sound = {}
    for key in record.keys() & _Event.__struct_encode_fields__:
        with suppress(msgspec.ValidationError):
            _decode(msgspec.json.encode({key: record[key]}))
            sound[key] = record[key]
    return _decode(msgspec.json.encode(sound))
