"""A sender for each push source. The wire bytes are made ahead of time, so that sending costs next to nothing.

sender, target = SENDERS["hec"], Target(folder, port)
config = f"[sources.bench]\\n{sender.table(target)}"
packets = sender.prepare(lines)
sender.send(target, packets)

Lines should all differ: identical ones in two HTTP requests are duplicates.
"""

import json
import socket
import ssl
import struct
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

TOKEN = "benchmark"
LINES_A_PACKET = 2000
HTTP_CONNECTIONS = 4
PACKETS_IN_FLIGHT = 2
_FIRST_SECOND = 1_781_000_000


class Target(NamedTuple):
    folder: Path
    """For certificates and the Unix socket."""
    port: int


class Packet(NamedTuple):
    lines: Sequence[bytes]
    wire: bytes


OnAck = Callable[[Packet], object]
Encode = Callable[[Sequence[bytes], int], bytes]
"""From some lines, and how many came before them."""


@dataclass(frozen=True)
class Sender:
    table: Callable[[Target], str]
    """The keys of the source's table, as TOML. Add `connector` after them."""
    encode: Encode
    transmit: Callable[[Target, Sequence[Packet], OnAck], None]

    def prepare(self, lines: Sequence[bytes], size: int = LINES_A_PACKET) -> list[Packet]:
        pieces = ((lines[start : start + size], start) for start in range(0, len(lines), size))
        return [Packet(piece, self.encode(piece, start)) for piece, start in pieces]

    def send(self, target: Target, packets: Sequence[Packet], on_ack: OnAck = lambda _: None) -> None:
        """Returns when all is acknowledged or, where the protocol has no such thing, written."""
        self.transmit(target, packets, on_ack)


def _listener(kind: str, more: str = "") -> Callable[[Target], str]:
    return lambda target: f'type = "{kind}"\nlisten = "127.0.0.1:{target.port}"\n{more}'


def _tls_table(target: Target) -> str:
    import trustme

    authority, certificate = trustme.CA(), target.folder / "server.pem"
    authority.cert_pem.write_to_path(str(target.folder / "ca.pem"))
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(str(certificate))
    return _listener("syslog", f"tls = {{cert_file = {json.dumps(str(certificate))}}}\n")(target)


def _substrate_table(target: Target) -> str:
    return f'type = "substrate"\npath = {json.dumps(str(target.folder / "vector.sock"))}\n'


def _json(record: dict[str, object]) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode()


def _plain(lines: Sequence[bytes], _before: int) -> bytes:
    return b"\n".join(lines) + b"\n"


def _stamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(_FIRST_SECOND + second))


def _vector(lines: Sequence[bytes], before: int) -> bytes:
    return b"".join(
        _json({"message": line.decode(), "host": "web-1", "source_type": "file", "timestamp": _stamp(number)}) + b"\n"
        for number, line in enumerate(lines, before)
    )


def _hec(lines: Sequence[bytes], _before: int) -> bytes:
    return b"".join(_json({"event": line.decode(), "host": "web-1", "sourcetype": "access"}) for line in lines)


def _hec_timed(lines: Sequence[bytes], before: int) -> bytes:
    """The dearest case: no two events have the same envelope."""
    return b"".join(
        _json({"time": _FIRST_SECOND + number / 1000, "event": line.decode(), "host": "web-1", "sourcetype": "access"})
        for number, line in enumerate(lines, before)
    )


def _otlp(media_type: str, lines: Sequence[bytes], before: int) -> bytes:
    """As a Collector reading a file: each record has its own time, and the file's name."""
    from logweir.core.web.otlp import ExportLogsServiceRequest, encoded

    export = ExportLogsServiceRequest()
    resource = export.resource_logs.add()
    resource.resource.attributes.add(key="host.name", value={"string_value": "web-1"})
    records = resource.scope_logs.add().log_records
    for number, line in enumerate(lines, before):
        records.add(
            observed_time_unix_nano=_FIRST_SECOND * 10**9 + number * 1000 + 1,
            body={"string_value": line.decode()},
            attributes=[{"key": "log.file.name", "value": {"string_value": "access.log"}}],
        )
    return encoded(export, media_type)


def _relp(lines: Sequence[bytes], before: int) -> bytes:
    return b"".join(b"%d syslog %d %s\n" % (number, len(line), line) for number, line in enumerate(lines, before + 2))


