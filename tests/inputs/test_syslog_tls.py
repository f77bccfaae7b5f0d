import socket
import ssl
import subprocess
from contextlib import suppress

import pytest

from logweir.config.loading import parse
from logweir.core.errors import ConfigError, LogweirError
from tests.support.lines import access, login, text_of
from tests.support.sources import MUTUAL_TLS, TLS, hashes, issue_certificates, program, rsyslog, serve, stored


def send(site, port, data, identity=None):
    context = ssl.create_default_context(cafile=site.folder / "ca.pem")
    if identity:
        context.load_cert_chain(site.folder / f"{identity}.pem", site.folder / f"{identity}.key")
    with context.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname="localhost") as sender:
        sender.sendall(data)


def test_a_sender_that_closes_at_once_loses_nothing(site):
    issue_certificates(site)
    port, _ = serve(site, "syslog", f'{TLS}connector = "nginx"')
    send(site, port, text_of(map(access, range(40_000))))
    assert site.settle(40_000, drain=True)["accepted"] == 40_000


def test_mutual_tls_takes_rsyslog_and_no_stranger(site):
    issue_certificates(site)
    port, _ = serve(site, "syslog", MUTUAL_TLS)
    for identity in (None, "stranger"):
        with suppress(OSError):
            send(site, port, text_of([access(1)]), identity)
    site.send(port, text_of([access(2)]))
    with socket.socket(type=socket.SOCK_DGRAM) as datagrams:
        datagrams.sendto(access(3), ("127.0.0.1", port))

    lines = [login(number) for number in range(300)]
    site.write("rsyslog.in", text_of(lines))
    files = {"CAFile": "ca.pem", "CertFile": "client.pem", "KeyFile": "client.key"}
    setup = "global(" + " ".join(f'defaultNetstreamDriver{k}="{site.folder / v}"' for k, v in files.items()) + ")"
    action = f'type="omfwd" target="127.0.0.1" port="{port}" protocol="tcp" TCP_Framing="octet-counted" '
    action += 'StreamDriver="gtls" StreamDriverMode="1" StreamDriverAuthMode="x509/certvalid"'
    rsyslog(site, action, setup, needs=["lmnsd_gtls"])
    site.settle(300, drain=True)
    assert stored(site) == hashes(lines)


def test_rsyslog_and_logger_in_the_clear(site):
    port, _ = serve(site, "syslog")
    site.write("rsyslog.in", text_of([login(1), login(2)]))
    rsyslog(site, f'type="omfwd" target="127.0.0.1" port="{port}" protocol="tcp"')
    for options in (["--udp"], ["--tcp", "--rfc3164"], ["--tcp", "--octet-count"]):
        command = [program("logger"), "-n", "127.0.0.1", "-P", str(port), "-t", "backup", *options, "--", options[-1]]
        subprocess.run(command, check=True)
    site.settle(5, drain=True)
    assert sorted(event["message"] for event in site.events("syslog")) == ["--octet-count", "--rfc3164", "--udp"]


def test_mistakes_name_their_keys(tmp_path):
    table = f'[sources.a]\ntype = "syslog"\n{TLS}'
    with pytest.raises(ConfigError, match="tls does not cover UDP"):
        parse(f'{table}protocol = "udp"', tmp_path, "test")
    with pytest.raises(LogweirError, match=r"check tls\.cert_file"):
        parse(table, tmp_path, "test").sources["a"].tls.context()
