import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logweir.inputs.sources._push.relp import CommandFramer
from tests.support.lines import access, login, text_of
from tests.support.sources import (
    MUTUAL_TLS,
    frames_in_spool,
    hashes,
    issue_certificates,
    letters,
    rsyslog,
    serve,
    stored,
)
from tests.support.waiting import wait_until


def converse(port, lines, *, close):
    commands = [(b"open", b"relp_version=0\ncommands=syslog"), *((b"syslog", line) for line in lines)]
    wire = b"".join(b"%d %s %d %s\n" % (n, name, len(data), data) for n, (name, data) in enumerate(commands, 1))
    with socket.create_connection(("127.0.0.1", port), 60) as sender, sender.makefile("rb") as replies:
        sender.sendall(wire + (b"999 close 0\n" if close else b""))
        sender.shutdown(socket.SHUT_WR)
        assert replies.read().count(b" 200 OK\n") == len(commands) + close


@pytest.mark.parametrize("tls", [False, True], ids=["plain", "mutual TLS"])
def test_rsyslog_loses_nothing_when_the_reader_is_killed(site, tls):
    issue_certificates(site)
    port, reader = serve(site, "relp", MUTUAL_TLS if tls else "")
    lines = [login(number) for number in range(5000)]
    site.write("rsyslog.in", text_of(lines))
    files = {"caCert": "ca.pem", "myCert": "client.pem", "myPrivKey": "client.key"}
    secure = 'tls="on" tls.authMode="certvalid" ' + " ".join(f'tls.{k}="{site.folder / v}"' for k, v in files.items())
    action = f'type="omrelp" target="127.0.0.1" port="{port}" {secure if tls else ""}'
    rsyslog(site, action, 'module(load="omrelp")', needs=["omrelp"])
    wait_until(lambda: frames_in_spool(site))
    site.kill(reader)
    site.role("reader")
    wait_until(lambda: site.drain() or set(stored(site)) == set(hashes(lines)), "every line")
    # A lone frame whose acknowledgement was lost cannot be told from a real repeat, and is kept.
    assert len(site.events()) <= len(lines) + 1


def test_repeats_and_resends(site):
    port, reader = serve(site, "relp", "max_frame_size = 1000")
    lines = [login(1), login(1), login(2) + b"\nsecond line"]
    for _ in range(2):
        converse(port, lines, close=True)
    assert site.settle(6, drain=True)["accepted"] == 3

    converse(port, [access(1), access(2), access(3), access(3)], close=False)
    site.kill(reader)
    site.role("reader")
    converse(port, [access(2), access(3), access(3), access(3)], close=False)  # three are resent, one is new
    assert site.settle(14, drain=True)["accepted"] == 3 + 5
    converse(port, [access(3), access(3), b"x" * 900_000, access(4)], close=True)  # in doubt, so kept
    assert site.settle(18, drain=True)["accepted"] == 3 + 5 + 3
    assert letters(site) == [("too_large", b"x" * 1000)]

    with socket.create_connection(("127.0.0.1", port), 60) as stranger, stranger.makefile("rb") as replies:
        stranger.sendall(b"1 syslog 1 x\n" + login(5) + b"\n")
        assert [reply.split()[-1 if reply[0] == 48 else 3] for reply in replies] == [b"500", b"0"]


@given(st.lists(st.binary(max_size=80), max_size=6), st.integers(1, 99))
def test_commands_are_read_however_they_are_cut(payloads, step):
    wire = b"".join(b"7 syslog %d%s\n" % (len(data), data and b" " + data) for data in payloads)
    framer, commands = CommandFramer(20), []
    for start in range(0, len(wire), step):
        commands += framer.feed(wire[start : start + step])
        assert not framer.is_lost
    assert [data[:21] for _, _, data in commands] == [data[:21] for data in payloads]
