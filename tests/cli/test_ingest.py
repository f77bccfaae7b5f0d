import gzip
import json
from hashlib import sha256

import pytest
import zstandard

from tests.support.lines import access, login, text_of

LINES = [access(1), login(1), access(1), b"<13>Jun  9 2026 09:00:00 db-1 app: caf\xe9"]
RECORDS = [
    {"timestamp": "2026-06-09T14:00:00.1+0000", "flow_id": n, "event_type": "flow", "note": 'a } "b"'} for n in (1, 2)
]


def test_every_way_of_saving_a_file_gives_the_same_events(site):
    clean = text_of(LINES)
    assert site.json("ingest", site.write("a.log", clean)) == {
        "received": 4,
        "accepted": 4,
        "duplicate": 0,
        "rejected": 0,
    }
    others = [
        site.write("b.gz", gzip.compress(clean[:70]) + gzip.compress(clean[70:])),
        site.write("c.zst", zstandard.compress(clean[:70]) + zstandard.compress(clean[70:])),
        site.write("cr.log", clean.replace(b"\n", b"\r")),
        site.write("d.log", b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n \r\n").rstrip()),
    ]
    assert site.json("ingest", *others, "-", stdin=clean) == {
        "received": 20,
        "accepted": 0,
        "duplicate": 20,
        "rejected": 0,
    }
    (event,) = site.ndjson("events", "--connector", "syslog")
    assert site.run("evidence", "get", event["event_id"]).stdout == LINES[3]


@pytest.mark.parametrize(
    "export",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        json.dumps({"Records": RECORDS}),
        "\r\n".join(json.dumps(record, indent=1) for record in RECORDS),
    ],
)
def test_a_saved_json_export_gives_a_frame_a_record(site, export):
    assert [event["fields"] for event in site.ndjson("normalize", site.write("x.json", export))] == RECORDS


@pytest.mark.parametrize("compress", [gzip.compress, zstandard.compress])
def test_a_cut_archive_gives_what_it_has_and_fails(site, compress):
    whole = compress(text_of(map(access, range(20_000))))
    done = site.run("ingest", "--json", site.write("a.z", whole[:-2000]), site.write("b.log", login(1)), check=False)
    assert done.returncode == 1
    assert b"a.z is cut short" in done.stderr
    assert json.loads(done.stdout)["accepted"] > 10_000
    assert len(site.events("sshd")) == 1


def test_options_fill_what_the_frames_leave_out(site):
    path = site.write("a.log", text_of([b"Jun  9 09:00:00 db-1 app: x", access(1), b"???"]))
    dated, web, bad = site.ndjson("normalize", "--timezone", "asia/tokyo", "--year", "2020", "--host", "web-9", path)
    assert (dated["observed_at"], dated["host"], web["host"]) == ("2020-06-09T00:00:00Z", "db-1", "web-9")
    assert bad["rejected"] == "unknown"
    assert not (site.folder / "data").exists()


def test_dead_letters_from_list_to_purge(site):
    hostile = b"\x1b]0;owned\x07 \xc2\x9b31m"
    site.run("ingest", "--connector", "sshd", site.write("a.log", text_of([access(1), hostile])))
    for arguments in (["list"], ["list", "--json"], ["show", site.ndjson("dlq", "list", "--json")[0]["id"]]):
        assert site.run("dlq", *arguments).stdout.decode().replace("\n", "").isprintable()
    assert site.json("dlq", "replay", "--all", "--as", "nginx") == {"replayed": 2}
    (left,) = site.ndjson("dlq", "list", "--json")
    assert site.run("evidence", "get", left["evidence"]).stdout == hostile
    assert site.events("nginx")[0]["sender"].endswith("a.log")
    assert site.json("dlq", "purge") == {"purged": 1}
    assert site.json("dlq", "stats")["by_reason"] == {"parse_failed": 1}
    assert [row["action"] for row in site.ndjson("audit", "--json")] == ["rejected", "replayed", "rejected", "purged"]
    assert site.totals() == {"received": 4, "accepted": 1, "duplicate": 0, "rejected": 3, "in_flight": 0}


def test_compaction_forgets_ids_and_keeps_evidence(site):
    path = site.write("a.log", text_of([access(1)]))
    site.run("ingest", path)
    assert site.json("dedupe-compact")["removed"] == 0
    assert site.json("dedupe-compact", "--max-age-days", "0", "--dry-run")["removed"] == 1
    assert site.json("dedupe-compact", "--older-than", "2999-01-01")["removed"] == 1
    (event,) = site.events()
    assert [site.run("evidence", "get", event[key]).stdout for key in ("event_id", "evidence")] == [access(1)] * 2
    assert site.json("ingest", path)["accepted"] == 1


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("ingest nothing.log", "does not exist"),
        ("ingest --connector ngnix logweir.toml", "did you mean 'nginx'"),
        ("normalize --timezone Mars logweir.toml", "not a time zone"),
        ("evidence get 12", "neither"),
        ("dlq replay", "Say which"),
        ("dlq show abc", "no dead letter"),
        ("dedupe-compact --older-than yesterday", "ISO 8601"),
        ("status --config missing.toml", "No such file"),
        ("reader --source none", "no source"),
    ],
)
def test_a_mistake_gets_one_clear_line(site, arguments, says):
    done = site.run(*arguments.split(), check=False)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode != 0
    assert says in line


def test_a_large_file_is_spread_over_processes_and_keeps_its_order(site):
    site.configure("workers = 2")
    path = site.write("a.log", text_of(map(access, range(70_000))))
    assert [event["url"] for event in site.ndjson("normalize", path)] == [f"/item/{n}" for n in range(70_000)]
    assert site.json("ingest", path, path) == {
        "received": 140_000,
        "accepted": 70_000,
        "duplicate": 70_000,
        "rejected": 0,
    }
    assert len({event["worker_id"] for event in site.events()}) == 2


def test_an_ambiguous_date_is_refused_until_the_order_is_given(site):
    packet = b"0A1C PACKET  000001D2 UDP Rcv 198.51.100.23   4f2a   Q [0001   D   NOERROR] A      (3)www(0)"
    file = site.write("dns.log", b"6/9/2026 14:20:01 %s\n" % packet)
    assert "6/9/2026 is ambiguous; give --dates" in str(site.ndjson("normalize", file))
    assert site.ndjson("normalize", "--dates", "day_first", file)[0]["observed_at"].startswith("2026-09-06")


def test_a_named_encoding_and_multi_line_records(site):
    record = "Jun  9 14:20:01 web-1 shop[7]: café\n  at Till.open".encode("cp1252")
    file = site.write("shop.log", record + b"\n")
    [event] = site.ndjson("normalize", "--encoding", "cp1252", "--multiline-continues", r"\s", file)
    assert (event["message"], event["raw_sha256"]) == ("café\n  at Till.open", sha256(record).hexdigest())
