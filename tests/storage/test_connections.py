"""SQLite connections are pooled: bounded in descriptors, shared by threads, and never carried over a fork."""

import os
import subprocess
import sys
from pathlib import Path

from logweir.storage.database import Database
from logweir.storage.folder import Listing

SCHEMA = ["CREATE TABLE numbers (number INTEGER)"]
MANY_LEDGERS = """
import resource, sys
from concurrent.futures import ThreadPoolExecutor
from logweir.storage.ledger import Segment
from logweir.storage.sqlite_ledger import DedupeIndex

resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))
ledgers = [DedupeIndex(f"{sys.argv[1]}/{number}.sqlite") for number in range(60)]

def commit(turn):
    ledger = ledgers[turn // 2 % 60]
    ledger.commit(Segment(str(turn), 1, 1, 0, 0), [f"{turn:046x}"], ledger.epoch())

with ThreadPoolExecutor(8) as threads:
    list(threads.map(commit, range(240)))
print({ledger.counters()[0].accepted for ledger in ledgers})
"""


def test_threads_use_more_ledgers_than_the_limit_on_open_files_holds(tmp_path):
    done = subprocess.run([sys.executable, "-c", MANY_LEDGERS, tmp_path], capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("{4}\n", "")


def test_a_forked_child_inherits_no_connection(tmp_path):
    database = Database(tmp_path / "a.sqlite", SCHEMA)
    database.query("INSERT INTO numbers VALUES (1)")
    if not (child := os.fork()):
        status = 2
        try:
            inherited = [each for each in Path("/proc/self/fd").iterdir() if each.resolve().parent == tmp_path]
            database.query("INSERT INTO numbers VALUES (2)")
            status = len(inherited)
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0
    assert database.query("SELECT * FROM numbers") == [(1,), (2,)]


def test_a_deleted_file_is_made_anew_without_its_old_log(tmp_path):
    database = Database(tmp_path / "a.sqlite", SCHEMA)
    database.query("INSERT INTO numbers VALUES (1)")
    database.path.unlink()
    database.query("INSERT INTO numbers VALUES (2)")
    database.close()
    assert database.query("SELECT * FROM numbers") == [(2,)]


def test_a_listing_sees_each_change_at_once(tmp_path):
    listing = Listing(tmp_path / "folder", lambda entry: entry.name)
    assert listing.names() == []
    for count in range(1, 10):
        (tmp_path / "folder" / str(count)).mkdir(parents=True)
        assert len(listing.names()) == count
