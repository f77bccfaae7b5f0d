"""The index through a lake's life. Whatever state it is in, the answers are the packs'."""

import subprocess
import sys
from collections import Counter

import pytest

from logweir.core.errors import StoreError
from logweir.ingest.reprocessing import reprocess
from logweir.storage.evidence import archiving, indexing
from logweir.storage.evidence.background_indexing import is_behind
from logweir.storage.evidence.counting import counts
from logweir.storage.evidence.events import Scan, Selection
from logweir.storage.evidence.indexing import update_index
from logweir.storage.evidence.querying import query
from logweir.storage.evidence.rebuilding import rebuild
from logweir.storage.index.files import FOLDER, index_files
from logweir.storage.lake import EvidenceLake
from tests.evidence.test_reading import define, doors
from tests.support.lines import access, text_of
from tests.support.s3 import bucket, s3_server  # noqa: F401
from tests.support.stores import Stored, crashing, days_ago, ndjson, shared_tables, start_redis
from tests.support.waiting import wait_until


def index(stored):
    stored.tidy()
    added, errors = update_index(stored.stores)
    assert not errors
    return added


def files(stored, connector="nginx"):
    return sorted(index_files(stored.packs)[connector])


def answers(stored, field="src_ip", connector=None):
    """Counts by a field, which a search, a count and SQL must all agree on."""
    with Scan(stored.stores, Selection(connector, where=f"exists({field})")) as scan:
        found = Counter(event[field] for event in ndjson(b"".join(scan.lines())))
        assert {value: count for page in counts(scan, [field], None, None) for value, count in page} == found
    with Scan(stored.stores, Selection(connector)) as scan:
        _, pages = query(scan, f'SELECT "{field}", count(*) FROM events WHERE "{field}" NOTNULL GROUP BY 1', print)
        assert {value: count for page in pages for value, count in page} == found
    assert found == Counter(filter(None, (event.get(field) for event in stored.site.events(connector))))
    return found


def addresses(*numbers):
    return Counter(f"192.0.2.{number + 1}" for number in numbers)


@pytest.fixture(params=["folder", "s3"])
def anywhere(request, site):
    if request.param == "folder":
        return Stored(site)
    return Stored(site, shared_tables(request.getfixturevalue("bucket"), f"redis://127.0.0.1:{start_redis(site)}"))


def test_it_grows_merges_and_expires_with_its_events(anywhere):
    with days_ago(40):
        anywhere.commit(0, 1)
    assert index(anywhere) == 2
    anywhere.commit(1, 2)
    anywhere.commit(2)
    assert answers(anywhere) == addresses(0, 1, 2)
    assert [index(anywhere), index(anywhere)] == [1, 0]
    assert [(file.first, file.last, file.events) for file in files(anywhere)] == [(1, 3, 3)]
    assert (anywhere.problems(), is_behind(anywhere.stores)) == ({}, False)
    anywhere.configure("[retention]\nmax_age_days = 30")
    anywhere.tidy()
    assert (answers(anywhere), is_behind(anywhere.stores)) == (addresses(2), True)
    assert (index(anywhere), [file.events for file in files(anywhere)]) == (0, [1])
    assert answers(anywhere) == addresses(2)


def test_retention_rewrites_only_the_oldest_part(local, monkeypatch):
    monkeypatch.setattr(indexing, "EVENTS_A_FILE", 40)
    for number in range(40):
        with days_ago(40 - number):
            local.commit(number)
    index(local)
    history = []
    for days in (39.5, 38.5, 30.5, 0.5):
        local.configure(f"[retention]\nmax_age_days = {days}")
        index(local)
        history.append(files(local))
        assert sum(file.events for file in history[-1]) == int(days)
        assert answers(local) == addresses(*range(40 - int(days), 40))
    assert history[0][-1] == history[1][-1] and len(history[-1]) == 1


@pytest.mark.parametrize("harm", ["lost", "changed"])
def test_a_lost_or_damaged_file_is_passed_over_and_built_again(anywhere, harm):
    anywhere.commit(0, 1)
    index(anywhere)
    (file,) = files(anywhere)
    data = anywhere.packs.read(file.name)
    anywhere.packs.delete(file.name)
    if harm == "changed":
        anywhere.packs.write(file.name, [data.replace(b"192.0.2.1", b"192.0.2.9")])
    assert (answers(anywhere), anywhere.problems()) == (addresses(0, 1), {})
    assert index(anywhere) == 2
    assert anywhere.packs.read(files(anywhere)[0].name) == data


