import json
import socket
from pathlib import Path

import pytest

from normalizers.decoders.cef import decode as decode_cef
from tests.outputs.support import commit, commit_hostile, configure, counts, deliver, letters, logins
from tests.support.sources import issue_certificates, program
from tests.support.waiting import free_port, is_listening, wait_until


def start_rsyslog(site):
    """UDP and TCP on one port, and mutual TLS on another. Gives them, and a reader of what it has parsed."""
    if not any(Path("/usr/lib").glob("*/rsyslog/lmnsd_gtls.so")):
        pytest.skip("rsyslog's GnuTLS driver is not installed")
    issue_certificates(site)
    plain, secure, folder = free_port(), free_port(), site.folder
    config = f"""
        global(workDirectory="{folder}" net.enableDNS="off" defaultNetstreamDriverCAFile="{folder}/ca.pem"
            defaultNetstreamDriverCertFile="{folder}/server.pem" defaultNetstreamDriverKeyFile="{folder}/server.key")
        module(load="imudp")
        module(load="imptcp")
        module(load="imtcp" streamDriver.name="gtls" streamDriver.mode="1" streamDriver.authMode="x509/certvalid")
        input(type="imudp" address="127.0.0.1" port="{plain}" rcvbufSize="1m" ruleset="in")
        input(type="imptcp" address="127.0.0.1" port="{plain}" ruleset="in")
        input(type="imtcp" address="127.0.0.1" port="{secure}" ruleset="in")
        template(name="parts" type="string" string="%pri%\\t%hostname%\\t%programname%\\t%msg%\\n")
        ruleset(name="in") {{ action(type="omfile" file="{folder}/heard" template="parts") }}
    """
    woken = site.write("heard", "")
    process = site.spawn([program("rsyslogd"), "-n", "-iNONE", "-f", site.write("rsyslog.conf", config)])
    site.wait_for(process, lambda: is_listening(plain) and is_listening(secure), "rsyslog")
    return plain, secure, lambda: [line.split("\t") for line in woken.read_text().split("\n")[:-1]]


def syslog(port, **more):
    return {"type": "syslog", "address": f"127.0.0.1:{port}"} | more


@pytest.mark.parametrize("way", ["tcp", "tls", "udp", "cef"])
def test_rsyslog_reads_what_is_sent(site, way):
    plain, secure, woken = start_rsyslog(site)
    identity = {"ca_file": "ca.pem", "cert_file": "client.pem", "key_file": "client.key"}
    ways = {"tls": syslog(secure, tls=identity), "cef": syslog(plain, format="cef", header="rfc3164")}
    configure(site, out=ways.get(way, syslog(plain, protocol=way)))
    commit_hostile(site)
    commit(site, logins(50))
    assert counts(deliver(site)) == (51, 0, 0)
    wait_until(lambda: len(woken()) == 51)
    assert sorted({(row[1], row[2]) for row in woken()}) == [(".._A.b_____x", "nginx"), ("jump-1", "sshd")]
    sent = [decode_cef(row[3])["eventId"] if way == "cef" else json.loads(row[3])["event_id"] for row in woken()]
    assert sorted(sent) == sorted(event["event_id"] for event in site.events())


def test_an_untrusted_server_is_sent_nothing(site):
    _, secure, woken = start_rsyslog(site)
    configure(site, out=syslog(secure, protocol="tls"))
    commit(site, logins(1))
    assert "certificate verify failed" in deliver(site)["error"]
    assert woken() == []


def test_a_connection_that_the_peer_has_closed_is_noticed_before_writing(site):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        configure(site, out=syslog(listener.getsockname()[1], format="raw", header="none"))
        for line in logins(3):
            commit(site, [line])
            assert site.runtime.exports.deliver("out")["delivered"] == 1
            connection, _ = listener.accept()
            with connection, connection.makefile("rb") as reader:
                assert reader.readline() == line + b"\n"
        site.runtime.exports.close()


@pytest.mark.parametrize("protocol", ["tcp", "udp"])
def test_a_port_that_nothing_listens_on_is_an_outage(site, protocol):
    configure(site, out=syslog(free_port(), protocol=protocol))
    commit(site, logins(1))
    report = deliver(site)
    assert counts(report) == (0, 0, 1) and "refused" in report["error"]


def test_an_event_too_long_for_udp_is_a_letter(site):
    with socket.socket(type=socket.SOCK_DGRAM) as receiver:
        receiver.bind(("127.0.0.1", 0))
        configure(site, out=syslog(receiver.getsockname()[1], protocol="udp"))
        commit(site, logins(1, user="x" * 70_000) + logins(1), "sshd")
        assert counts(deliver(site)) == (1, 1, 0)
        assert receiver.recv(9000).startswith(b"<132>1 2026-06-09T12:00:00Z jump-1 sshd - authentication - {")
    assert "UDP datagram" in letters(site)[0].detail
