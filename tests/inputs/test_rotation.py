"""Every line of a followed log is stored once, whenever and however it is rotated."""

import asyncio
import gzip
import os
import random
import shutil
from contextlib import closing
from functools import wraps
from hashlib import sha256

import msgspec
import pytest

from logweir.frames.files import read_runs
from logweir.inputs.sources import _file_log, _file_rotations, _file_watcher
from logweir.inputs.sources._file_rotations import rotated_from
from logweir.storage.cursors import SourceCursors
from tests.inputs.following import Follower, Writer

LONG_HEADER = (b"columns: " + b"name " * 300,)
WAYS = [
    "create",
    "create, compress",
    "create, compress, delaycompress",
    "copytruncate",
    "copytruncate, compress",
    "nocreate, extension .log, compress",
    "create, compress, compresscmd /usr/bin/xz, compressext .xz",
]


@pytest.fixture(autouse=True)
def _hurried(monkeypatch):
    for name, seconds in {"POLL": 0.002, "SCAN": 0.004, "ROTATED": 0.03, "KEPT_OPEN": 0.06}.items():
        monkeypatch.setattr(_file_watcher, f"{name}_SECONDS", seconds)
    monkeypatch.setattr(_file_rotations, "RELISTED_SECONDS", 0.1)
    monkeypatch.setattr(_file_rotations, "CLOCK_TICK_SECONDS", 0.012)
    monkeypatch.setattr(_file_log, "RESEND_SECONDS", 0.2)


def in_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


@pytest.mark.parametrize("way", [*WAYS, "create, dateext, compress"])
@pytest.mark.parametrize("state", ["running", "waiting", "down"])
@in_a_loop
async def test_three_rotations_by_logrotate(site, way, state):
    follower = Follower(site)
    with closing(Writer(follower.log, LONG_HEADER)) as writer:
        await follower.start()
        writer.write()
        await follower.has(writer.written)
        follower.spool.is_full = state == "waiting"
        if state == "down":
            await follower.stop()
        for day in range(3):
            writer.write(100)
            follower.logrotate(f"{way}, dateformat -%Y%m%d{day}" if "dateext" in way else way)
            writer.reopen()
            if follower.task:
                await follower.scans()
        writer.write()
        follower.spool.empty()
        if state == "down":
            await follower.start()
        await follower.has(writer.written)
    assert (follower.losses(), follower.inlet.error) == ([], None)


@pytest.mark.parametrize("seed", range(24))
@in_a_loop
async def test_any_mix_of_writes_rotations_stops_and_waits(site, seed):
    chance = random.Random(seed)
    follower, way = Follower(site, chance.choice(["logs/*.log", "logs/app*"])), chance.choice(WAYS)
    mode = "wb" if "copytruncate" in way and chance.random() < 0.5 else "ab"
    with closing(Writer(follower.log, chance.choice([LONG_HEADER, (b"started", b"started"), ()]), mode)) as writer:
        await follower.start()
        for step in chance.choices(["write", "rotate", "stop", "wait", "rest"], [3, 2, 1, 1, 3], k=40):
            if step == "write":
                writer.write(chance.choice([1, 5, 600]))
            elif step == "rotate":
                writer.write(1)  # a generation that its successor repeats whole would be a copy of it
                follower.logrotate(way)
                if way == "create" or "delaycompress" in way:
                    writer.write(chance.randrange(2))
                writer.reopen()
            elif step == "stop":
                await (follower.stop() if follower.task else follower.start())
            elif step == "wait" and follower.task:
                follower.spool.empty() if follower.spool.is_full else setattr(follower.spool, "is_full", True)
            elif follower.task:
                await follower.scans(chance.choice([1, 1, 12]))
        follower.spool.empty()
        if not follower.task:
            await follower.start()
        await follower.has(writer.written)
    assert follower.losses() == []


@in_a_loop
async def test_a_writer_comes_back_to_its_renamed_file_after_a_long_quiet(site):
    follower = Follower(site)
    with closing(Writer(follower.log)) as writer:
        await follower.start()
        follower.logrotate("create")
        await follower.until(lambda: sum(len(log.history.cursors) - len(log.tails) for log in logs(follower)))
        writer.write()
        await follower.has(writer.written)


def logs(follower):
    return follower.watcher._logs.values()


@in_a_loop
async def test_the_hole_that_truncation_leaves_is_passed_over(site):
    follower = Follower(site, settings='max_frame_size = "4KiB"')
    with closing(Writer(follower.log, mode="wb")) as writer:
        await follower.start()
        for _ in range(3):
            writer.write(1000)
            await follower.has(writer.written)
            follower.logrotate("copytruncate")
            writer.reopen()
        await follower.has(writer.written)


@in_a_loop
async def test_lines_between_a_copy_and_its_truncation_double_nothing(site):
    follower = Follower(site)
    with closing(Writer(follower.log)) as writer:
        await follower.start()
        for number, count in enumerate([2, 200]):
            writer.write(count)
            shutil.copy(follower.log, f"{follower.log}.{2 - number}")
            writer.write()
            await follower.has(writer.written)
            writer.file.truncate(0)
            writer.reopen()
            writer.write()
            await follower.has(writer.written)


