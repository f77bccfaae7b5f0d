"""`logweir sources test`."""

import gzip
import json
import socket

import httpx
import pytest

from logweir.core.errors import LogweirError
from tests.inputs.pollers.polling import ago, table, try_out
from tests.inputs.pollers.rest_stand_ins import Okta
from tests.support.waiting import free_port

LINE = "Mar  2 10:00:00 web1 sshd[7]: Invalid user ines from 192.0.2.7"


def tried(site, **settings):
    """The frames and the notes."""
    site.configure(table(settings))
    notes = []
    frames = [frame for batch in try_out(site, 5, notes.append) for frame in batch.frames()]
    return frames, " ".join(notes)


def waiting(site, **settings):
    site.configure(table(settings))
    process = site.start("sources", "test", "api", "--wait", "80", "--limit", "1")
    return site.wait_for(process, lambda: "waiting up to" in process.log.read_text(), "the listener")


def shown_users(site, process):
    assert process.wait(60) == 0, process.log.read_text()
    lines = process.log.read_text().splitlines()
    assert all(line.startswith(("api: ", "{")) for line in lines), lines
    assert not site.runtime.config.data_dir.exists()
    return [json.loads(line)["user"] for line in lines if line.startswith("{")]


def test_a_polled_source_prints_events_or_one_line_of_cause(site, web):
    okta = Okta(web)
    okta.log.add(*[ago(60)] * 20)
    site.configure(table(okta.settings))
    assert [event["user"] for event in site.ndjson("sources", "test", "api")] == okta.log.users[:5]
    assert len(okta.server.requests) <= 3 and not site.runtime.config.data_dir.exists()

    for change, cause in [({"auth": None}, b"HTTP 401"), ({"connector": "nginx"}, b"check `connector`")]:
        site.configure(table(okta.settings | change))
        done = site.run("sources", "test", "api", check=False)
        assert done.returncode == 1 and cause in done.stderr and done.stderr.count(b"\n") == 1
    assert b"use one of api" in site.run("sources", "test", "apl", check=False).stderr


def test_files(site):
    with pytest.raises(LogweirError, match="no file matches"):
        tried(site, type="file", paths=["logs/*"])
    site.write("logs/a.gz", gzip.compress(b"first\n  more\nsecond"))
    site.write("logs/b", "line\n" * 100)
    frames, notes = tried(site, type="file", paths=["logs/*"], start="end", multiline={"continues": " "})
    assert frames == [b"first\n  more", b"second", b"line", b"line", b"line"] and "match: 2" in notes


@pytest.mark.parametrize("kind", ["syslog", "relp", "beats", "http", "hec"])
def test_a_listeners_address_and_tls_files_are_checked(site, kind):
    port = free_port()
    assert "is free" in tried(site, type=kind, listen=port)[1]
    with pytest.raises(LogweirError, match="cannot load the certificate"):
        tried(site, type=kind, listen=port, tls={"cert_file": "missing.pem"})
    with socket.create_server(("127.0.0.1", port)), pytest.raises(LogweirError, match="cannot listen"):
        tried(site, type=kind, listen=port)


def test_a_socket_path_is_checked(site):
    assert "can be made" in tried(site, type="substrate", path="new/in.sock")[1]
    site.write("taken", "")
    for mode in ("listen", "connect"):
        with pytest.raises(LogweirError, match="`path`"):
            tried(site, type="substrate", path="taken", mode=mode)


def test_an_address_that_the_running_stack_holds_is_fine(site):
    settings = {"type": "syslog", "listen": free_port()}
    site.configure(table(settings))
    site.broker()
    site.role("reader")
    assert "the running stack serves it" in tried(site, **settings)[1]


def test_waiting_shows_syslog(site):
    port = free_port()
    process = waiting(site, type="syslog", listen=port)
    site.send(port, f"{LINE}\n{LINE}\n".encode())
    assert shown_users(site, process) == ["ines"]


def test_waiting_acknowledges_no_http_request(site):
    port = free_port()
    process = waiting(site, type="http", listen=port)
    with pytest.raises(httpx.TransportError):
        httpx.post(f"http://127.0.0.1:{port}/", content=LINE, timeout=60)
    assert shown_users(site, process) == ["ines"]


def test_waiting_acknowledges_no_relp_frame(site):
    port = free_port()
    process = waiting(site, type="relp", listen=port)
    with socket.create_connection(("127.0.0.1", port), 60) as sender:
        sender.sendall(b"1 open 14 relp_version=0\n")
        assert sender.recv(4096).startswith(b"1 rsp")
        sender.sendall(b"2 syslog %d %b\n" % (len(LINE), LINE.encode()))
        assert b"2 rsp" not in sender.makefile("rb").read()
    assert shown_users(site, process) == ["ines"]
