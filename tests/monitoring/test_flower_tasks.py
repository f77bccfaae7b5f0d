"""Every batch, replay and delivery is a task that Flower lists, so its counts add up to the counters."""

from ast import literal_eval
from collections import Counter

import pytest

from logweir.broker import names
from tests.faults.support import make_due, spool
from tests.support.flower import Flower
from tests.support.lines import access, login, text_of
from tests.support.waiting import free_port, wait_until
from tests.support.workers import patch_new_processes

BROKEN_SWEEP = """
from logweir.ingest import work

def sweep(broker, sweep=work.sweep):
    if broker.redis.get("broken"):
        raise KeyError("hun" + "ter2")
    return sweep(broker)

work.sweep = sweep
"""


@pytest.fixture
def worker_arguments(site, worker_arguments):
    site.port = free_port()
    config = f"""
        sources.net = {{type = "syslog", listen = "127.0.0.1:{site.port}"}}
        destinations.all = {{type = "file", path = "all"}}
        destinations.some = {{type = "file", path = "some", where = 'source_connector == "sshd"'}}
    """
    site.configure(config)
    patch_new_processes(site, BROKEN_SWEEP)
    return worker_arguments


@pytest.fixture
def flower(site, celery_setup):
    """Once it hears from the worker."""
    flower = Flower.start(site)
    wait_until(lambda: flower.request("/workers?json=1").json()["data"], "Flower to hear a heartbeat")
    return flower


def sum_of(flower, task, *arguments):
    total = Counter()
    for each in flower.tasks(task, "SUCCESS"):
        if all(argument in literal_eval(each["args"]) for argument in arguments):
            total.update(literal_eval(each["result"]))
    return +total


def test_the_counts_of_ingest_replay_and_export_tasks_add_up_to_the_counters(site, flower):
    site.role("reader")
    site.role("beat")
    for turn in range(3):
        site.send(site.port, text_of([*map(access, range(turn * 40, turn * 40 + 50)), login(turn), b"junk %d" % turn]))
        site.settle((turn + 1) * 52)
    site.run("ingest", site.write("more.log", text_of(map(login, range(10, 30)))))
    site.run("dlq", "replay", "--all")
    counters = site.settle(179)
    assert counters == {"received": 179, "accepted": 153, "duplicate": 20, "rejected": 6, "in_flight": 0}
    wait_until(lambda: not flower.api("status")["owed_events"], "the deliveries")
    destinations = flower.api("status")["destinations"]
    assert [destinations[name]["delivered"] for name in ("all", "some")] == [153, 23]

    def adds_up():
        ingested = sum_of(flower, names.PROCESS_BATCH)
        return all(ingested[key] == count for key, count in counters.items()) and all(
            sum_of(flower, names.EXPORT, name)[key] == row[key]
            for name, row in destinations.items()
            for key in ("delivered", "filtered", "dead_lettered")
        )

    wait_until(adds_up, "Flower's counts to add up")


def test_a_batch_that_cannot_be_stored_is_a_failed_task_with_its_cause(site, flower):
    obstacle = site.write("data/lake/nginx", "a file where the folder belongs")
    spool(site, "nginx", [access(1)])
    failed = wait_until(lambda: flower.tasks(names.PROCESS_BATCH, "FAILURE"), "a failed task")[0]
    assert "connector nginx: " in failed["exception"] and "Not a directory" in failed["exception"]
    obstacle.unlink()
    make_due(site)
    site.runtime.broker.queues.send(names.SWEEP, names.MAINTENANCE)
    wait_until(lambda: sum_of(flower, names.PROCESS_BATCH)["accepted"] == 1, "the batch")


def test_a_chore_is_listed_only_when_it_fails(site, celery_setup, flower):
    celery_setup.app.send_task(names.WAKE_CONSUMERS, queue=names.MAINTENANCE)
    site.runtime.broker.redis.set("broken", 1)
    celery_setup.app.send_task(names.SWEEP, queue=names.MAINTENANCE)
    (failed,) = wait_until(lambda: flower.tasks(names.SWEEP, "FAILURE"), "a failed sweep")
    assert failed["exception"] == "KeyError"
    assert list(flower.api("tasks")) == [failed["uuid"]]
