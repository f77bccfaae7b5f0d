"""Unwraps the JSON frames that Vector and similar shippers send, and routes them by the connector that they name."""

from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from logweir.core import clock
from logweir.frames.batch import Rejection, Run
from logweir.frames.delivery import Delivery
from logweir.frames.origin import Origin
from normalizers import Reason, Rejected
from normalizers.catalogue import AUTO, Catalogue
from normalizers.decoders import json_text
from normalizers.fingerprints import Fingerprint
from normalizers.values import to_text

CONNECTOR_KEYS = ("connector", "cybercli_connector")
_SHIPPER_KEYS = frozenset(
    [*CONNECTOR_KEYS, "event_type", "message", "timestamp", "host", "file", "offset", "port", "source_type", "date"]
)
# With one of these, a shipper has taken the line apart, and `message` is only one of its fields.
_PARSED_KEYS = ("src_ip", "dst_ip", "source_ip", "client", "user", "action")
_FLUENT_BIT_SIGNS = ("date", "kubernetes", "container_id", "_p", "logtag", "filepath")
_DOCKER_KEYS = frozenset(["line", "source", "tag", "attrs"])
_ENVELOPE_SIGNS = (b'"message"', b'"log"', b'connector"')
_MOST_STREAMS = 1024
Envelope = TypeVar("Envelope")
Content = TypeVar("Content")


def may_hold_envelope(data: bytes) -> bool:
    return b"{" in data and any(sign in data for sign in _ENVELOPE_SIGNS)


def line_in(text: str) -> bytes:
    """The frame that an envelope's text field holds."""
    return text.encode().removeprefix(BOM_UTF8).removesuffix(b"\n").removesuffix(b"\r")


def by_envelope(readings: Iterable[tuple[Envelope, Content]]) -> list[tuple[Envelope, list[Content]]]:
    """Gathers neighbours whose envelopes agree. Give it a generator: keeping every copy can double the cost."""
    return [(envelope, [content for _, content in alike]) for envelope, alike in groupby(readings, itemgetter(0))]


def timed_runs(
    delivery: Delivery, records: list[bytes], times: Sequence[Any], **said: Any
) -> Iterator[tuple[int, Run]]:
    """Runs of records whose envelopes differ only in their times, each with the index of its first record."""
    if min(records) < b"$":  # some may be blank or headers, which are not frames
        for index, record in enumerate(records):
            timed = said | {"time": to_text(times[index]) or said.get("time")}
            yield from ((index, run) for run in delivery.runs([record], **timed))
        return
    first = 0
    for whole in delivery.runs(records, **said):
        start, context, is_marked = 0, whole.context, whole.repeats or whole.refusals
        for is_timed, neighbours in groupby(times[first : first + len(whole.frames)], bool):
            end = start + len(its_times := list(neighbours))
            run = type(whole)(context, whole.frames[start:end], times=its_times if is_timed else None)
            if is_marked:
                run.repeats, run.refusals = _within(whole.repeats, start, end), _within(whole.refusals, start, end)
            yield first + start, run
            start = end
        first += start


def _within(marks: dict[int, Any], start: int, end: int) -> dict[int, Any]:
    return {index - start: marks[index] for index in range(start, end) if index in marks} if marks else {}


class Router:
    """Serves one source, and remembers what it has looked up. The catalogue changes when a config is applied."""

    def __init__(self, catalogue: Callable[[], Catalogue]) -> None:
        self.catalogue = catalogue
        self._knows = lru_cache(maxsize=1024)(Catalogue.knows)
        self._json_shapes = lru_cache(maxsize=1024)(_json_shapes)

    def knows(self, connector: str) -> bool:
        return self._knows(self.catalogue(), connector)

    def route(self, connector: str, runs: list[Run]) -> str:
        """The lane for runs that asked for this connector. If there is none by that name, they become dead letters."""
        if self.knows(connector):
            return connector
        refusal = Rejection(Reason.UNKNOWN_CONNECTOR, f"no connector is named {connector[:100]!r}")
        for run in runs:
            run.context = replace(run.context, connector=connector[:100], unwrapping_failed=True)
            run.refusals = dict.fromkeys(range(len(run.frames)), refusal) | run.refusals
        return AUTO

    def key_of_line(self, record: dict[str, Any], connector: str) -> str | None:
        """A record may have a `message` or `log` of its own; then its other keys are the product's."""
        key = "message" if "message" in record else "log" if "log" in record else "line"
        if type(record.get(key)) is not str or not record[key].strip():
            return None
        if key == "line":
            return key if "source" in record and _DOCKER_KEYS.issuperset(record) else None
        if _SHIPPER_KEYS.issuperset(record if key == "message" else record.keys() - {key}):
            return key
        if connector == AUTO:
            signs = _FLUENT_BIT_SIGNS if key == "log" else ("source_type", "@metadata")  # Vector and Beats
            return None if record.keys().isdisjoint(signs) else key
        # Vector's syslog source notes its own peer there.
        stamped = {"source_ip"} if record.get("source_type") == "syslog" else set()
        if not (record.keys() - stamped).isdisjoint(_PARSED_KEYS):
            return None
        return None if self.is_native(record, connector) else key

    def is_native(self, record: dict[str, Any], connector: str) -> bool:
        """Whether the record has the keys of one of the connector's own JSON formats."""
        lacks = record.keys().isdisjoint
        for shape in self._json_shapes(self.catalogue(), connector):
            for alternatives in shape.keys:
                if lacks(alternatives):
                    break
            else:
                return True
        return False


def _json_shapes(catalogue: Catalogue, connector: str) -> list[Fingerprint]:
    entry = catalogue.entries.get(connector)
    return [each for each in entry.fingerprints if each.kind == "json"] if entry else []