def test_a_search_reads_only_the_segments_that_match_and_a_count_none(local, monkeypatch):
    monkeypatch.setattr(archiving, "RECORDS_KEPT", 2)
    with days_ago(1):
        for number in range(6):
            local.commit(number)
    index(local)
    assert local.ledger.spans()
    read, real = [], EvidenceLake.read
    monkeypatch.setattr(EvidenceLake, "read", lambda *given: read.append(given[2].number) or real(*given))
    with Scan(local.stores, Selection(where='src_ip cidr "192.0.2.2/31"')) as scan:
        assert list(counts(scan, ["http_status"], None, None)) == [[[200, 2]]]
        assert not read
        assert [event["url"] for event in ndjson(b"".join(scan.lines()))] == ["/item/1", "/item/2"]
    assert read == [2, 3]


def test_a_query_outlives_the_files_that_it_began_with(local):
    local.commit(0)
    index(local)
    with Scan(local.stores, Selection()) as scan:
        _, pages = query(scan, "SELECT src_ip FROM events", print)
        local.commit(1)
        index(local)
        assert list(pages) == [[["192.0.2.1"]]]


def test_a_crash_while_joining_counts_nothing_twice(local):
    local.commit(0)
    index(local)
    local.commit(1)
    local.tidy()
    with crashing(local.packs, "delete"):
        update_index(local.stores)
    assert (len(files(local)), answers(local)) == (3, addresses(0, 1))
    index(local)
    assert (len(files(local)), answers(local)) == (1, addresses(0, 1))


def test_it_follows_reprocessing_and_a_rebuild(stored, monkeypatch):
    monkeypatch.setattr(indexing, "EVENTS_A_FILE", 1)
    doors(stored)
    index(stored)
    assert answers(stored, "user") == {"g": 3}
    define(stored, "{user: who, observed_at: at}", require="who")
    list(reprocess(stored.runtime.normalizing, stored.stores, "door"))
    assert answers(stored, "user") == {"ines": 1, "g": 1, "omar": 1}
    assert (index(stored), answers(stored, "user")) == (3, {"ines": 1, "g": 1, "omar": 1})
    stored.lose_ledger()
    rebuild(stored.stores, "door")
    assert (index(stored), answers(stored, "user")) == (3, {"ines": 1, "g": 1, "omar": 1})


def test_events_that_moved_are_found_under_their_new_connector(local):
    head = b"<13>1 2026-06-09T12:00:00Z gate entry - - - "
    local.commit(head + b"door=1 who=ines", head + b"hello", connector="syslog")
    index(local)
    define(local, "{user: who}")
    local.site.write("parsers/door.yaml", (local.site.folder / "parsers/door.yaml").read_text() + "programs: [entry]\n")
    assert local.site.json("reprocess")["moved"] == 1
    for _ in range(2):
        assert answers(local, "source_connector") == {"door": 1, "syslog": 1}
        assert answers(local, "source_connector", "door") == {"door": 1}
        assert answers(local, "source_connector", "syslog") == {"syslog": 1}
        index(local)


def test_a_lost_pack_is_left_out_of_the_index_and_named_by_each_search(local):
    for number, days in enumerate((3, 2, 1)):
        with days_ago(days):
            local.commit(number)
    local.tidy()
    local.packs.delete(local.ledger.segment(2).pack)
    added, errors = update_index(local.stores)
    assert (added, "is missing" in errors["nginx"]) == (2, True)
    with pytest.raises(StoreError, match="is missing"), Scan(local.stores, Selection()) as scan:
        found = list(counts(scan, ["src_ip"], None, None))
    assert found == [[["192.0.2.1", 1], ["192.0.2.3", 1]]]


def test_verify_names_a_stranger_among_index_files(local):
    local.commit(0)
    index(local)
    local.packs.write(stranger := f"{FOLDER}/connector=nginx/notes.parquet", [b"x"])
    index(local)
    assert list(local.problems()) == [stranger]


def test_the_stack_indexes_an_older_lake_unaided(site):
    site.run("ingest", "--connector", "nginx", "-", stdin=text_of(map(access, range(5000))))
    site.up()
    wait_until(lambda: sum(file.events for file in index_files(site.runtime.stores.lake.packs)["nginx"]) == 5000)


def test_the_stack_does_not_load_duckdb():
    check = "import sys, tasks.stages.lake, logweir.cli.sql; sys.exit('duckdb' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
