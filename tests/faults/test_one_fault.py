"""One lost ledger or pack, or a failover, does not stop everything."""

import socket
import socketserver
import threading
from contextlib import suppress

import pytest
from redis import Redis

from tests.outputs.support import commit, configure, deliver, logins
from tests.support.lines import access, text_of
from tests.support.stores import ndjson, start_redis
from tests.support.waiting import free_port, wait_until

OUT = {"type": "file", "path": "out"}


def exported(site):
    return sum(path.read_bytes().count(b"\n") for path in site.folder.glob("out/*.ndjson"))


def test_a_lost_ledger_holds_back_only_its_own_connector(site):
    configure(site, out=OUT)
    commit(site, [access(1), *logins(2)])
    for path in site.folder.glob("data/ledger/nginx.*"):
        path.unlink()
    configure(site, out=OUT)
    assert "ledger of nginx is missing" in deliver(site)["error"]
    assert exported(site) == 2
    listed = site.run("events", check=False)
    assert (len(ndjson(listed.stdout)), listed.returncode, b"ledger of nginx" in listed.stderr) == (2, 1, True)


def test_once_a_pack_s_loss_is_accepted_all_else_goes_on(site):
    configure(site, out=OUT)
    for number in range(3):
        commit(site, [access(number)])
    lost = site.events()[1]
    (site.folder / "data/lake" / site.runtime.stores.ledger("nginx").segment(2).pack).unlink()
    listed = site.run("events", check=False)
    assert (len(ndjson(listed.stdout)), listed.returncode, b"--accept-loss" in listed.stderr) == (2, 1, True)

    site.run("ledger", "rebuild", "--accept-loss")
    configure(site, out=OUT)
    assert (deliver(site)["backlog"], exported(site), len(site.ndjson("events"))) == (0, 2, 2)
    assert b"is lost" in site.run("evidence", "get", lost["evidence"], check=False).stderr
    assert b"missing" in site.run("evidence", "verify", check=False).stdout


class Address(socketserver.ThreadingTCPServer):
    """As a name that is pointed at another server: open connections stay where they are."""

    daemon_threads, block_on_close = True, False

    def finish_request(self, client, _address):
        def pump(source, sink):
            with suppress(OSError):
                while data := source.recv(1 << 16):
                    sink.sendall(data)
                sink.shutdown(socket.SHUT_WR)

        with socket.create_connection(("127.0.0.1", self.port)) as server:
            threading.Thread(target=pump, args=(server, client), daemon=True).start()
            pump(client, server)


@pytest.fixture
def address():
    with Address(("127.0.0.1", 0), None) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_the_stack_follows_a_failover_that_leaves_its_connections_open(site, address):
    durable = ("--appendonly", "yes", "--appendfsync", "always", "--repl-diskless-sync-delay", 0)
    first, second = (start_redis(site, *durable, "--dir", site.write(f"{name}/.keep", "").parent) for name in "ab")
    old, new, port, address.port = Redis(port=first), Redis(port=second), free_port(), first
    new.replicaof("127.0.0.1", first)
    top = f'broker_url = "redis://127.0.0.1:{address.server_address[1]}"\n'
    configure(site, f'{top}[sources.in]\ntype = "syslog"\nlisten = "127.0.0.1:{port}"', out=OUT)
    site.up()
    site.send(port, text_of([access(1)]))
    wait_until(lambda: exported(site) == 1 and new.info("replication")["master_link_status"] == "up")

    new.replicaof("NO", "ONE")
    address.port = second
    old.replicaof("127.0.0.1", second)
    site.send(port, text_of([access(2)]))
    wait_until(lambda: exported(site) == 2)