@in_a_loop
async def test_a_link_whose_target_was_rotated_as_the_kubelet_does(site):
    follower, target = Follower(site), site.write("pods/web/0.log", b"")
    follower.log.unlink()
    follower.log.symlink_to(target)
    with closing(Writer(target)) as writer:
        await follower.start()
        await follower.has(writer.written)
        await follower.stop()
        for second in range(2):
            writer.write()
            rotated = target.rename(f"{target}.20260609-12000{second}")
            writer.reopen()
            if not second:
                rotated.with_name(f"{rotated.name}.gz").write_bytes(gzip.compress(rotated.read_bytes()))
                rotated.unlink()
        await follower.start()
        await follower.has(writer.written)


@pytest.mark.parametrize("other", ["app-private.log", "app-2.log", "app.log.private"])
@in_a_loop
async def test_a_log_deleted_while_down_is_reported_and_no_stranger_is_read(site, other):
    follower = Follower(site, "logs/app.log")
    follower.log.write_bytes(b"header\n")
    await follower.start()
    await follower.has([b"header"])
    await follower.stop()
    follower.log.unlink()
    site.write(f"logs/{other}", b"header\nsecret\n")
    await follower.start()
    await follower.has([b"header"])
    assert follower.losses() == [follower.inlet.error] and "after byte 7 are lost" in follower.inlet.error


@in_a_loop
async def test_truncation_with_no_copy_reports_what_was_unread(site):
    follower = Follower(site)
    await follower.start()
    follower.spool.is_full = True
    follower.log.write_bytes(b"read\n")
    await follower.until(lambda: follower.spool.held)
    follower.log.write_bytes(b"read\nunread\n")
    await follower.scans()
    follower.log.write_bytes(b"another\n")
    await follower.scans()
    follower.spool.empty()
    await follower.has([b"read", b"another"])
    assert "7 bytes unread" in follower.losses()[0]


@in_a_loop
async def test_a_log_that_has_left_the_config_is_no_longer_read(site):
    follower = Follower(site)
    await follower.start()
    await follower.stop()
    follower = Follower(site, "logs/web.log")
    follower.log.write_bytes(b"unwanted\n")
    site.write("logs/web.log", b"wanted\n")
    await follower.start()
    await follower.has([b"wanted"])


@in_a_loop
async def test_rotations_from_before_the_first_run_are_left_alone(site):
    follower = Follower(site)
    site.write("logs/app.log.1", b"old\n")
    site.write("logs/app.log.2.gz", gzip.compress(b"older\n"))
    with closing(Writer(follower.log)) as writer:
        await follower.start()
        follower.logrotate("create, compress, delaycompress")
        writer.reopen()
        await follower.has(writer.written)


@in_a_loop
async def test_a_file_that_is_ingested_or_sent_again_adds_nothing(site):
    follower = Follower(site)
    with closing(Writer(follower.log)) as writer:
        await follower.start()
        for _ in range(2):
            follower.logrotate("create")
            writer.reopen()
            writer.write()
            await follower.has(writer.written)
    for path in follower.log.parent.iterdir():
        with path.open("rb") as file:
            follower.spool.store(read_runs(file, path.name, follower.inlet.origin.delivery(is_file=True)))
    text = follower.log.read_bytes()
    site.write("sent", text).rename(follower.log)
    await follower.has(writer.written)
    follower.log.write_bytes(b"")
    await follower.scans(2)
    follower.log.write_bytes(text + b"more\n")
    await follower.has([*writer.written, b"more"])


@pytest.mark.parametrize("rotations", [0, 1, 2])
@pytest.mark.parametrize("way", ["create", "create, compress", "copytruncate"])
@in_a_loop
async def test_a_cursor_of_format_1_carries_on(site, way, rotations):
    follower = Follower(site)
    site.write("logs/app.log.1", b"old\n")
    with closing(Writer(follower.log)) as writer:
        writer.write()
        text, status = follower.log.read_bytes(), follower.log.stat()
        cursor = {"path": bytes(follower.log), "offset": len(text), "head": sha256(text).digest(), "holding": False}
        stored = {"has run": b"", f"{status.st_dev}:{status.st_ino}": msgspec.msgpack.encode(cursor)}
        SourceCursors(site.runtime.config.data_dir, "logs").save(stored)
        os.utime(site.folder / "logs/app.log.1", (0, 0))
        writer.written.clear()
        for _ in range(rotations):
            writer.write(9)
            follower.logrotate(way)
            writer.reopen()
        writer.write()
        await follower.start()
        await follower.has(writer.written)
    assert follower.losses() == []


@pytest.mark.parametrize(
    "name",
    [
        "app.log.1",
        "app.log.12.gz",
        "app.log-20260609",
        "app.log-2026060913.zst",
        "app.log.2026-06-09",
        "app.1.log",
        "app-2026-06-09T12-00-00.000.log.gz",
        "app-2026-06-09-1.log",
        "app.log.old",
    ],
)
def test_names_of_rotations(name):
    assert "app.log" in rotated_from(name)