class _Wrapped(NamedTuple):
    """What an envelope says apart from its line, time and offset. Neighbours that agree share a run."""

    connector: str
    event_type: str | None
    rest: dict[str, Any]
    has_offset: bool


class _Whole(NamedTuple):
    """How a line that is its own frame travels. Neighbours that agree share a run."""

    connector: str
    parsed: bool = False
    event_type: str | None = None


class Unwrapper:
    """Serves one connection or request. Each host and file behind the shipper is a delivery of its own.

    With `json_only`, every line should come from a shipper. Without it, a line that is no envelope stays as it is.
    """

    def __init__(self, router: Router, origin: Origin, direct: Delivery, *, json_only: bool = True) -> None:
        self._router = router
        self._origin = origin
        self._direct = direct
        self._json_only = json_only
        self._streams: dict[tuple[str | None, str | None], Delivery] = {}

    def unwrap(self, lines: list[bytes], default: str | None = None, **said: Any) -> dict[str, list[Run]]:
        """`default` is the connector for lines that name none. `said` holds where an envelope says nothing else."""
        routed: dict[str, list[Run]] = defaultdict(list)
        default, said = default or self._origin.source.connector, {"received_at": clock.now(), **said}
        for way, alike in by_envelope(self._read(line, default, said) for line in lines if line.strip()):
            if isinstance(way, _Whole):
                runs = self._direct.runs(alike, parsed=way.parsed, event_type=way.event_type, **said)
            else:
                runs = self._open(way, alike, said) if isinstance(way, _Wrapped) else alike
            routed[self._router.route(way if isinstance(way, str) else way.connector, runs)] += runs
        return routed

    def _read(self, line: bytes, default: str, said: dict[str, Any]) -> tuple[_Whole | _Wrapped | str, Any]:
        """How it travels, and what: the line, the envelope's varying parts, or a finished run for a connector."""
        if not self._json_only and not may_hold_envelope(line):
            return _Whole(default), line
        try:
            record = json_text.decode(line.decode(errors="replace")) if len(line) <= self._direct.limit else None
        except Rejected as error:
            return default, self._direct.refused(line, error.reason, error.detail, **said)
        if record is None:
            if not self._json_only:
                return _Whole(default), line
            why = "not a JSON object"
            return default, self._direct.refused(line, Reason.PARSE_FAILED, why, unwrapping_failed=True, **said)

        name = record.get("connector") or record.get("cybercli_connector")
        # Outside a shipper's stream, a `connector` that is not text is the product's own key.
        named = name if type(name) is str and name else (to_text(name) or "") if name and self._json_only else None
        connector = default if named is None else named.strip().lower()
        # Suricata's records and raw events have an event_type of their own, which their connectors map the same way.
        event_type = to_text(record["event_type"]) if named and "event_type" in record else None
        if key := self._router.key_of_line(record, connector):
            time = record.pop("timestamp", None) or record.pop("@timestamp", None) or record.pop("date", None)
            offset = record.pop("offset", None) if record.get("file") else None
            varying = line_in(record.pop(key)), to_text(time), None if offset is None else to_text(offset)
            return _Wrapped(connector, event_type, record, varying[2] is not None), varying
        if named is None and not self._json_only:
            return _Whole(default), line
        if self._is_stamped(record, connector):
            return connector, self._unstamped(line, record, said | {"event_type": event_type})
        return _Whole(connector, True, event_type), line

    def _open(self, way: _Wrapped, items: list[tuple[bytes, str | None, str]], said: dict[str, Any]) -> list[Run]:
        rest, (frames, times, offsets) = way.rest, map(list, zip(*items, strict=True))
        host = rest.get("hostname") or rest.get("host")
        host, file = to_text(host.get("name") if type(host) is dict else host), to_text(rest.get("file"))
        envelope = {key: value for key, value in rest.items() if key not in (*CONNECTOR_KEYS, "event_type")}
        said = said | {
            "host": host,
            "event_type": way.event_type,
            "envelope": (said.get("envelope") or {}) | envelope or None,
        }
        said |= {"process": to_text(rest.get("appname"))} | ({"place": f"{host}:{file}"} if way.has_offset else {})
        runs = []
        for start, run in timed_runs(self._stream(host, file), frames, times, **said):
            run.offsets = offsets[start : start + len(run.frames)] if way.has_offset else None
            runs.append(run)
        return runs

    def _is_stamped(self, record: dict[str, Any], connector: str) -> bool:
        entry = self._router.catalogue().entries.get(connector)
        foreign_time = entry is not None and "timestamp" in record and not entry.reads_timestamp
        return foreign_time and self._router.is_native(record, connector)

    def _unstamped(self, line: bytes, record: dict[str, Any], said: dict[str, Any]) -> Run:
        """The line is the frame. A stamp that the shipper added is left out of its identity."""
        said["time"] = to_text(record.pop("timestamp"))
        unstamped = msgspec.json.encode(record, order="sorted")
        return self._direct.run([line], [unstamped], fingerprint=sha256(unstamped).hexdigest(), **said)

    def _stream(self, host: str | None, file: str | None) -> Delivery:
        """The one silent longest is forgotten first."""
        stream = self._streams.pop((host, file), None)
        if stream is None:
            direct = self._direct.context
            # With no host to tell two machines' files apart, the peer's address has to.
            remote = direct.remote and not (file and host)
            sender = direct.sender if remote else file or direct.sender
            stream = self._origin.delivery(sender, remote=remote, stamps=self._direct.stamps)
        self._streams[host, file] = stream
        if len(self._streams) > _MOST_STREAMS:
            del self._streams[next(iter(self._streams))]
        return stream
