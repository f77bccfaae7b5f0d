import json
import os
import resource

import pytest

from logweir.outputs.contract import Request
from logweir.outputs.lines import Lines
from tests.outputs.support import commit, configure, counts, deliver, deliver_and_forget, exported, ids, logins
from tests.support.lines import access, login, text_of

FILE = {"type": "file", "path": "out"}


def only_file(site):
    (path,) = (site.folder / "out").glob("*.ndjson")
    return path


def test_ingest_delivers_with_no_stack_and_a_later_destination_starts_from_then(site):
    first = '[destinations.all]\ntype = "file"\npath = "out"\n'
    site.configure(first)
    site.run("ingest", site.write("a.log", text_of([access(1), login(1)])))
    site.configure(
        first + '[destinations.late]\ntype = "file"\npath = "late"\nwhere = \'user == "ines"\'\nmask = ["user"]'
    )
    site.run("ingest", site.write("b.log", text_of([access(2), login(2)])))
    site.run("ingest", "--no-export", site.write("c.log", text_of([login(3)])))
    assert len(exported(site)) == 4
    (late,) = exported(site, "late")
    assert late["user"] == "***"
    assert "ines" not in json.dumps(late)


@pytest.mark.parametrize("written", [0, 0.001, 0.5, 1])
@pytest.mark.parametrize("renamed", [False, True])
def test_a_crash_in_a_write_doubles_nothing(site, later, written, renamed):
    configure(site, out=FILE)
    commit(site, logins(5))
    deliver(site)
    path = only_file(site)
    before = path.stat().st_size
    commit(site, logins(21, 5))
    deliver_and_forget(site)
    os.truncate(path, before + int((path.stat().st_size - before) * written))
    if renamed:
        path.rename(f"{path}.1")
        later(3600)
    deliver_and_forget(site)
    assert counts(deliver(site)) == (26, 0, 0)
    assert ids(exported(site)) == ids(site.events())


def test_a_retry_doubles_no_summary_after_a_lot_was_stored_twice(site):
    configure(site, out=FILE)
    deliver(site)

    def store(*lots):
        for lot in lots:
            site.runtime.exports.state.add_summaries(lot, [json.dumps({"event_id": lot}).encode()])

    store("a", "a", "b")  # the second leaves a gap in their numbers
    deliver_and_forget(site)
    store("c")
    deliver(site)
    assert ids(exported(site)) == ["a", "b", "c"]


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.parametrize("rotation", ["move", "delete", "truncate", "remove folder"])
def test_rotation_neither_corrupts_nor_loses(site, rotation, crashes):
    configure(site, out=FILE)
    commit(site, logins(5))
    deliver(site)
    commit(site, logins(5, 5))
    deliver_and_forget(site) if crashes else deliver(site)
    path, taken = only_file(site), exported(site)
    {
        "move": lambda: path.rename(site.folder / "elsewhere"),
        "delete": path.unlink,
        "truncate": lambda: os.truncate(path, 0),
        "remove folder": lambda: path.parent.rename(site.folder / "old"),
    }[rotation]()
    commit(site, logins(5, 10))
    deliver_and_forget(site)
    deliver(site)
    assert exported(site) == site.events()[5 if crashes else 10 :]
    assert taken == site.events()[:10]


@pytest.mark.parametrize("rotate", [os.unlink, lambda path: os.truncate(path, 0)])
def test_a_file_that_goes_during_the_write_is_written_again(site, monkeypatch, rotate):
    configure(site, out=FILE)
    commit(site, logins(5))
    fsync = os.fsync

    def rotate_first(descriptor):
        for path in (site.folder / "out").glob("*.ndjson"):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                rotate(path)
        fsync(descriptor)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", rotate_first)
        assert counts(deliver(site)) == (0, 0, 5)
    deliver(site)
    assert exported(site) == site.events()


def test_a_full_disk_leaves_no_torn_line_before_another_request(site):
    configure(site, out=FILE)
    lines = [b'{"n": %d, "pad": "%s"}' % (number, b"x" * 100_000) for number in range(5)]
    first, other = (
        Request("a", "s", Lines(lines), Lines()),
        Request("b", "s", Lines([b'{"n": 5}']), Lines(), "replay"),
    )
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with site.runtime.config.destinations["out"].connect() as send:
        resource.setrlimit(resource.RLIMIT_FSIZE, (280_000, limits[1]))
        try:
            with pytest.raises(OSError, match="too large"):
                send(first)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        send(other)
        send(first)
    assert [line["n"] for line in exported(site)] == [0, 1, 5, 2, 3, 4]


def test_real_kills_double_nothing(site):
    configure(site, out=FILE | {"batch_events": 5})
    commit(site, map(access, range(3000)), "nginx")
    site.write("empty.log", "")

    def delivered():
        return site.runtime.exports.report()["out"]["delivered"]

    for _ in range(3):
        process, before = site.start("ingest", "empty.log"), delivered()
        site.wait_for(process, lambda before=before: delivered() > before, "more events")
        site.kill(process)
    assert delivered() < 3000
    assert counts(deliver(site)) == (3000, 0, 0)
    assert exported(site) == site.events()


def test_raw_frames_cannot_forge_a_line(site):
    configure(site, out=FILE | {"format": "raw", "subscribe": ["events", "unknown"]})
    commit(site, [login(1), b"first\r\nsecond \xff"])
    deliver(site)
    written = sorted(path.read_bytes() for path in (site.folder / "out").glob("*.log"))
    assert written == [login(1) + b"\n", b"first\\r\\nsecond \xff\n"]
