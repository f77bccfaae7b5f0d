"""pytest-celery's set-up on local processes: whatever is killed in mid-batch, every event is stored exactly once."""

import os
import signal

import pytest
from pytest_celery import CeleryTestBroker, CeleryTestWorker

from logweir.broker import names
from logweir.config.redis import celery_url
from tests.faults.support import assert_exactly_once, batch_of, make_due
from tests.support.lines import access
from tests.support.waiting import wait_until

# Holds a worker between writing a pack and listing it, for as long as a file exists.
GATE = """
import pathlib, sys, time
from logweir.storage.sqlite_ledger import DedupeIndex

def commit(*arguments, commit=DedupeIndex.commit):
    print("at the gate", file=sys.stderr, flush=True)
    while pathlib.Path(__file__).with_name("closed").exists():
        time.sleep(0.02)
    return commit(*arguments)

DedupeIndex.commit = commit
"""


class LocalProcess:
    """What pytest-celery asks of a container."""

    def __init__(self, site, name, start):
        self._site, self._start = site, start
        self.name = self.id = name
        self.celeryconfig = dict.fromkeys(("url", "host_url"), celery_url(site.runtime.config))
        self.process = start()

    @property
    def status(self):
        return "running" if self.process.poll() is None else "exited"

    def ready(self):
        return self.status == "running"

    def logs(self):
        return self.process.log.read_text()

    def kill(self, signal):
        assert signal == "SIGKILL"
        self._site.kill(self.process)

    def reload(self):
        self.process.poll()

    def restart(self, timeout):
        self.teardown()
        self.process = self._start()

    def teardown(self):
        if self.ready():
            self._site.kill(self.process)


@pytest.fixture
def celery_backend_cluster():
    return None


@pytest.fixture
def celery_broker(site):
    return CeleryTestBroker(LocalProcess(site, "broker", site.broker))


@pytest.fixture
def gate(site):
    return site.write("gate/closed", "")


def start_worker(site):
    site.environment["PYTHONPATH"] = str(site.write("gate/sitecustomize.py", GATE).parent)
    worker = site.role("worker", "--concurrency", "2")
    del site.environment["PYTHONPATH"]
    return worker


@pytest.fixture
def celery_worker(site, gate, celery_broker, celery_setup_app):
    return CeleryTestWorker(LocalProcess(site, "worker", lambda: start_worker(site)), celery_setup_app)


@pytest.fixture
def lines(site, celery_setup):
    """Three overlapping batches, each announced twice. It returns with a pack written and none listed."""
    lines = [access(number) for number in range(900)]
    for connector, frames in (("nginx", lines[:500]), ("auto", lines[300:]), ("nginx", lines)):
        batch = batch_of(site.runtime, connector, frames)
        site.runtime.broker.spool.put(batch)
        for _ in range(2):
            celery_setup.app.send_task(names.PROCESS_BATCH, [connector, batch.id], queue=names.ingest_queue(connector))
    celery_setup.worker.assert_log_exists("at the gate", timeout=90)
    assert any(site.folder.glob("data/lake/nginx/*/*.zst")) and not site.events()
    return lines


def assert_all_arrive(site, lines):
    make_due(site)
    site.start("beat")
    assert site.settle(2000) == {"received": 2000, "accepted": 900, "duplicate": 1100, "rejected": 0, "in_flight": 0}
    assert_exactly_once(site, lines)


def test_a_worker_and_then_the_broker_are_killed_in_mid_batch(site, celery_setup, gate, lines):
    celery_setup.worker.kill()
    celery_setup.broker.kill()
    gate.unlink()
    celery_setup.broker.restart()
    celery_setup.worker.restart()
    assert_all_arrive(site, lines)


def test_a_worker_that_wakes_after_its_batches_were_taken_over_adds_nothing(site, celery_setup, gate, lines):
    sleeper = celery_setup.worker.container.process
    os.killpg(sleeper.pid, signal.SIGSTOP)
    gate.unlink()
    start_worker(site)
    assert_all_arrive(site, lines)
    packs = len(site.runtime.stores.ledger("nginx").segments())
    os.killpg(sleeper.pid, signal.SIGCONT)
    sleeper.terminate()
    wait_until(lambda: sleeper.poll() is not None, "the woken worker to finish")
    assert len(site.runtime.stores.ledger("nginx").segments()) == packs == 3
    assert_exactly_once(site, lines)
