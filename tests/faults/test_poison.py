"""A frame that hangs, kills or breaks its process is dead-lettered alone."""

import os
import signal
import threading
import time

import pytest

from logweir.frames.batch import Rejection
from logweir.ingest import poison, sandbox, watchdog
from logweir.ingest.normalizing import Normalizing
from logweir.ingest.submission import Submission
from logweir.ingest.work import sweep
from normalizers import Normalizer
from normalizers.catalogue import Catalogue
from normalizers.event import Event
from tests.faults import venom
from tests.faults.support import assert_exactly_once, batch_of, letters, make_due, spool
from tests.support.lines import text_of
from tests.support.waiting import wait_until
from tests.support.workers import patch_new_processes


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "FRAME_SECONDS", 0.3)
    monkeypatch.setattr(sandbox, "STALL_SECONDS", 1.0)


def assert_only_the_guilty_are_dead(site, frames):
    assert letters(site.runtime) == [("poison", frame) for frame in frames if b" no " not in frame]
    assert_exactly_once(site, [frame for frame in frames if b" no " in frame])


@pytest.mark.parametrize(
    ("connector", "deeds"),
    [("venom", "kill crash exit quit raise sleep backtrack"), ("auto", "kill kill"), ("venom", "native swallow")],
)
def test_without_a_stack(site, impatient, connector, deeds):
    venom.install(site)
    frames, submission = (
        venom.among_harmless(*deeds.split()),
        Submission(site.runtime.config, site.runtime.stores, site.runtime.broker, site.runtime.normalizing),
    )
    submission.add(batch_of(site.runtime, connector, frames))
    assert submission.finish().received == len(frames)
    assert_only_the_guilty_are_dead(site, frames)


def test_ingest_and_its_replay_outlive_a_crash(site):
    venom.install(site)
    frames = venom.among_harmless("crash")
    assert site.json("ingest", "--connector", "venom", "-", stdin=text_of(frames))["rejected"] == 1
    assert site.json("dlq", "replay", "--all") == {"replayed": 1}
    assert_only_the_guilty_are_dead(site, frames)


def test_normalize_outlives_a_pattern_that_would_never_end(site):
    venom.install(site)
    rows = site.ndjson("normalize", "--connector", "venom", "-", stdin=text_of(venom.among_harmless("backtrack")))
    assert [row.get("rejected") for row in rows] == [None, "poison", None]


@pytest.fixture
def worker_arguments(site):
    venom.install(site)
    quicker = "from logweir.ingest import sandbox, watchdog\n"
    patch_new_processes(site, quicker + "sandbox.STALL_SECONDS, watchdog.FRAME_SECONDS = 1, 0.3\n")
    site.environment["VENOM_ONCE"] = str(site.write("once", ""))
    return ["--connector", "venom", "--concurrency", "1"]


@pytest.mark.parametrize("deed", ["crash", "swallow", "native"])
def test_a_worker_is_replaced_and_the_batch_goes_on(site, celery_setup, deed):
    frames = venom.among_harmless(deed)
    spool(site, "venom", frames)
    celery_setup.worker.assert_log_exists("exited with", timeout=90)
    site.settle(len(frames))
    assert_only_the_guilty_are_dead(site, frames)


def test_a_frame_is_not_blamed_when_its_worker_is_told_to_stop(site, celery_setup):
    worker, once = celery_setup.worker.container.process, site.folder / "once"
    frames = venom.among_harmless("terminated")
    spool(site, "venom", frames)
    wait_until(lambda: not once.exists(), "the signal")

    def is_done():
        make_due(site)
        sweep(site.runtime.broker)
        return not site.runtime.broker.spool.in_flight()

    site.wait_for(worker, is_done, "the batch")
    assert_exactly_once(site, frames)


def test_a_frame_is_not_blamed_for_a_passing_shortage_of_memory(site):
    shortages = [MemoryError()]

    def parse(_body):
        if shortages:
            raise shortages.pop()
        return {}

    site.broker()
    site.runtime.normalizing = Normalizing(Catalogue(normalizers=[Normalizer.from_function("odd", parse)]))
    spool(site, "odd", [b"line"])
    assert site.settle(1, drain=True)["accepted"] == 1


def test_an_event_that_breaks_a_later_step_costs_only_itself(site):
    def parse(body, *_):
        return Event(
            source_connector="odd", event_type="test", severity="info", observed_at=None if " no " in body else 7
        )

    site.broker()
    site.runtime.normalizing = Normalizing(Catalogue(normalizers=[Normalizer("odd", parse)]))
    frames = venom.among_harmless("yes", "yes")
    spool(site, "odd", frames)
    site.settle(len(frames), drain=True)
    assert_only_the_guilty_are_dead(site, frames)


def test_isolating_a_batch_of_nothing_but_hangs_ends(site, impatient, monkeypatch):
    monkeypatch.setattr(poison, "ISOLATION_SECONDS", 1.5)
    venom.install(site)
    batch = batch_of(site.runtime, "venom", [b"venom native %d" % number for number in range(1000)])
    refusals = poison.isolate_poison(batch, site.runtime.normalizing).runs[0].refusals
    assert len(refusals) == 1000
    assert "not tried" in refusals[999].detail


def test_a_frame_is_not_blamed_for_a_freeze(site, impatient):
    def parse_through_a_freeze(_body):
        os.kill(os.getpid(), signal.SIGSTOP)
        time.sleep(2 * watchdog.TICK_SECONDS)
        return {}

    normalizing = Normalizing(Catalogue(normalizers=[Normalizer.from_function("slow", parse_through_a_freeze)]))
    jobs = {"pid": os.getpid, "parse": lambda: normalizing.parse(batch_of(site.runtime, "slow", [b"line"]))}
    child = sandbox.Sandbox(lambda name: jobs[name]())
    child.stall_seconds = 60
    threading.Timer(4 * watchdog.FRAME_SECONDS, os.kill, [child.call("pid"), signal.SIGCONT]).start()
    assert not isinstance(child.call("parse").outcomes[0], Rejection)
