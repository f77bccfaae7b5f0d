"""What every ledger must do."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from msgspec.structs import replace

from logweir.core import clock
from logweir.storage.ledger import CommitRefused, Counts, Marks, Pack, Segment


@pytest.fixture
def ledger(stored):
    return stored.ledger


def ids(*numbers):
    return [f"{number:046x}" for number in numbers]


def commit(ledger, batch, *numbers, epoch=None, **fields):
    segment = Segment(batch, len(numbers) + 3, len(numbers), 1, 2, pack=f"p-{batch}", length=10, sha256="ab", **fields)
    return ledger.commit(segment, ids(*numbers), ledger.epoch() if epoch is None else epoch)


def test_a_commit_stores_ids_commit_record_counts_and_pack(ledger):
    first = commit(ledger, "a", *range(2500), replay=True, export=False, earliest="2026-01-01T00:00:00")
    second = commit(ledger, "b")
    assert (first.number, second.number, ledger.last_number()) == (1, 2, 2)
    assert ledger.counters(["a", "nope"]) == (Counts(2506, 2500, 2, 4), {"a": first})
    assert ledger.known(ids(*range(1000, 4000))) == set(ids(*range(1000, 2500)))
    assert ledger.known([]) == set()
    assert (ledger.segment_of(*ids(7)), ledger.segment_of(*ids(2500))) == (first, None)
    assert ledger.segments_of(ids(2500, 7, 2499)) == dict.fromkeys(ids(7, 2499), first)
    assert (ledger.segments(), ledger.segments(1), ledger.segments(0, 1)) == ([first, second], [second], [first])
    assert ledger.packs() == [Pack.of([first]), Pack.of([second])]
    assert (ledger.pack("p-b"), ledger.pack("nope")) == (Pack.of([second]), None)


@pytest.mark.parametrize(("batch", "number", "stale"), [("a", 5, False), ("b", 2, False), ("b", 5, True)])
def test_a_refused_commit_leaves_nothing(ledger, batch, number, stale):
    first, epoch = commit(ledger, "a", 2), ledger.epoch()
    if stale:
        assert ledger.raise_epoch() == epoch + 1
    with pytest.raises(CommitRefused):
        commit(ledger, batch, 1, number, 9, epoch=epoch)
    assert ledger.known(ids(1, 2, 5, 9)) == set(ids(2))
    assert (ledger.segments(), ledger.counters()[0], len(ledger.packs())) == ([first], first.counts, 1)


def test_of_racing_commits_that_share_an_id_one_wins(ledger):
    def race(attempt):
        with suppress(CommitRefused):
            return commit(ledger, f"b{attempt}", attempt // 8, 100 + attempt)

    with ThreadPoolExecutor(8) as pool:
        winners = [segment for segment in pool.map(race, range(40)) if segment]
    assert sorted(segment.number for segment in winners) == [1, 2, 3, 4, 5]
    assert len(ledger.known(ids(*range(200)))) == 10


def test_compaction_forgets_by_first_sight_and_keeps_commit_records(ledger):
    commit(ledger, "old", 1, 2, committed_at=clock.now() - 3 * clock.DAY)
    commit(ledger, "new", 3)
    assert ledger.compact(max_age_seconds=86_400, dry_run=True) == 2
    assert len(ledger.known(ids(1, 2, 3))) == 3
    assert [ledger.compact(max_age_seconds=86_400) for _ in range(2)] == [2, 0]
    assert ledger.known(ids(1, 2, 3)) == set(ids(3))
    assert (ledger.commit_record("old").accepted, ledger.marks().compacted) == (2, 1)


def test_cursors_and_marks_only_advance(ledger):
    for consumer, number in [("a", 0), ("b", 5), ("b", 3), ("c", 1)]:
        ledger.advance(consumer, number)
        ledger.raise_mark("sealed", number)
    ledger.drop_cursor("c")
    assert (ledger.cursors(), ledger.marks()) == ({"a": 0, "b": 5}, Marks(sealed=5))


def test_packs_are_replaced_all_or_nothing(ledger):
    a, b, c = (commit(ledger, name, number) for number, name in enumerate("abc"))
    revision = commit(ledger, "r", supersedes="a")
    moved, epoch = [replace(a, pack="m"), replace(c, pack="m", offset=10)], ledger.epoch()
    for old, in_epoch in [(["p-a", "gone"], epoch), (["p-a", "p-b", "p-c"], epoch - 1)]:
        with pytest.raises(CommitRefused):
            ledger.replace_packs(old, moved, [b], in_epoch)
    assert (len(ledger.packs()), ledger.marks().expired) == (4, 0)

    ledger.replace_packs(["p-a", "p-b", "p-c"], moved, [b], epoch)
    assert ledger.packs() == [Pack.of(moved), Pack.of([revision])]
    assert ledger.segments_in(ledger.packs()[:1]) == [replace(moved[0], superseded_by=4), moved[1]]
    assert (ledger.commit_record("b").expired, ledger.commit_record("b").sha256, ledger.marks().expired) == (
        True,
        "ab",
        2,
    )
