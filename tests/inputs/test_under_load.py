"""The reader is killed while senders are busy, and the lake is compared with what was acknowledged."""

import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from benchmarks.senders import SENDERS, TOKEN, Target
from tests.support.lines import access
from tests.support.sources import hashes, stored
from tests.support.waiting import free_port


def start(site, names):
    targets = {name: Target(site.folder, free_port()) for name in names}
    tables = (f'[sources.{name}]\n{SENDERS[name].table(targets[name])}connector = "nginx"\n' for name in names)
    site.configure("".join(tables))
    site.broker()
    return targets, site.role("reader")


@pytest.mark.parametrize("name", ["relp", "http", "hec", "otlp", "beats"])
def test_nothing_acknowledged_is_lost_and_a_resend_doubles_nothing(site, name):
    targets, reader = start(site, [name])
    sender, lines = SENDERS[name], [access(number) for number in range(20_000)]
    packets, acknowledged, under_way = sender.prepare(lines, 100), [], Event()

    def note(packet):
        acknowledged.append(packet)
        if len(acknowledged) >= 20:
            under_way.set()

    with ThreadPoolExecutor(1) as pool:
        sending = pool.submit(sender.send, targets[name], packets, note)
        assert under_way.wait(90)
        site.kill(reader)
        assert sending.exception()
    site.drain()
    assert set(hashes(line for packet in acknowledged for line in packet.lines)) <= set(stored(site))

    site.role("reader")
    sender.send(targets[name], [packet for packet in packets if packet not in acknowledged])
    site.drain()
    assert stored(site) == hashes(lines)


def test_every_benchmark_sender_is_understood_and_idle_ones_do_not_hold_up_a_stop(site):
    targets, reader = start(site, SENDERS)
    for number, (name, sender) in enumerate(SENDERS.items()):
        sender.send(targets[name], sender.prepare([access(100 * number + each) for each in range(50)], 20))
    with ExitStack() as stack:
        for name in SENDERS.keys() - {"substrate"}:
            stack.enter_context(socket.create_connection(("127.0.0.1", targets[name].port)))
        reader.terminate()
        assert reader.wait(60) == 0
    assert reader.log.read_text() == ""
    assert site.settle(50 * len(SENDERS), drain=True)["accepted"] == 50 * len(SENDERS)


def test_a_thousand_connections_hold_on_each_listener(site):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))
    post = b"POST /services/collector HTTP/1.1\r\nHost: a\r\nAuthorization: Splunk %s\r\n" % TOKEN.encode()
    request = (lambda body: post + b"Content-Length: %d\r\n\r\n%s" % (len(body), body), b" 200 OK")
    exchanges = {
        "syslog": (bytes, None),
        "relp": (lambda body: b"1 open 0\n" + body, b"2 rsp 6 200 OK"),
        "beats": (bytes, b"2A\0\0\0\1"),
        "http": request,
        "hec": request,
    }
    targets, _ = start(site, exchanges)
    for turn, (name, (wrap, confirmation)) in enumerate(exchanges.items()):
        with ExitStack() as stack:
            address = ("127.0.0.1", targets[name].port)
            senders = [stack.enter_context(socket.create_connection(address, 90)) for _ in range(1000)]
            for number, sender in enumerate(senders, 1000 * turn):
                sender.sendall(wrap(SENDERS[name].encode([access(number)], 0)))
            for sender in senders if confirmation else ():
                reply = b""
                while confirmation not in reply:
                    more = sender.recv(4096)
                    assert more
                    reply += more
            assert site.settle(1000 * (turn + 1), drain=True)["accepted"] == 1000 * (turn + 1)
