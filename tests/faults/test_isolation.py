"""`up` can set a connector and a source apart, so that what befalls them leaves the others running."""

import signal

import psutil

from logweir.ingest import work
from logweir.ingest.submission import try_to_spool
from tests.faults.support import batch_of, post
from tests.support.lines import access, login
from tests.support.waiting import free_port, is_listening, wait_until


def test_a_frozen_or_killed_connector_and_reader_leave_the_others_running(site):
    web, logins = free_port(), free_port()
    site.configure(
        "workers = 1\nconnectors.nginx.workers = 1\n[sources]\n"
        f'web = {{type = "http", listen = "127.0.0.1:{web}", connector = "nginx", own_reader = true}}\n'
        f'logins = {{type = "http", listen = "127.0.0.1:{logins}", connector = "sshd"}}'
    )
    family = psutil.Process(site.up().pid).children(recursive=True)
    apart = [each for each in family if {"--connector=nginx", "--source=web"}.intersection(each.cmdline())]
    assert len(apart) == 3
    for process in apart:
        process.send_signal(signal.SIGSTOP)
    assert post(logins, [login(1)]) == 200
    site.settle(1)
    for process in reversed(apart):
        process.kill()
    assert post(logins, [login(2)]) == 200
    psutil.wait_procs(apart, timeout=60)
    wait_until(lambda: is_listening(web))
    wait_until(lambda: post(web, [access(1)]) == 200)
    assert site.settle(3)["accepted"] == 3
    assert all(each.is_running() for each in family if each not in apart)


def test_a_turn_takes_in_a_connectors_waiting_small_batches(site, monkeypatch):
    monkeypatch.setattr(work, "TURN_SECONDS", 600)
    site.broker()
    runtime = site.runtime
    for number in range(20):
        assert try_to_spool(runtime, batch_of(runtime, "nginx", [access(number)]))
    assert try_to_spool(runtime, batch_of(runtime, "sshd", [login(1)]))
    assert work.take_turn(runtime, "nginx", runtime.broker.queues.take_next("nginx"), lambda _: True).accepted == 20
    assert [entry.connector for entry in runtime.broker.spool.in_flight()] == ["sshd"]


def test_a_flood_gives_up_its_turn_only_while_another_connector_waits(site, monkeypatch):
    monkeypatch.setattr(work, "TURN_SECONDS", 600)
    monkeypatch.setattr(work, "_FULL_TURN", 1)
    site.broker()
    runtime = site.runtime

    def turn_of(connector):
        return work.take_turn(runtime, connector, runtime.broker.queues.take_next(connector), lambda _: True).accepted

    for number in range(5):
        assert try_to_spool(runtime, batch_of(runtime, "nginx", [access(number)]))
    assert try_to_spool(runtime, batch_of(runtime, "sshd", [login(1)]))
    assert [turn_of("nginx"), turn_of("sshd"), turn_of("nginx")] == [1, 1, 4]
