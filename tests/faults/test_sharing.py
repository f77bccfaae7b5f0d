"""No connector takes all of a worker: its spare process serves the others."""

import os

import psutil
import pytest

from logweir.broker import names
from logweir.broker import roster as rosters
from logweir.broker.roster import Roster
from logweir.broker.sharing import Sharer
from tests.faults import venom
from tests.faults.support import spool
from tests.support.lines import access, login
from tests.support.waiting import wait_until


def hang(site, batches):
    """Each takes longer than a test waits."""
    for batch in range(batches):
        assert spool(site, "venom", [b"venom sleep %d %d" % (batch, number) for number in range(3000)])


def waiting(site, connector):
    return site.runtime.broker.queues.length(names.ingest_queue(connector))


def spare_of(worker):
    """It is the one child that does not give way."""
    parent = psutil.Process(worker.pid)
    alive = [child for child in parent.children() if child.status() != psutil.STATUS_ZOMBIE]
    spares = [child for child in alive if child.nice() == parent.nice()]
    return len(spares) == 1 and spares[0]


@pytest.fixture
def hung_worker(site):
    venom.install(site)
    site.broker()
    worker = site.role("worker", "--pool", "ingest", "--concurrency", "2")
    hang(site, 5)
    wait_until(lambda: waiting(site, "venom") == 3, "both processes to hang")
    return worker


def test_other_connectors_go_on_while_one_hangs_the_whole_pool(site, hung_worker):
    for number in range(3):
        assert spool(site, "nginx", [access(number)])
        assert spool(site, "auto", [login(number)])
    wait_until(lambda: (len(site.events("nginx")), len(site.events("sshd"))) == (3, 3))
    assert waiting(site, "venom") == 3


def test_a_spare_that_dies_is_replaced_and_none_outlives_its_worker(site, hung_worker):
    wait_until(lambda: spare_of(hung_worker)).kill()
    wait_until(lambda: "the spare process ended" in hung_worker.log.read_text())
    assert spool(site, "nginx", [access(1)])
    wait_until(lambda: site.events("nginx"))
    replacement = spare_of(hung_worker)
    hung_worker.kill()
    wait_until(lambda: not replacement.is_running() or replacement.status() == psutil.STATUS_ZOMBIE)


def test_the_spare_outlasts_the_broker_and_is_still_tended(site, hung_worker):
    spare = wait_until(lambda: spare_of(hung_worker))
    site.kill(site.processes[0])
    site.broker()
    assert spool(site, "nginx", [access(1)])
    wait_until(lambda: site.events("nginx"))
    spare.kill()
    wait_until(lambda: "the spare process ended" in hung_worker.log.read_text())


def test_the_spare_takes_up_a_connector_that_is_added_live(site, hung_worker):
    site.write("parsers/mild.yaml", venom.DEFINITION.replace("venom ", "mild "))
    site.write("parsers/mild.py", venom.CODE)
    site.run("config", "apply")
    assert spool(site, "mild", [b"mild no 1"])
    assert [event["message"] for event in wait_until(lambda: site.events("mild"))] == ["mild no 1"]


def test_a_worker_stops_cleanly_with_its_spare(site):
    site.broker()
    worker = site.role("worker", "--pool", "ingest", "--concurrency", "1")
    spare = wait_until(lambda: spare_of(worker))
    worker.terminate()
    assert worker.wait(60) == 0
    assert not spare.is_running()
    assert "spare" not in worker.log.read_text()


def test_the_last_free_process_leaves_a_connector_that_has_all_the_others(site, monkeypatch):
    monkeypatch.setattr(rosters, "LONG_SECONDS", -1)
    site.broker()
    runtime, roster = site.runtime, Roster(3)
    sharer = Sharer(roster, 0, ["nginx", "sshd"])
    for connector, frame in (("nginx", access(1)), ("nginx", access(2)), ("sshd", login(1))):
        assert spool(site, connector, [frame])
    first = runtime.broker.queues.take_next("nginx")
    with roster.showing(1, "nginx"):
        with roster.showing(2, "nginx"):
            sharer.take_turn(runtime, "nginx", first)
        assert [event["source_connector"] for event in site.events()] == ["sshd"]
        assert runtime.broker.queues.take_next("nginx") == first
        assert sharer.take_turn(runtime, "nginx", first).accepted >= 1


def test_the_spare_leaves_the_queues_to_celery_while_the_pool_keeps_up(site, monkeypatch):
    site.broker()
    roster = Roster(2)
    assert spool(site, "sshd", [login(1)])

    def events_after_standing_by(long_seconds):
        monkeypatch.setattr(rosters, "LONG_SECONDS", long_seconds)
        Sharer(roster, 1, ["nginx", "sshd"]).stand_by(lambda: site.runtime, iter([True, False]).__next__)
        return len(site.events())

    assert events_after_standing_by(-1) == 0
    with roster.showing(0, "nginx"):
        assert events_after_standing_by(600) == 0
        assert events_after_standing_by(-1) == 1


def test_under_up_only_the_pool_gives_way_and_all_share_a_session(site):
    site.configure("workers = 2")
    up = psutil.Process(site.up().pid)
    family = up.children(recursive=True)
    wait_until(lambda: sum(each.nice() > up.nice() for each in family) == 2)
    assert all("--pool=ingest" in each.cmdline() for each in family if each.nice() > up.nice())
    assert {os.getsid(each.pid) for each in family} == {up.pid}
    assert up.pid not in {os.getpgid(each.pid) for each in family}
