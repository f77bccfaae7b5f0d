"""Commit records leave the ledger, and all that reads them goes on as before."""

import shutil

import pytest
from msgspec.structs import replace

from logweir import DedupeIndex
from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.ingest.commit import commit_batch
from logweir.storage import archive
from logweir.storage.evidence import archiving, lookup
from logweir.storage.evidence.chain import seal
from logweir.storage.evidence.merging import read_sound, repack
from logweir.storage.evidence.rebuilding import rebuild
from logweir.storage.ledger import CommitRefused, Segment
from tests.support.lines import access
from tests.support.stores import days_ago


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(archiving, "RECORDS_KEPT", 2)
    monkeypatch.setattr(archiving, "_RECORDS_A_TRANSACTION", 4)
    monkeypatch.setattr(archive, "_RECORDS_A_BLOCK", 3)


def fill(stored):
    """Fourteen segments of three days. Each third holds only a duplicate, and so has no bytes."""
    for number in range(14):
        with days_ago(40 - 15 * (number // 5)):
            stored.commit(number - (number % 3 == 2))
            seal(stored.stores, "nginx")
    stored.site.follow()


ITEMS = [number for number in range(14) if number % 3 != 2]


def listed(stored):
    return [each.number for each in stored.ledger._listed(0, 100)]


def test_archived_records_read_as_they_did(stored, site):
    fill(stored)
    ledger = stored.ledger
    for group in (ledger.packs()[0:5:2], ledger.packs()[1:6:2]):  # two packs whose ranges cross
        segments = ledger.segments_in(group)
        assert repack(stored.stores, "nginx", read_sound(stored.packs, group, segments), segments)
    ledger.replace_packs([pack := ledger.packs()[-1].name], [], [ledger.segment(14)], ledger.epoch())
    stored.packs.delete(pack)
    before, events, head = ledger.segments(), site.events(), seal(stored.stores, "nginx")

    assert (archiving.archive(stored.stores, "nginx"), listed(stored)) == (12, [13, 14])
    for after in range(15):
        for limit in (1, 2, 5, 100):
            assert ledger.segments(after, limit) == before[after : after + limit]
    assert ledger.counters([each.batch_id for each in before] + ["0"])[1] == {each.batch_id: each for each in before}
    assert (site.events(), seal(stored.stores, "nginx"), stored.problems([head])) == (events, head, {})
    for forgotten in (0, 10):
        assert ledger.forget_ids(clock.now() if forgotten else 0, dry_run=False) == forgotten
        for event, item in zip(events, ITEMS, strict=False):
            assert {lookup.get(stored.stores, event[key]) for key in ("event_id", "evidence")} == {access(item, item)}


def test_archived_segments_merge_expire_and_are_rebuilt(stored):
    fill(stored)
    assert archiving.archive(stored.stores, "nginx") == 12
    assert (stored.tidy()["merged"], stored.items(), stored.problems()) == (10, ITEMS, {})
    stored.configure("[retention]\nmax_age_days = 30")
    assert (stored.tidy()["expired"], stored.items(), stored.problems()) == (4, ITEMS[4:], {})
    before = stored.ledger.segments()
    assert [each.number for each in before if each.expired] == [1, 2, 4, 5]
    stored.lose_ledger()
    rebuild(stored.stores, "nginx")
    assert (stored.ledger.segments(), listed(stored), stored.problems()) == (before, [13, 14], {})


def test_a_late_retry_finds_its_archived_record_and_a_new_batch_reads_no_seal(stored, monkeypatch):
    with days_ago(50):
        batch, epoch = stored.batch(20, b"no format"), stored.ledger.epoch()
        commit_batch(stored.runtime.normalizing, stored.stores, batch)
    fill(stored)
    assert stored.tidy()["archived"] == 12
    counts = stored.ledger.counters()[0]
    commit_batch(stored.runtime.normalizing, stored.stores, batch)
    with pytest.raises(CommitRefused):  # an attempt that was frozen all the while
        stored.ledger.commit(Segment(batch.id, 2, 0, 1, 1), [], epoch)
    assert (stored.ledger.counters()[0], stored.ledger.last_number()) == (counts, 15)
    monkeypatch.setattr(stored.ledger, "sealed", None)
    stored.commit(21)
    assert stored.ledger.last_number() == 16


def test_revisions_are_found_from_before_and_after_archiving(stored):
    fill(stored)
    ledger = stored.ledger

    def revise(number):
        revision = Segment(f"f{number}", 0, 0, 0, 0, supersedes=ledger.segment(number).batch_id)
        ledger.commit(revision, [], ledger.epoch())

    revise(1)
    stored.tidy()
    revise(2)
    assert (listed(stored)[0], [each.superseded_by for each in ledger.segments(0, 3)]) == (13, [15, 16, 0])


def test_recent_records_and_those_that_a_consumer_needs_stay(stored):
    fill(stored)
    for number in range(20, 25):
        stored.commit(number)
    for cursor, first in [(0, 1), (6, 7), (19, 15)]:
        stored.ledger.advance("export:siem", cursor)
        stored.tidy()
        assert listed(stored)[0] == first


def test_packs_of_format_1_learn_their_gaps(local):
    fill(local)
    local.ledger.advance("export:siem", 0)
    local.tidy()
    before, packs = local.ledger.segments(), local.ledger.packs()
    local.ledger._database.query("UPDATE packs SET gaps = ''")
    assert local.ledger.packs() == [replace(pack, gaps="") for pack in packs] != packs
    local.ledger.drop_cursor("export:siem")
    assert (archiving.archive(local.stores, "nginx"), local.ledger.segments()) == (12, before)


def test_a_ledger_that_disagrees_with_the_seals_keeps_its_records(local):
    fill(local)
    local.ledger._database.query("UPDATE segments SET duplicate = 9 WHERE number = 2")
    with pytest.raises(StoreError, match="disagrees"):
        archiving.archive(local.stores, "nginx")
    assert len(listed(local)) == 14


def test_lost_seals_are_named_and_the_packs_still_give_every_event(local, site):
    fill(local)
    local.tidy()
    shutil.rmtree(site.folder / "data/lake/nginx/seals")
    local.configure()
    assert "no seal holds segment 1" in local.problems()["nginx"]
    rebuild(local.stores, "nginx", accept_loss=True)
    assert (sorted(local.items()), local.problems()) == (ITEMS, {})


def test_a_ledger_opened_without_its_lake_still_compacts(local):
    fill(local)
    local.tidy()
    assert DedupeIndex(local.stores.ledger_folder / "nginx.sqlite").compact(max_age_seconds=0) == 10
