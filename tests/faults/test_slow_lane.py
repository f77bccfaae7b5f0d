"""A parser that hangs never has more than one process, and other products' frames do not wait for it."""

import pytest

from logweir.ingest import watchdog
from tests.faults import venom
from tests.faults.support import assert_exactly_once, batch_of, letters, spool
from tests.support.lines import access, login
from tests.support.waiting import wait_until


@pytest.fixture
def worker_arguments(site):
    venom.install(site)
    return ["--pool", "ingest", "--concurrency", "2"]


def arrive(site, frames):
    """On `auto`, as from the reader."""
    broker, chunk = site.runtime.broker, batch_of(site.runtime, "auto", frames)
    if broker.spool.append(chunk, "reader", bulk=False, wait=0).ready_in is not None:
        broker.spool.ready("auto", chunk.id)
        broker.queues.enqueue("auto")


def hanging(deed, batch):
    """They take longer than a test waits."""
    return [b"venom %s %d %d" % (deed.encode(), batch, number) for number in range(2000)]


def test_only_the_frames_of_a_connector_that_stalls_are_set_aside(site, monkeypatch):
    monkeypatch.setattr(watchdog, "FRAME_SECONDS", 0.3)
    venom.install(site)
    site.broker()
    # Frames are parsed in the order of their text, so the last of these meets a connector that has stalled.
    arrive(site, [b"venom no 0", access(0), b"venom sleep 1", login(0), b"venom too late 2", access(1)])
    assert site.work("auto").accepted == 4
    assert site.totals()["in_flight"] == 2
    site.work("auto")
    assert letters(site.runtime) == [("poison", b"venom sleep 1")]
    assert_exactly_once(site, [b"venom no 0", b"venom too late 2", access(0), access(1), login(0)])


def test_a_frame_that_is_only_slow_is_accepted(site):
    venom.install(site)
    site.broker()
    spool(site, "venom", [b"venom dawdle 1"])
    assert (site.work("venom").received, site.work("venom").accepted) == (0, 1)


@pytest.mark.parametrize(("deed", "named"), [("sleep", True), ("backtrack", False), ("native", False)])
def test_other_products_go_on_beside_a_parser_that_hangs_on_every_frame(site, celery_setup, deed, named):
    for batch in range(4):
        if named:
            assert spool(site, "venom", hanging(deed, batch))
        arrive(site, [access(batch), *([] if named else hanging(deed, batch)), login(batch)])
        wait_until(lambda count=batch + 1: len(site.events("nginx")) == len(site.events("sshd")) == count)
    assert site.totals()["in_flight"] >= 6000