def _lumberjack(lines: Sequence[bytes], before: int) -> bytes:
    """As Filebeat reading a file in a hurry: a hundred lines to each stamp."""
    frames = []
    for index, line in enumerate(lines):
        number = before + index
        stamp = _stamp(number // 100)
        log = {"offset": number * 256, "file": {"path": "/var/log/access.log"}}
        event = _json({"@timestamp": stamp, "message": line.decode(), "log": log, "host": {"name": "web-1"}})
        frames.append(struct.pack(">2sII", b"2J", index + 1, len(event)) + event)
    compressed = zlib.compress(b"".join(frames), 3)
    return struct.pack(">2sI2sI", b"2W", len(lines), b"2C", len(compressed)) + compressed


def _tcp(target: Target) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", target.port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def _tls(target: Target) -> socket.socket:
    context = ssl.create_default_context(cafile=target.folder / "ca.pem")
    return context.wrap_socket(_tcp(target), server_hostname="127.0.0.1")


def _unix(target: Target) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(str(target.folder / "vector.sock"))
    return connection


def _pour(connect: Callable[[Target], socket.socket], target: Target, packets: Sequence[Packet], _: OnAck) -> None:
    with connect(target) as connection:
        for packet in packets:
            connection.sendall(packet.wire)


def _post(path: str, target: Target, packets: Sequence[Packet], on_ack: OnAck, media_type: str = "text/plain") -> None:
    waiting = iter(packets)

    def post_all() -> None:
        with closing(HTTPConnection("127.0.0.1", target.port)) as connection:
            for packet in waiting:
                while not _was_taken(connection, path, packet, media_type):
                    time.sleep(0.05)
                on_ack(packet)

    with ThreadPoolExecutor(HTTP_CONNECTIONS) as pool:
        for posting in [pool.submit(post_all) for _ in range(HTTP_CONNECTIONS)]:
            posting.result()


def _was_taken(connection: HTTPConnection, path: str, packet: Packet, media_type: str) -> bool:
    connection.request("POST", path, packet.wire, {"Authorization": f"Splunk {TOKEN}", "Content-Type": media_type})
    response = connection.getresponse()
    said = response.read()
    if response.status not in (200, 503):
        raise RuntimeError(f"{response.status} {said!r}")
    return response.status == 200


def _pipelined(connection: socket.socket, packets: Sequence[Packet]) -> Iterator[Packet]:
    """Keeps a few packets in flight, and gives each one when its acknowledgement is the next to come."""
    for packet in packets[:PACKETS_IN_FLIGHT]:
        connection.sendall(packet.wire)
    for following, packet in enumerate(packets, PACKETS_IN_FLIGHT):
        yield packet
        if following < len(packets):
            connection.sendall(packets[following].wire)


def _send_relp(target: Target, packets: Sequence[Packet], on_ack: OnAck) -> None:
    offer = b"relp_version=0\ncommands=syslog"
    with _tcp(target) as connection, connection.makefile("rb") as replies:
        connection.sendall(b"1 open %d %s\n" % (len(offer), offer))
        while (line := replies.readline()) and not line.startswith(b"commands="):
            pass
        for packet in _pipelined(connection, packets):
            if not all(replies.readline().endswith(b" 200 OK\n") for _ in packet.lines):
                raise ConnectionError("RELP ended before all was acknowledged")
            on_ack(packet)
        connection.sendall(b"999999999 close 0\n")
        replies.read()


def _send_lumberjack(target: Target, packets: Sequence[Packet], on_ack: OnAck) -> None:
    with _tcp(target) as connection, connection.makefile("rb") as replies:
        for packet in _pipelined(connection, packets):
            while (reply := replies.read(6)) != struct.pack(">2sI", b"2A", len(packet.lines)):
                if not reply:
                    raise ConnectionError("Lumberjack ended before all was acknowledged")
            on_ack(packet)


_WITH_TOKEN = f'token = "{TOKEN}"\n'
_post_events = partial(_post, "/services/collector/event")


def _exporter(media_type: str) -> Sender:
    post = partial(_post, "/v1/logs", media_type=media_type)
    return Sender(_listener("otlp", _WITH_TOKEN), partial(_otlp, media_type), post)


SENDERS = {
    "syslog": Sender(_listener("syslog"), _plain, partial(_pour, _tcp)),
    "syslog-tls": Sender(_tls_table, _plain, partial(_pour, _tls)),
    "relp": Sender(_listener("relp"), _relp, _send_relp),
    "http": Sender(_listener("http", _WITH_TOKEN), _plain, partial(_post, "/")),
    "hec": Sender(_listener("hec", _WITH_TOKEN), _hec, _post_events),
    "hec-timed": Sender(_listener("hec", _WITH_TOKEN), _hec_timed, _post_events),
    "otlp": _exporter("application/x-protobuf"),
    "otlp-json": _exporter("application/json"),
    "beats": Sender(_listener("beats"), _lumberjack, _send_lumberjack),
    "substrate": Sender(_substrate_table, _vector, partial(_pour, _unix)),
}
