import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from logweir.core import clock
from logweir.storage.evidence import chain, lookup, merging
from logweir.storage.evidence.chain import seal
from logweir.storage.evidence.cleanup import clean_up
from logweir.storage.evidence.housekeeping import Activity
from logweir.storage.evidence.merging import merge, plan
from logweir.storage.ledger import Pack, Segment
from tests.support.lines import access
from tests.support.stores import crashing


def test_merging_keeps_events_keys_counters_and_head(stored):
    for number in range(6):
        stored.commit(number, number + 10, b"junk")
    stored.commit(0)
    before = stored.site.events(), stored.ledger.counters()[0], seal(stored.stores, "nginx")
    stale = stored.ledger.segment(3)

    assert merge(stored.stores, "nginx") == 6
    assert len(stored.pack_files()) == 1
    assert (stored.site.events(), stored.ledger.counters()[0], seal(stored.stores, "nginx")) == before
    assert stored.stores.lake.read(stored.ledger, stale).digest == stale.sha256
    event = before[0][4]
    assert lookup.get(stored.stores, event["evidence"]) == lookup.get(stored.stores, event["event_id"]) == access(2, 2)
    assert not stored.problems([before[2]])


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(
    ("part", "method", "skip"),
    [("packs", "write", 0), ("packs", "write", 1), ("ledger", "replace_packs", 0), ("packs", "delete", 1)],
)
def test_a_crash_at_any_step_loses_nothing_and_is_cleaned_up(stored, part, method, skip, after):
    for number in range(4):
        stored.commit(number)
    with crashing(getattr(stored, part), method, skip=skip, after=after):
        merge(stored.stores, "nginx")
    assert (stored.items(), stored.problems()) == ([0, 1, 2, 3], {})
    stored.tidy()
    assert (stored.items(), stored.problems(), len(stored.pack_files())) == ([0, 1, 2, 3], {}, 1)


def test_a_merger_that_comes_second_changes_nothing(stored, monkeypatch):
    for number in range(3):
        stored.commit(number)
    write = merging.write_merged

    def overtaken(*arguments):
        monkeypatch.setattr(merging, "write_merged", write)
        assert merge(stored.stores, "nginx") == 3
        return write(*arguments)

    monkeypatch.setattr(merging, "write_merged", overtaken)
    assert merge(stored.stores, "nginx") == 0
    assert (stored.items(), stored.problems(), len(stored.pack_files())) == ([0, 1, 2], {}, 1)


def test_commits_readers_verify_and_two_housekeepers_run_together(stored):
    stored.commit(0)
    done = threading.Event()

    def until_done(action):
        while not done.wait(0.01):
            action()

    def read():
        items = stored.items()
        assert items == list(range(len(items)))
        assert not stored.problems()

    with ThreadPoolExecutor(3) as pool:
        others = [pool.submit(until_done, action) for action in (stored.tidy, stored.tidy, read)]
        try:
            for number in range(1, 80):
                stored.commit(number)
        finally:
            done.set()
        for other in others:
            other.result()
    stored.tidy()
    assert (stored.items(), stored.problems()) == (list(range(80)), {})
    assert stored.pack_files() == sorted(pack.name for pack in stored.ledger.packs())


def test_a_changed_pack_is_not_merged_away(local):
    for number in range(3):
        local.commit(number)
    changed = local.ledger.segment(2).pack
    local.packs.write(changed, [local.packs.read(changed), b"more"])
    local.tidy()
    assert (list(local.problems()), len(local.pack_files())) == ([changed], 2)


def test_housekeeping_reads_only_what_is_new(local, monkeypatch):
    for number in range(60):
        local.commit(number)
    local.tidy()
    local.commit(60)
    local.commit(61)
    local.site.follow()
    read, segments = set(), local.ledger.segments

    def counted(*arguments):
        page = segments(*arguments)
        read.update(segment.number for segment in page)
        return page

    monkeypatch.setattr(local.ledger, "segments", counted)
    assert local.tidy()["merged"] == 2
    assert read == {61, 62}


def test_a_day_at_ten_batches_a_second_plans_few_packs_and_rewrites_little():
    packs, written, batches, size = [], 0, 6000, 900
    for run in range(144):
        now = (run * 600 + 599) * clock.SECOND
        packs += [Pack(f"{run}-{n}", run * batches + n, 0, 1, size, now, now) for n in range(batches)]
        for group in list(plan(packs, now)):
            count = sum(pack.count for pack in group)
            merged = Pack(f"m{written}", group[0].first, 0, count, count * size, group[0].oldest, now)
            gone = {pack.name for pack in group}
            packs = sorted([merged, *(pack for pack in packs if pack.name not in gone)], key=lambda pack: pack.first)
            written += count
    assert len(packs) <= 40
    assert written < 4 * 144 * batches


def test_seals_stay_few(local, monkeypatch):
    """A day of seals, with 6 segments standing for every 6,000."""
    monkeypatch.setattr(chain, "MOST_SEGMENTS_A_SEAL", 100)

    for run in range(144):
        for number in range(6):
            local.ledger.commit(Segment(f"{run}-{number}", 1, 0, 1, 0), [], local.ledger.epoch())
        head = seal(local.stores, "nginx")
    assert len(local.seal_files()) <= 25
    assert (head.number, local.problems([head])) == (864, {})


def test_a_merger_whose_draft_is_cleaned_up_gives_way(local, monkeypatch):
    local.commit(0)
    local.commit(1)
    seal(local.stores, "nginx")
    rename = Path.replace

    def late(draft, target):
        monkeypatch.undo()
        assert clean_up(local.stores, "nginx") == 1
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", late)
    assert merge(local.stores, "nginx") == 0
    assert (local.items(), local.problems()) == ([0, 1], {})


def test_periodic_jobs_pass_over_idle_connectors(local):
    activity = Activity()
    local.commit(0)
    assert [activity.due(local.stores) for _ in range(2)] == [["nginx"], []]
    for change in (lambda: local.commit(1), lambda: local.ledger.advance("a", 1), lambda: activity.retry(["nginx"])):
        change()
        assert [activity.due(local.stores) for _ in range(2)] == [["nginx"], []]
