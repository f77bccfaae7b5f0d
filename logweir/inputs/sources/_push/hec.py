"""The endpoints of Splunk's HTTP Event Collector."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from itertools import count, groupby
from operator import attrgetter
from typing import Annotated, Any

import msgspec
from aiohttp import web

from logweir.core import clock
from logweir.frames.batch import Run
from logweir.frames.documents import JsonFramer
from logweir.frames.framing import TextFramer
from logweir.inputs.reader.contract import WebSource
from logweir.inputs.reader.envelopes import Router, line_in, may_hold_envelope, timed_runs
from logweir.inputs.reader.inlet import Inlet, Routed
from logweir.inputs.sources._push.refusals import Refusal
from logweir.inputs.sources._push.shipped import DECODING_ERRORS, decode_mended, plain_value
from logweir.inputs.sources._push.web import MOST_RECORDS, Requests, check_count, records_in
from normalizers import Reason, Rejected
from normalizers.values import to_text

_PATH = re.compile(r"/services/collector(?:/(event|raw|health|ack))?(?:/1\.0)?/?").fullmatch
_METADATA = ("host", "source", "sourcetype", "index")
# Splunk's own code for each status; the rest are its "invalid data format".
_CODES = {401: 2, 403: 4, 404: 404, 405: 404, 503: 9}
_ABSENT = msgspec.Raw()


class _Envelope(msgspec.Struct, gc=False, forbid_unknown_fields=True):
    time: float | str | None = None
    host: str | None = None
    source: str | None = None
    sourcetype: str | None = None
    index: str | None = None
    fields: msgspec.Raw = _ABSENT
    rest: Any = msgspec.field(default=None, name="@logweir.rest")
    """Keys that HEC does not define, and what a shipper put around its line."""


class _Text(_Envelope, gc=False, kw_only=True):
    event: str


class _Event(_Envelope, gc=False, kw_only=True):
    event: msgspec.Raw


class _AckQuery(msgspec.Struct):
    acks: Annotated[list[int], msgspec.Meta(max_length=MOST_RECORDS)]


_texts, _events, _text = msgspec.json.Decoder(_Text), msgspec.json.Decoder(_Event), msgspec.json.Decoder(str)
_envelope_of = attrgetter(*_METADATA, "fields", "rest")


class Collector:
    def __init__(self, inlet: Inlet, source: WebSource, sourcetypes: Mapping[str, str]) -> None:
        self._inlet = inlet
        self._sourcetypes = sourcetypes
        self._requests = Requests(inlet, source)
        self._router = Router(lambda: inlet.catalogue)
        self._ack_ids = count(clock.now())  # so that none is given twice, even over a restart

    async def answer(self, request: web.BaseRequest) -> web.Response:
        try:
            return await self._answer(request)
        except Refusal as refusal:
            said = {"text": refusal.reason, "code": _CODES.get(refusal.status, 6)}
            return web.json_response(said, status=refusal.status, headers=refusal.headers)

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        if (path := _PATH(request.path)) is None:
            raise Refusal(404, "the endpoints are under /services/collector")
        if path[1] == "health":
            self._requests.check_room()
            return web.json_response({"text": "HEC is healthy", "code": 17})
        if request.method == "OPTIONS":  # Docker's logging driver checks the address so
            return web.Response(headers={"Allow": "POST, OPTIONS"})
        if request.method != "POST":
            raise Refusal(405, "send events by POST")
        self._requests.check_credentials(request)
        if path[1] == "ack":
            return _confirm(await self._requests.read(request))
        unpack = partial(self._unpack_raw if path[1] == "raw" else self._unpack_events, request.query)
        if not await self._requests.take(request, unpack) and not request.content.total_bytes:
            return web.json_response({"text": "No data", "code": 5}, status=400)
        on_channel = "X-Splunk-Request-Channel" in request.headers or "channel" in request.query
        return web.json_response(
            {"text": "Success", "code": 0} | ({"ackId": next(self._ack_ids)} if on_channel else {})
        )

    def _unpack_raw(self, query: Mapping[str, str], body: bytes, peer: str) -> Routed:
        delivery = self._inlet.origin.from_peer(peer)
        connector, said = self._read_envelope(_Envelope(), query)
        runs = delivery.runs(records_in(body, TextFramer(delivery)), time=_query(query, "time"), **said)
        return {connector: runs}

    def _unpack_events(self, query: Mapping[str, str], body: bytes, peer: str) -> Routed:
        routed: dict[str, list[Run]] = defaultdict(list)
        delivery_of, now = cache(lambda _host, _source: self._inlet.origin.from_peer(peer)), clock.now()
        events, frames, refused = _read_body(body)
        for record, error in refused:
            run = delivery_of(None, None).refused(record, error.reason, error.detail, received_at=now)
            routed[self._inlet.connector].append(run)
        if events and type(events[0]) is _Event and (may_hold_envelope(body) or b'"line"' in body):
            frames = list(self._unwrap(events, frames, query))
        end = 0
        for _, neighbours in groupby(events, _envelope_of):
            alike = list(neighbours)
            start, end = end, end + len(alike)
            connector, said = self._read_envelope(alike[0], query)
            delivery, times = delivery_of(alike[0].host, alike[0].source), [event.time for event in alike]
            runs = [run for _, run in timed_runs(delivery, frames[start:end], times, received_at=now, **said)]
            routed[self._router.route(connector, runs)] += runs
        return routed

    def _unwrap(self, events: list[_Event], frames: list[bytes], query: Mapping[str, str]) -> Iterator[bytes]:
        """Fluent Bit, Vector and Docker put an object around each line."""
        routed_by = None
        for event, frame in zip(events, frames, strict=True):
            record = plain_value(event.event) if bytes(event.event)[:1] == b"{" else None
            if record and routed_by != (event.sourcetype, event.fields):
                routed_by, connector = (event.sourcetype, event.fields), self._read_envelope(event, query)[0]
            if record and (key := self._router.key_of_line(record, connector)):
                line = line_in(record.pop(key))
                event.host = event.host or to_text(record.get("hostname") or record.get("host"))
                event.rest = _as_dict(event.rest) | {"event": record} if record else event.rest
                yield line
            else:
                yield frame

    def _read_envelope(self, envelope: _Envelope, query: Mapping[str, str]) -> tuple[str, dict[str, Any]]:
        """The connector, and the `Context` fields. The query holds for what an event does not say."""
        said = {key: value for key in _METADATA if (value := getattr(envelope, key) or _query(query, key))}
        host, fields = said.pop("host", None), plain_value(envelope.fields)
        connector = self._sourcetypes.get(said.get("sourcetype", ""), self._inlet.connector)
        if fields:
            said["fields"] = fields
            if type(fields) is dict and type(named := fields.get("connector")) is str and named:
                connector = named.strip().lower()
        return connector, {"host": host, "envelope": _as_dict(envelope.rest) | said or None}


def _as_dict(rest: Any) -> dict[str, Any]:
    return rest if type(rest) is dict else {} if rest is None else {"rest": rest}


def _query(query: Mapping[str, str], key: str) -> str | None:
    return query.get(key, "").encode(errors="replace").decode() or None


def _confirm(body: bytes) -> web.Response:
    """An id is given out only once its events are durable, so every one is confirmed."""
    try:
        return web.json_response({"acks": dict.fromkeys(msgspec.json.decode(body, type=_AckQuery).acks, True)})
    except DECODING_ERRORS:
        raise Refusal(400, 'the body must be {"acks": [ID, ...]}') from None


def _read_body(body: bytes) -> tuple[list[Any], list[bytes], list[tuple[bytes, Rejected]]]:
    """The events, their frames, and the records that are not events. A sound body is decoded in one call."""
    check_count(body.count(b'"event"') if len(body) > 1 << 20 else 0)
    events: list[Any]
    try:
        try:
            events = _texts.decode_lines(body)
            frames = [line_in(event.event) for event in events]
        except msgspec.ValidationError:
            events = _events.decode_lines(body)
            frames = list(map(_frame_of, events))
        if all(frames):
            return events, frames, []
    except DECODING_ERRORS:
        pass
    events, frames, refused = [], [], []
    for record in records_in(body, JsonFramer(len(body))):
        try:
            if record.strip():
                event, frame = _read_record(record)
                events.append(event)
                frames.append(frame)
        except Rejected as error:
            refused.append((record, error))
    return events, frames, refused


def _read_record(record: bytes) -> tuple[_Event, bytes]:
    try:
        event = _events.decode(record)
        frame = _frame_of(event)
    except DECODING_ERRORS:
        mended = {"event": None} | decode_mended(record)
        mended |= {key: to_text(mended.get(key)) for key in (*_METADATA, "time")}
        rest = {key: mended.pop(key) for key in list(mended) if key not in _Event.__struct_fields__ or key == "rest"}
        if rest:  # the event keeps its exact bytes
            with suppress(*DECODING_ERRORS, KeyError):
                raw = msgspec.json.decode(record, type=dict[str, msgspec.Raw])["event"]
                msgspec.json.decode(raw)  # raises if it had to be mended
                mended["event"] = raw
        event = _events.decode(msgspec.json.encode(mended))
        event.rest = rest or None
        frame = _frame_of(event)
    if not frame:
        raise Rejected(Reason.VALIDATION_FAILED, "the record's `event` is missing or blank")
    return event, frame


def _frame_of(event: _Event) -> bytes:
    raw = bytes(event.event)
    return line_in(_text.decode(raw)) if raw.startswith(b'"') else b"" if raw == b"null" else raw
