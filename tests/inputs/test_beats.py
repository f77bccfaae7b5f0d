import json
import socket
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pylogbeat import PyLogBeatClient

from logweir.inputs.reader.connection import ProtocolError
from logweir.inputs.sources._push.lumberjack import WindowReader, ack
from tests.support.lines import access, login
from tests.support.sources import MUTUAL_TLS, hashes, issue_certificates, letters, serve, stored


def filebeat(line, offset, **more):
    log = {"offset": offset, "file": {"path": "/var/log/a.log"}}
    return {
        "@timestamp": "2026-06-09T12:00:00.000Z",
        "message": line.decode(),
        "log": log,
        "host": {"name": "web-1"},
    } | more


def ship(port, *windows, **options):
    with PyLogBeatClient("127.0.0.1", port, timeout=60, **options) as client:
        for events in windows:
            client.send(events)


def window(events, compress=False):
    frames = b"".join(struct.pack(">2sII", b"2J", number, len(each)) + each for number, each in enumerate(events, 1))
    if compress:
        frames = struct.pack(">2sI", b"2C", len(packed := zlib.compress(frames))) + packed
    return struct.pack(">2sI", b"2W", len(events)) + frames


def test_a_published_client_over_mutual_tls(site):
    issue_certificates(site)
    port, _ = serve(site, "beats", MUTUAL_TLS)
    tls = {"ssl_enable": True, "ca_certs": site.folder / "ca.pem"}
    tls |= {"certfile": site.folder / "client.pem", "keyfile": site.folder / "client.key"}
    whole = json.dumps({"@timestamp": "2026-06-09T12:00:00Z", "type": "dns"})
    first = [filebeat(access(1), 0), filebeat(access(2), 9, fields={"connector": "apache"}), "not json", whole]
    second = [{"message": login(3).decode(), "log": "odd", "@timestamp": [[]]}] * 2
    second += [{"message": login(4).decode()}, {"message": "x" * (3 << 20)}]
    for _ in range(2):
        ship(port, first, second, **tls)
    assert site.settle(16, drain=True)["duplicate"] == 5
    assert stored(site) == hashes([access(1), access(2), login(3), login(3), login(4)])
    assert [(each["host"], each["fields"]["envelope"]["file"]) for each in site.events("apache")] == [
        ("web-1", "/var/log/a.log")
    ]
    assert {reason for reason, _ in letters(site)} == {"parse_failed", "too_large", "unknown"}


def test_real_repeats_survive_a_resend_from_the_middle(site):
    port, reader = serve(site, "beats")
    events = [filebeat(access(1), 100 * number) for number in range(6)]
    ship(port, events[:3])
    site.kill(reader)
    site.role("reader")
    ship(port, events[2:5])
    ship(port, events[5:])
    site.settle(7, drain=True)
    assert sorted(event.get("repeat", 0) for event in site.events()) == [0, 1, 2, 3, 4, 5]


def test_a_full_spool_keeps_the_sender_waiting_unacknowledged(site):
    port, _ = serve(site, "beats")
    site.kill(site.processes[0])
    with socket.create_connection(("127.0.0.1", port), 60) as sender:
        sender.sendall(window([json.dumps(filebeat(access(1), 0)).encode()]))
        assert sender.recv(6) == ack(0)
        site.broker()
        while (reply := sender.recv(6)) == ack(0):
            pass
    assert reply == ack(1)
    site.settle(1, drain=True)


@given(st.lists(st.tuples(st.lists(st.binary(max_size=60), max_size=5), st.booleans()), max_size=4), st.integers(1, 99))
def test_windows_are_read_however_they_are_cut(windows, step):
    wire, reader = b"".join(window(*each) for each in windows), WindowReader(30, 1 << 20)
    pieces = [piece for start in range(0, len(wire), step) for piece in reader.feed(wire[start : start + step])]
    assert [event[:31] for piece in pieces for event in piece.events] == [e[:31] for each, _ in windows for e in each]
    assert [reply for piece in pieces for reply in piece.acks] == [ack(len(each)) for each, _ in windows if each]


@pytest.mark.parametrize(
    "wire",
    [b"GET / HTTP/1.1\r\n", window([b"x" * 999] * 9, True), window([b"{}"])[6:], b"2W\0\0\0\1" + b"2C\0\0\0\3bad"],
    ids=["another protocol", "too large", "no window", "damaged"],
)
def test_what_cannot_be_read_is_not_acknowledged(wire):
    with pytest.raises(ProtocolError):
        next(WindowReader(1000, 5000).feed(wire))


def test_nothing_that_a_beat_says_is_discarded(site):
    port, _ = serve(site, "beats")
    summary = {"ecs": {"version": "8.0.0"}, "event": {"action": "executed"}, "process": {"name": "nc"}}
    audited = json.dumps(filebeat(b"Process nc started", 0, agent={"type": "auditbeat"}, **summary))
    decoded = json.dumps(filebeat(b"login", 9, ecs={"version": "8.0.0"}, user={"name": "bo"}))
    ship(port, [audited, decoded, filebeat(access(1), 20, cloud={"region": "north"}, stage="test")])
    site.settle(3, drain=True)
    assert stored(site) == hashes([audited.encode(), decoded.encode(), access(1)])
    envelope = site.events("nginx")[0]["fields"]["envelope"]
    assert (envelope["cloud"], envelope["stage"]) == ({"region": "north"}, "test")
