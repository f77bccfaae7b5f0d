"""What is stored today must stay readable, and ids must never change: a new id doubles every re-sent event."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from logweir.core.errors import StoreError
from logweir.frames import batch as batch_format
from logweir.storage import seals, segment
from logweir.storage.evidence import archiving, lookup
from logweir.storage.evidence.chain import parse_heads, seal
from logweir.storage.evidence.rebuilding import rebuild
from logweir.storage.ledger import Counts
from tests.support.lines import access, login, text_of

FORMAT_1 = Path(__file__).with_name("format_1")
WAZUH = b'{"timestamp":"2026-06-09T12:00:00.000+0000","rule":{"level":5,"id":"5710","description":"x"},"agent":{"id":"001","name":"web-1"},"manager":{"name":"m"},"id":"1.1"}'  # noqa: E501


@pytest.mark.parametrize(
    ("connector", "options", "frames", "ids"),
    [
        (
            "nginx",
            [],
            [access(1), access(1)],
            ["20260609120000a477be03784e259d9ef10aabb4246efb", "20260609120000a477be030e1d87fefe92a14f2dee723d"],
        ),
        ("nginx", ["--host", "web-1"], [access(1)], ["20260609120000a477be03d93b856076ae5af4e4f2fb26"]),
        ("sshd", [], [login(1)], ["20260609120000e9824289541dc4b934beaf5b2db60888"]),
        (
            "syslog",
            [],
            [b"<13>no time here", b"<13>no time here"],
            ["00000000000000c142e2d7624750b33d75400278ae08f2", "00000000000000c142e2d705984b757ebbd1d1ddf3588d"],
        ),
        (
            "wazuh",
            [],
            [WAZUH, WAZUH],
            ["20260609120000460dd2fba72099448c25f42146404d7b", "20260609120000460dd2fba72099448c25f42146404d7b"],
        ),
    ],
)
def test_event_ids_are_pinned(site, connector, options, frames, ids):
    events = site.ndjson("normalize", "--connector", connector, *options, site.write("a.log", text_of(frames)))
    assert [event["event_id"] for event in events] == ids


def test_reprocess_gives_events_of_schema_1_the_new_fields_under_the_same_ids(site):
    shutil.copytree(FORMAT_1 / "lake", site.folder / "data/lake")
    site.run("ledger", "rebuild")
    before = site.ndjson("events")
    assert {(each["schema_version"], each.get("event_class")) for each in before} == {(1, None)}
    assert site.json("reprocess")["changed"] == len(before)
    after = site.ndjson("events")
    assert [each["event_id"] for each in after] == [each["event_id"] for each in before]
    assert {(each["schema_version"], each["event_class"]) for each in after} == {(2, "http_activity")}


@pytest.mark.parametrize("with_ledger", [True, False])
def test_stores_of_format_1_are_read(stored, site, with_ledger, monkeypatch):
    shutil.copytree(FORMAT_1 / "lake", site.folder / "data/lake")
    if not with_ledger:
        rebuild(stored.stores, "nginx")
    elif stored.runtime.config.ledger.type == "redis":
        stored.stores.ledger_redis.sadd("lw:ledger:connectors", "nginx")
        for key, fields in json.loads((FORMAT_1 / "redis_ledger.json").read_text()).items():
            for field, value in fields.items():
                stored.stores.ledger_redis.hset(key, field.encode("latin-1"), value.encode("latin-1"))
    else:
        stored.stores.ledger_folder.mkdir()
        with closing(sqlite3.connect(stored.stores.ledger_folder / "nginx.sqlite")) as database:
            database.executescript((FORMAT_1 / "ledger.sql").read_text())

    def is_whole():
        assert [seal(stored.stores, "nginx")] == parse_heads((FORMAT_1 / "head").read_text())
        assert (stored.items(), stored.ledger.counters()[0], stored.problems()) == ([0, 1, 2], Counts(6, 3, 2, 1), {})
        return lookup.get(stored.stores, site.events()[1]["event_id"]) == access(1, 1)

    assert is_whole()
    monkeypatch.setattr(archiving, "RECORDS_KEPT", 1)
    monkeypatch.setattr(archiving, "SECONDS_KEPT", 0)
    assert stored.tidy()["archived"] == 2
    assert is_whole()
    assert stored.commit(0, 1, 2).duplicate == 3


@pytest.mark.parametrize("module", [segment, seals, batch_format])
def test_newer_files_are_refused(local, monkeypatch, module):
    with monkeypatch.context() as newer:
        newer.setattr(module, "FORMAT_VERSION", module.FORMAT_VERSION + 1)
        local.commit(0)
        seal(local.stores, "nginx")
    (problem,) = local.problems().values()
    assert "from a newer logweir" in problem


def test_a_newer_ledger_is_refused_and_not_rebuilt_over(stored):
    stored.commit(0)
    if stored.runtime.config.ledger.type == "redis":
        stored.stores.ledger_redis.hset("lw:ledger:nginx:state", "format", 99)
    else:
        with closing(sqlite3.connect(stored.stores.ledger_folder / "nginx.sqlite")) as database:
            database.execute("PRAGMA user_version = 99")
    stored.configure()
    for use in (stored.items, lambda: rebuild(stored.stores, "nginx")):
        with pytest.raises(StoreError, match="format 99, from a newer logweir"):
            use()
