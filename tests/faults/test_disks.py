"""Full and read-only disks under the lake and under Redis, and what a crash leaves of Redis's file."""

import os
import signal
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from redis import RedisError

from logweir.broker import private_broker
from tests.faults.support import assert_exactly_once, batch_of, make_due, post, spool
from tests.support.lines import access
from tests.support.waiting import free_port, wait_until


def configure(site):
    port = free_port()
    site.configure(f'workers = 1\n[sources.web]\ntype = "http"\nlisten = "127.0.0.1:{port}"\nconnector = "nginx"')
    return port


def source_error(site):
    return site.status()["sources"]["web"]["error"] or ""


@pytest.mark.parametrize("folder", ["data/lake", "data"])
def test_senders_wait_before_the_disk_is_full(site, small_disk, folder):
    disk, port = small_disk(folder), configure(site)
    site.broker()
    site.role("reader")
    assert post(port, [access(1)]) == 200
    disk.fill(leaving=600 << 10)
    assert post(port, [access(2)]) == 503
    wait_until(lambda: "nearly full" in source_error(site))
    site.settle(1, drain=True)
    disk.free()
    wait_until(lambda: post(port, [access(2)]) == 200)
    site.drain()
    assert_exactly_once(site, [access(1), access(2)])


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("data/lake", "No space left"), ("data/lake", "Read-only"), ("data/ledger", "disk")],
)
def test_spooled_batches_wait_for_the_store(site, small_disk, folder, cause):
    disk, lines = small_disk(folder), [access(number) for number in range(3)]
    site.broker()
    for line in lines:
        spool(site, "nginx", [line])
    disk.remount("ro") if cause == "Read-only" else disk.fill()
    site.drain()
    counters = site.status()["connectors"]["nginx"]
    assert (counters["in_flight"], cause in counters["error"]) == (3, True)
    assert not spool(site, "nginx", [access(9)])
    disk.remount("rw") if cause == "Read-only" else disk.free()
    make_due(site)
    site.settle(3, drain=True)
    assert_exactly_once(site, lines)


def test_the_stack_resumes_unaided_after_redis_finds_its_disk_full(site, small_disk):
    disk, port = small_disk("data/broker"), configure(site)
    up = site.up()
    assert post(port, [access(1)]) == 200
    disk.fill()
    with suppress(RedisError):  # a write that does not pass the reader's check, as Celery's do not
        site.runtime.broker.redis.set("padding", bytes(50_000))
    wait_until(lambda: "broker ended" in up.log.read_text(), "Redis to exit")
    assert post(port, [access(2)]) == 503
    assert "nearly full" in up.log.read_text()
    assert b"nearly full" in site.run("status", check=False).stdout
    disk.free()
    wait_until(lambda: post(port, [access(2)]) == 200)
    wait_until(lambda: len(site.events()) == 2)
    assert_exactly_once(site, [access(1), access(2)])


def test_the_stack_resumes_unaided_after_redis_finds_its_disk_read_only(site, small_disk):
    disk, port = small_disk("data/broker"), configure(site)
    up = site.up()
    assert post(port, [access(1)]) == 200
    broker = psutil.Process(site.runtime.broker.redis.info("server")["process_id"])
    up.send_signal(signal.SIGSTOP)  # a disk can be remounted only while no file on it is open for writing
    broker.kill()
    wait_until(lambda: broker.status() == psutil.STATUS_ZOMBIE and broker.num_threads() == 1)
    disk.remount("ro")
    up.send_signal(signal.SIGCONT)
    assert post(port, [access(2)]) == 503
    wait_until(lambda: up.log.read_text().count("is read-only); starting it again") > 1)
    assert b"is read-only" in site.run("status", check=False).stdout
    disk.remount("rw")
    wait_until(lambda: post(port, [access(2)]) == 200)
    wait_until(lambda: len(site.events()) == 2)
    assert_exactly_once(site, [access(1), access(2)])


@pytest.mark.parametrize(
    "tail",
    [b"*3\r\n$3\r\nSET\r\n$1\r\nk\r\n$9\r\nha", b"*1\r\n$5\r\nMULTI\r\n", b"*3\r\n$3\r\nSE" + bytes(70_000)],
    ids=["cut", "open", "zeros"],
)
def test_a_torn_append_only_file_loads(site, tail):
    broker = site.broker()
    spool(site, "nginx", [access(1)])
    site.kill(broker)
    (log,) = site.folder.glob("data/broker/*/*.incr.aof")
    log.write_bytes(log.read_bytes() + tail)
    site.broker()
    assert site.settle(1, drain=True)["accepted"] == 1


@pytest.mark.skipif(not Path("/proc/locks").exists(), reason="needs Linux")
def test_a_second_redis_waits_for_the_first_to_end(site):
    first = site.broker()
    second = site.spawn(private_broker.command(site.runtime.config))
    wait_until(lambda: f" {second.pid} " in Path("/proc/locks").read_text(), "the second to wait")
    site.runtime.broker.spool.put(batch_of(site.runtime, "nginx", [access(1)]))
    assert site.runtime.broker.redis.info("server")["process_id"] == first.pid
    os.kill(first.pid, signal.SIGKILL)
    first.wait()
    wait_until(site.runtime.broker.is_up)
    assert site.settle(1, drain=True)["accepted"] == 1
