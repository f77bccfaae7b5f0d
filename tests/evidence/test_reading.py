"""Bounds, export, other tools, and reprocessing."""

import json
import shutil
import subprocess

import duckdb
import pytest

from logweir.core import clock
from logweir.ingest.reprocessing import Tally, reprocess
from logweir.storage.evidence import lookup
from logweir.storage.evidence.chain import parse_heads
from logweir.storage.evidence.events import stored_events
from logweir.storage.evidence.rebuilding import rebuild
from tests.support.lines import access
from tests.support.stores import days_ago, ndjson

PARSERS = 'parser_dirs = ["parsers"]\n'


def test_bounds_are_exact_and_skip_segments(local):
    for start in (0, 3, 6):
        local.commit(start, start + 1, start + 2)
    local.packs.delete(local.ledger.segment(3).pack)
    since, until = clock.from_iso("2026-06-09T12:00:00.5Z"), clock.from_iso("2026-06-09T12:00:04Z")
    events = ndjson(b"".join(stored_events(local.stores, since=since, until=until)))
    assert [event["url"] for event in events] == ["/item/1", "/item/2", "/item/3"]


def test_an_export_holds_exact_bytes_that_sha256sum_checks(local, site):
    odd = access(3, 3).replace(b"curl", b"\xff\x1b[2J")
    local.commit(b"junk", 0, 1)
    local.commit(1, 2, odd)
    site.run("evidence", "export", "-o", "case", "--since", "2026-06-09T12:00:01Z", "--where", 'url != "/item/2"')
    case = site.folder / "case"
    events = ndjson((case / "events.ndjson").read_bytes())
    assert [(case / "raw" / event["event_id"]).read_bytes() for event in events] == [access(1, 1), odd]
    assert not local.problems(parse_heads(json.loads((case / "manifest.json").read_text())["head"]))

    def checked():
        return subprocess.run(["sha256sum", "-c", "SHA256SUMS"], cwd=case, capture_output=True).stdout.count(b": OK")

    assert checked() == 4
    (case / "raw" / events[0]["event_id"]).write_bytes(b"changed")
    assert checked() == 3


def test_an_export_by_id_is_whole_or_absent(local, site):
    local.commit(0, 1)
    wanted = site.events()[1]["event_id"]
    failed = site.run("evidence", "export", "-o", "out/case", wanted, "0" * 46, check=False)
    assert (failed.returncode, list((site.folder / "out").iterdir())) == (1, [])
    site.run("evidence", "export", "-o", "out/case", "-", stdin=f"{wanted}\r\n{wanted.upper()}\n".encode())
    assert [path.read_bytes() for path in site.folder.glob("out/case/raw/*")] == [access(1, 1)]
    assert b"in the way" in site.run("evidence", "export", "-o", "out/case", wanted, check=False).stderr


def test_zstdcat_and_duckdb_read_the_committed_packs(local, site):
    local.commit(0, b"junk")
    local.commit(1)
    local.tidy()
    local.commit(2)
    local.die_before_commit(local.batch(3))
    packs = site.run("evidence", "packs", "--connector", "nginx").stdout.decode().splitlines()
    found = duckdb.execute("SELECT url FROM read_ndjson(?, union_by_name = true) ORDER BY url", [packs]).fetchall()
    assert found == [("/item/0",), ("/item/1",), ("/item/2",)]
    if shutil.which("zstdcat") is None:
        pytest.skip("needs zstdcat")
    assert ndjson(subprocess.check_output(["zstdcat", *packs])) == site.events()


def define(stored, steps, require="door", more=""):
    definition = f"title: Door\nabout: A door.\nformats:\n  - decode: kv\n    require: [{require}]\n"
    stored.site.write("parsers/door.yaml", f"{definition}    set: {{event_type: entry}}\n    map: {steps}\n")
    stored.configure(PARSERS + more)


def doors(stored):
    """The first definition takes the guard for the user, and the wrong time."""
    define(stored, "{user: guard, observed_at: printed}")
    times = b"printed=2026-06-09T12:00:00Z at=2026-06-08T12:00:00Z"
    stored.commit(b"junk", b"door=1 guard=g who=ines " + times, b"door=2 guard=g " + times, connector="door")
    stored.commit(b"door=3 guard=g who=omar " + times, connector="door")


def test_reprocessing_supersedes_events_and_keeps_ids_keys_and_counters(stored, site):
    doors(stored)
    assert list(reprocess(stored.runtime.normalizing, stored.stores, "door")) == [
        Tally(unchanged=2),
        Tally(unchanged=1),
    ]
    before, counters = site.events(), site.totals()
    define(stored, "{user: who, observed_at: at}", require="who")
    assert [tally.changed for tally in reprocess(stored.runtime.normalizing, stored.stores, "door", dry_run=True)] == [
        1,
        1,
    ]
    assert site.events() == before
    assert site.json("reprocess") == {"dry_run": False, "changed": 2, "unchanged": 0, "failed": 1, "moved": 0}
    assert list(reprocess(stored.runtime.normalizing, stored.stores, "door")) == [
        Tally(unchanged=1, failed=1),
        Tally(unchanged=1),
    ]

    def check():
        after = site.events()
        assert [event["user"] for event in after] == ["ines", "g", "omar"]
        assert [(each["event_id"], each["evidence"]) for each in after] == [
            (each["event_id"], each["evidence"]) for each in before
        ]
        assert lookup.find_event(stored.stores, after[0]["event_id"]).event == after[0]
        assert lookup.get(stored.stores, after[0]["event_id"]).startswith(b"door=1 ")
        assert ndjson(b"".join(stored_events(stored.stores, until=clock.from_iso("2026-06-09")))) == after[::2]
        assert (site.totals(), stored.stores.ledger("door").last_number(), stored.problems()) == (counters, 4, {})

    check()
    stored.stores.ledger("door").compact(max_age_seconds=0)
    stored.tidy()
    check()
    stored.lose_ledger()
    rebuild(stored.stores, "door")
    check()
    assert [row["user"] for row in site.ndjson("sql", "SELECT user FROM events")] == ["ines", "g", "omar"]


def test_reprocessing_exports_nothing(local, site):
    archive = '[destinations.out]\ntype = "file"\npath = "out"'
    local.configure(archive)
    local.runtime.exports.register()
    doors(local)
    define(local, "{user: who}", more=archive)
    assert sum(tally.changed for tally in reprocess(local.runtime.normalizing, local.stores, "door")) == 3
    site.follow()
    assert sum(len(ndjson(path.read_bytes())) for path in site.folder.glob("out/**/*.ndjson")) == 3


def test_a_revision_expires_or_stays_with_its_original(local, site):
    with days_ago(40):
        doors(local)
    define(local, "{user: who}", more="[retention]\nmax_age_days = 30")
    list(reprocess(local.runtime.normalizing, local.stores, "door"))
    local.tidy()
    assert [event.get("user") for event in site.events()] == ["ines", None]
    assert [segment.expired for segment in local.stores.ledger("door").segments()] == [False, True, False, True]
