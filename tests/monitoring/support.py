"""Feeds a real Redis through the worker's own code, with receipt times of the test's choosing."""

from prometheus_client.parser import text_string_to_metric_families

from logweir.core import clock
from logweir.frames.batch import Batch
from logweir.frames.origin import Origin
from logweir.ingest import observing
from logweir.ops.monitoring.report import Reporter
from tests.support.waiting import free_port

MINUTE, HOUR = 60, 3600


def with_source(site, more="", top=""):
    site.port = free_port()
    site.configure(f'{top}\n[sources.net]\ntype = "syslog"\nlisten = "127.0.0.1:{site.port}"\n{more}')


def line(host, at, number=0):
    text = "Failed password for ines from 198.51.100.7 port 4022 ssh2"
    return f"<38>1 {clock.iso(at)} {host} sshd {number} - - {text}".encode()


def spool(site, lines, connector="sshd", **said):
    delivery = Origin(site.runtime.config, "net", site.runtime.config.sources["net"]).delivery()
    batch = Batch(connector, [delivery.run(list(lines), **said)])
    assert site.runtime.broker.spool.put(batch)
    return batch


def receive(site, lines, connector="sshd", **said):
    spool(site, lines, connector, **said)
    site.work(connector)
    observing.flush_all()


def hear(site, seconds_ago, **offsets):
    """One line from each host, whose time is so many seconds from its receipt."""
    at = clock.now() - int(seconds_ago * clock.SECOND)
    receive(site, [line(host, at + off * clock.SECOND + 1) for host, off in offsets.items()], received_at=at)


def report(site):
    return Reporter().report(site.runtime)


def problems(site, kind):
    return {each["subject"]: each["message"] for each in report(site)["problems"] if each["kind"] == kind}


def samples(text):
    """By name, then label values in the order of the labels' names."""
    families = text_string_to_metric_families(text.decode())
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in families
        for sample in family.samples
    }
