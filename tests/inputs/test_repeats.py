"""Identical lines on separate connections and requests are events, and resends are not."""

import json
import socket
import subprocess

import pytest

from logweir.frames import senders
from logweir.frames.batch import Context
from logweir.frames.delivery import Delivery
from tests.inputs.test_beats import ship
from tests.inputs.test_http import TIMELESS, post
from tests.inputs.test_relp import converse
from tests.support.lines import login, text_of
from tests.support.sources import program, serve
from tests.support.waiting import wait_until


def run(name, *arguments, text):
    subprocess.run([program(name), *arguments], input=text, check=True, capture_output=True)


def curl(url, body):
    run("curl", "-fsS", "--noproxy", "*", "--data-binary", "@-", url, text=body)


SEND = {
    "syslog": lambda port, lines: run(
        "logger", "-T", "-n", "127.0.0.1", "-P", str(port), "--rfc5424=notime,notq,nohost", text=text_of(lines)
    ),
    "http": lambda port, lines: curl(f"http://127.0.0.1:{port}/", text_of(lines)),
    "hec": lambda port, lines: curl(f"http://127.0.0.1:{port}/services/collector/raw", text_of(lines)),
    "relp": lambda port, lines: converse(port, lines, close=True),
    "beats": lambda port, lines: ship(port, [{"message": line.decode()} for line in lines]),
}


@pytest.mark.parametrize("kind", SEND)
def test_twenty_deliveries_of_one_line_are_twenty_events(site, kind):
    port, _ = serve(site, kind)
    for _ in range(20):
        SEND[kind](port, [login(1)])
    assert site.settle(20, drain=True)["accepted"] == 20
    assert sorted(event.get("repeat", 0) for event in site.events()) == list(range(20))
    if kind != "syslog":  # logger would send these with no time
        for _ in range(2):
            SEND[kind](port, [login(2), login(3), login(2)])
        assert site.settle(26, drain=True)["accepted"] == 23


def test_a_retry_of_one_line_after_503_or_a_lost_reply_adds_nothing(site):
    port, _ = serve(site, "http")
    for line in (login(1), TIMELESS):
        assert post(port, line).status_code == 200
    site.kill(site.processes[0])
    with socket.create_connection(("127.0.0.1", port)) as impatient:
        impatient.sendall(b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%s" % (len(TIMELESS), TIMELESS))
        assert post(port, login(1)).status_code == 503
    site.broker()
    for line in 2 * (login(1), TIMELESS):
        wait_until(lambda line=line: post(port, line).status_code == 200)
    site.drain()
    assert len(site.events()) == 6


@pytest.mark.parametrize(("kind", "is_killed"), [*((kind, False) for kind in SEND), ("syslog", True)])
def test_a_burst_that_a_restart_cuts_is_kept_whole_and_a_resend_is_not(site, kind, is_killed):
    port, reader = serve(site, kind)
    send = SEND[kind]
    if kind == "syslog":  # logger would send these with no time

        def send(port, lines):
            with socket.create_connection(("127.0.0.1", port)) as connection:
                connection.sendall(text_of(lines))

    for turn in range(2):
        if turn:
            if is_killed:
                notes = site.runtime.config.data_dir / "repeats/net.senders.v1"
                wait_until(lambda notes=notes: notes.exists() and lines_in(notes) == 3)
            restart(site, reader, is_killed)
        for _ in range(3):
            send(port, [login(1)])
        send(port, [login(2), login(3)])
        accepted = site.settle(5 + 5 * turn, drain=True)["accepted"]
    assert accepted == 8


def lines_in(notes):
    return sum(len(generation[0]) for generation in json.loads(notes.read_bytes())["senders"]["127.0.0.1"])


def restart(site, reader, is_killed=False):
    site.kill(reader) if is_killed else reader.terminate()
    reader.wait()
    site.role("reader")


def test_a_restart_keeps_a_timeless_line_s_copies_apart(site):
    port, reader = serve(site, "http")
    for turn in range(4):
        if turn == 2:
            restart(site, reader)
        assert post(port, TIMELESS).status_code == 200
    assert site.settle(4, drain=True)["accepted"] == 4


def test_no_numbers_are_handed_over_for_a_sender_that_will_retry():
    remembered = senders.Senders()
    for peer in ("answered", "unanswered"):
        (carrier := senders.Carrier(remembered, ("net", peer))).carry([Delivery(Context(0, "UTC"), 99).run([b"x"])])
    carrier.expect_again()
    assert list(remembered.export("net")) == ["answered"]


def events_in(deliveries, remembered):
    """Each letter is a line, and a space ends a read."""
    events = set()
    for reads in deliveries:
        delivery, carrier = Delivery(Context(0, "UTC"), 99), senders.Carrier(remembered, ("net", "peer"))
        for read in reads.split():
            carrier.carry([each := delivery.run([letter.encode() for letter in read])])
            events |= {(line, each.repeats.get(n, 0) + each.carried.get(n, 0)) for n, line in enumerate(read)}
    return "".join(sorted(line for line, _ in events))


@pytest.mark.parametrize(
    ("deliveries", "events"),
    [
        (["xx", "x", "x x"], "xxxxx"),
        (["axx", "xxb", "xxb", "axx"], "abxxxx"),
        (["axyxy", "xyxyb"], "abxxxxyyyy"),
        (["xyxy", "xyxy"], "xxyy"),
        (["abxxc", "ab x x c", "abxxcx"], "abcxxx"),
        (["abcd", "cde"], "abcde"),
        (["x", "y", "x", "y"], "xxyy"),
    ],
)
def test_repeats_are_told_from_resends(deliveries, events):
    assert events_in(deliveries, senders.Senders()) == events


def test_a_line_is_forgotten_after_seconds_unless_its_sender_was_held_up(monkeypatch):
    for remembered, expected in ((senders.Senders(), {}), (senders.Senders(lambda: True), {0: 1})):
        for second in (0, 11):
            monkeypatch.setattr(senders.time, "monotonic", lambda second=second: second)
            carrier = senders.Carrier(remembered, ("net", "peer"))
            shifts = carrier.carry([Delivery(Context(0, "UTC"), 99).run([b"x"])])
        assert shifts == expected


def test_memory_is_bounded_across_senders(monkeypatch):
    monkeypatch.setattr(senders, "GENERATION", 100)
    monkeypatch.setattr(senders, "MOST_REMEMBERED", 1000)
    remembered = senders.Senders()
    for peer in range(500):
        run = Delivery(Context(0, "UTC"), 99).run([b"%d" % n for n in range(50)])
        senders.Carrier(remembered, ("net", str(peer))).carry([run])
        assert len(remembered) < 1200
