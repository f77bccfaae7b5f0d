import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from logweir.ingest.commit import commit_batch
from logweir.storage.evidence.chain import Head, relisting, seal
from logweir.storage.evidence.verify import verify
from logweir.storage.lake import pack_name
from tests.support.lines import access, text_of
from tests.support.stores import Stored


@pytest.fixture
def sealed(local):
    for number in range(3):
        local.commit(number, b"junk")
    local.tidy()
    local.commit(3)
    return local


def test_any_changed_byte_of_any_file_is_named(sealed):
    for name in list(sealed.packs.names()):
        path, data = sealed.packs.root / name, sealed.packs.read(name)
        flipped = (
            data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in [*range(0, len(data), 29), len(data) - 1]
        )
        for damaged in [*flipped, data + b"\0", data + data, data[:-1], b""]:
            path.write_bytes(damaged)
            assert list(sealed.problems()) == [name]
        path.write_bytes(data)
    assert not sealed.problems()


def test_missing_packs_and_seals_are_named(sealed):
    pack = sealed.pack_files()[0]
    for name in (pack, *sealed.seal_files()):
        sealed.packs.delete(name)
    assert sealed.problems() == {pack: "missing", "nginx/seals": "missing; no seal holds segment 1"}


def test_added_files_are_named_and_never_cleaned_up(sealed, site):
    own = sealed.ledger.segment(4).pack
    other = Stored(type(site)(site.write("other/x", "").parent))
    other.commit(9)
    (foreign,) = other.pack_files()
    added = {
        foreign: other.packs.read(foreign),
        own[:-12] + ("0" if own[-12] != "0" else "1") + own[-11:]: sealed.packs.read(own),
        pack_name("nginx", sealed.ledger.epoch(), "abc"): sealed.packs.read(own),
        "nginx/extra.ndjson.zst": sealed.packs.read(own),
        "nginx/seals/note": b"x",
        "stranger/a": b"x",
        "top": b"x",
    }
    for name, data in added.items():
        sealed.packs.write(name, [data])
    sealed.tidy(patience_seconds=0)
    assert sealed.problems() == dict.fromkeys(added, "added; logweir did not write it here")
    assert sealed.items() == [0, 1, 2, 3]


def test_a_rewritten_commit_record_breaks_the_seal_and_a_rewritten_seal_breaks_the_kept_head(sealed):
    head = seal(sealed.stores, "nginx")
    with closing(sqlite3.connect(sealed.stores.ledger_folder / "nginx.sqlite")) as database, database:
        database.execute("UPDATE segments SET pack = NULL, sha256 = NULL WHERE number = 2")
    assert set(sealed.problems()) == set(sealed.seal_files())
    shutil.rmtree(sealed.packs.root / "nginx/seals")
    seal(sealed.stores, "nginx")
    assert not sealed.problems()
    assert list(sealed.problems([head])) == ["head nginx:4"]


def test_a_kept_head_notices_a_shortened_history_and_a_lost_connector(sealed):
    problems = sealed.problems([Head("nginx", 9, "0" * 64), Head("sshd", 1, "0" * 64)])
    assert set(problems) == {"head nginx:9", "sshd"}


def test_head_and_verify_on_the_command_line(sealed, site):
    head = site.run("evidence", "head").stdout.decode()
    sealed.commit(4)
    kept = site.write("kept", "\ufeff" + head.replace("\n", "\r\n"))
    assert b"ok: 5 events" in site.run("evidence", "verify", "--head", head, "--head", kept).stdout
    failed = site.run("evidence", "verify", "--head", f"nginx:4:{'0' * 64}", check=False)
    assert (failed.returncode, failed.stdout[:28]) == (1, b"head nginx:4: does not match")


def test_the_pack_of_an_attempt_that_was_retried_is_no_fault_and_is_deleted(stored):
    batch = stored.batch(1, b"junk")
    stored.die_before_commit(batch)
    epoch = stored.ledger.epoch()
    stored.tidy()
    assert stored.ledger.epoch() == epoch  # a live attempt would not have been refused
    report = verify(stored.stores)
    assert (report.uncommitted, report.problems, stored.items()) == (1, {}, [])
    commit_batch(stored.runtime.normalizing, stored.runtime.stores, batch)
    assert stored.tidy()["deleted"] == 1
    assert (stored.items(), len(stored.pack_files()), stored.ledger.counters()[0].received) == ([1], 1, 2)


@pytest.mark.parametrize(("again", "received"), [((), 3), ((1, 2, 3), 3), ((2,), 4)])
def test_a_batch_that_is_never_retried_is_committed_unless_all_of_it_is_stored(stored, again, received):
    stored.die_before_commit(stored.batch(1, 2, 3))
    if again:
        stored.commit(*again)
    stored.tidy(patience_seconds=0)
    report = verify(stored.stores)
    assert (sorted(stored.items()), report.problems, report.uncommitted) == ([1, 2, 3], {}, 0)
    assert stored.ledger.counters()[0].received == received


def test_a_slow_writer_whose_batch_was_adopted_does_not_delete_it(stored, monkeypatch):
    commit = stored.ledger.commit

    def slow(*arguments):
        monkeypatch.undo()
        stored.tidy(patience_seconds=0)
        return commit(*arguments)

    monkeypatch.setattr(stored.ledger, "commit", slow)
    assert stored.commit(1, 2).accepted == 2
    assert (stored.items(), stored.problems(), len(stored.pack_files())) == ([1, 2], {}, 1)


@pytest.mark.parametrize("step", ["pathlib.Path.replace", "logweir.storage.sqlite_ledger.DedupeIndex.commit"])
def test_what_a_killed_ingest_leaves_is_no_fault_and_goes_in_time(local, site, step):
    site.write("a.log", text_of(map(access, range(5))))
    local.ledger.epoch()  # making the ledger also renames a file
    # `spawn` gives the command a session of its own, so this kills just it and its children.
    program = (
        "import os, sys, unittest.mock as mock, logweir.cli;"
        f"mock.patch({step!r}, lambda *_: os.killpg(os.getsid(0), 9)).start(); logweir.cli.main()"
    )
    assert (
        site.spawn([sys.executable, "-c", program, "ingest", "--connector", "nginx", "a.log"]).wait() == -signal.SIGKILL
    )
    report = verify(local.stores)
    assert (report.uncommitted, report.problems) == (1, {})
    local.commit(*map(access, range(5)))
    local.tidy(patience_seconds=0)
    assert (local.items(), len(local.pack_files())) == ([0, 1, 2, 3, 4], 1)


def test_a_seal_that_is_replaced_while_it_is_read_is_listed_again_but_not_for_ever():
    @relisting
    def read(vanishing):
        if next(vanishing, False):
            raise FileNotFoundError
        return "read"

    assert read(iter([True] * 5)) == "read"
    with pytest.raises(FileNotFoundError):
        read(iter(lambda: True, None))
