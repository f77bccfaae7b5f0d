"""Starting one source, and the certificates and rsyslog that its senders need."""

import shutil
from hashlib import sha256
from pathlib import Path

import pytest
import trustme

from tests.support.waiting import free_port


def serve(site, kind, settings="", top=""):
    """A broker, and a reader with one listener named `net`. Returns its port and the reader."""
    port = free_port()
    site.configure(f'{top}\n[sources.net]\ntype = "{kind}"\nlisten = "127.0.0.1:{port}"\n{settings}')
    site.broker()
    return port, site.role("reader")


def health(site, name="net"):
    """What the readers last said of a source."""
    readers = site.runtime.broker.membership.members("reader")
    return next((each.details["sources"][name] for each in readers if name in each.details.get("sources", {})), {})


def frames_in_spool(site):
    return sum(entry.frames for entry in site.runtime.broker.spool.in_flight())


def issue_certificates(site):
    """Writes ca.pem, and a .pem and .key for server, client and (from another authority) stranger."""
    ours, theirs = trustme.CA(), trustme.CA()
    site.write("ca.pem", ours.cert_pem.bytes())
    for name, authority in (("server", ours), ("client", ours), ("stranger", theirs)):
        leaf = authority.issue_cert("localhost", "127.0.0.1")
        site.write(f"{name}.pem", leaf.cert_chain_pems[0].bytes())
        site.write(f"{name}.key", leaf.private_key_pem.bytes())


TLS = 'tls = {cert_file = "server.pem", key_file = "server.key"}\n'
MUTUAL_TLS = 'tls = {cert_file = "server.pem", key_file = "server.key", client_ca_file = "ca.pem"}\n'


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or pytest.skip(f"{name} is not installed")


def rsyslog(site, action, setup="", needs=()):
    """Forwards each line of rsyslog.in as it is. `action` is the action's parameters."""
    for module in needs:
        if not any(Path("/usr/lib").glob(f"*/rsyslog/{module}.so")):
            pytest.skip(f"rsyslog's {module} is not installed")
    config = f"""
        global(workDirectory="{site.folder}" net.enableDNS="off")
        module(load="imfile")
        {setup}
        template(name="asis" type="string" string="%rawmsg%")
        input(type="imfile" file="{site.folder}/rsyslog.in" tag="in")
        action({action} template="asis" action.resumeRetryCount="-1" action.resumeInterval="1")
    """
    path = site.write("rsyslog.conf", config)
    return site.spawn([program("rsyslogd"), "-n", "-f", path, "-i", site.folder / "rsyslog.pid"])


def letters(site):
    """Each dead letter's reason and bytes."""
    store = site.runtime.dead_letters
    return sorted((str(letter.reason), raw) for letter, raw in store.with_bytes(store.list_recent(1000)))


def stored(site):
    """The hash of each event's frame, sorted."""
    return sorted(event["raw_sha256"] for event in site.events())


def hashes(lines):
    return sorted(sha256(line).hexdigest() for line in lines)
