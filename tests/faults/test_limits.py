"""The stated limits, under a cap on memory."""

import gzip
import json
import socket
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest

from tests.faults.support import assert_exactly_once
from tests.support.lines import access, text_of
from tests.support.site import LOGWEIR
from tests.support.waiting import free_port, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on a process's data")
CAP_KIB = 300 << 10
MIB = b"x" * (1 << 20)


def capped(site, *arguments):
    return site.spawn(["sh", "-c", f'ulimit -d {CAP_KIB}; exec "$@"', "sh", LOGWEIR, *arguments])


def serve(site, settings="", source=""):
    port = free_port()
    table = f'type = "syslog"\nlisten = "127.0.0.1:{port}"\nconnector = "nginx"\n{source}'
    site.configure(f"{settings}\n[sources.net]\n{table}")
    site.broker()
    reader = capped(site, "reader")
    return port, site.wait_for(reader, lambda: site.runtime.broker.membership.members("reader"), "the reader")


def assert_one_cut_frame_between_two_events(site, size):
    (letter,) = site.runtime.dead_letters.list_recent()
    assert (letter.reason, letter.size) == ("too_large", len(MIB))
    assert letter.detail.startswith(f"{size} bytes") and letter.detail.endswith(f"{size - len(MIB)} cut")
    assert_exactly_once(site, [access(1), access(2)])


def test_a_compressed_line_larger_than_memory(site):
    packed = gzip.compress(access(1) + b"\n") + gzip.compress(MIB) * 400 + gzip.compress(b"\r\n" + access(2))
    ingest = capped(site, "ingest", "--connector", "nginx", "--json", site.write("huge.gz", packed))
    assert ingest.wait() == 0, ingest.log.read_text()
    assert json.loads(ingest.log.read_text().splitlines()[-1])["received"] == 3
    assert_one_cut_frame_between_two_events(site, 400 << 20)


def test_a_line_on_a_socket_larger_than_memory(site):
    port, _ = serve(site)
    with socket.create_connection(("127.0.0.1", port)) as sender:
        for piece in [access(1) + b"\n", *[MIB] * 400, b"\n" + access(2) + b"\n"]:
            sender.sendall(piece)
    site.settle(3, drain=True)
    assert_one_cut_frame_between_two_events(site, 400 << 20)


def test_with_no_worker_a_stream_is_made_to_wait_and_memory_stays_flat(site):
    port, reader = serve(site, '[spool]\nmax_connector_size = "64KiB"')
    before, block, sent = psutil.Process(reader.pid).memory_info().rss, text_of(map(access, range(5000))), 0
    with socket.create_connection(("127.0.0.1", port)) as sender:
        sender.setblocking(False)

        def is_made_to_wait():
            nonlocal sent
            try:
                while sent < 200 << 20:
                    sent += sender.send(block[sent % len(block) :])
            except BlockingIOError:
                return site.status()["sources"]["net"]["state"] == "waiting"
            pytest.fail("the reader never stopped reading")

        wait_until(is_made_to_wait)
        assert psutil.Process(reader.pid).memory_info().rss - before < 64 << 20
    whole, rest = divmod(sent, len(block))
    site.settle(whole * 5000 + len(block[:rest].splitlines()), drain=True)


def test_a_connection_past_the_limit_waits_and_the_others_go_on(site):
    port, _ = serve(site, source="max_connections = 50")
    lines = [access(number) for number in range(51)]

    def health():
        return site.status()["sources"]["net"]

    with ExitStack() as open_ones:
        senders = [open_ones.enter_context(socket.create_connection(("127.0.0.1", port))) for _ in range(50)]
        wait_until(lambda: health()["connections"] == 50)
        site.send(port, lines[50] + b"\n")
        wait_until(lambda: "max_connections" in (health()["error"] or ""))
        for sender, line in zip(senders, lines, strict=False):
            sender.sendall(line + b"\n")
    site.settle(51, drain=True)
    assert_exactly_once(site, lines)
    wait_until(lambda: health()["error"] is None)


def test_long_frames_on_many_connections_take_turns_in_memory(site):
    port, reader = serve(site)
    process = psutil.Process(reader.pid)
    before, senders = process.memory_info().rss, [socket.create_connection(("127.0.0.1", port)) for _ in range(300)]
    for sender in senders:
        sender.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        with suppress(BlockingIOError):
            sender.send(MIB[:900_000], socket.MSG_DONTWAIT)
    site.send(port, access(1) + b"\n")
    site.settle(1, drain=True)
    assert process.memory_info().rss - before < 300 * 900_000 // 2  # the allocator keeps more than the buffers hold
    for sender in senders:
        sender.close()
    site.settle(301, drain=True)


def test_a_silent_sender_is_closed_and_its_unfinished_line_is_kept(site):
    port, _ = serve(site, source='idle_timeout = "500ms"')
    with socket.create_connection(("127.0.0.1", port), 30) as sender, suppress(ConnectionResetError):
        sender.sendall(access(1) + b"\n" + access(2))
        assert sender.recv(1) == b""
    site.settle(2, drain=True)
    assert_exactly_once(site, [access(1), access(2)])
