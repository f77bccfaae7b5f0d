"""The SQLite ledger's blocks of ids, against a dictionary."""

import random
import sqlite3
from contextlib import closing

import pytest

from logweir.storage import id_block, sqlite_ids, sqlite_ledger
from logweir.storage.database import Database
from logweir.storage.ledger import CommitRefused, Segment
from logweir.storage.sqlite_ledger import DedupeIndex

SECOND_OF = {
    "flood": lambda index, _: index // 3000,
    "a second each": lambda index, _: index * 7,
    "backwards": lambda index, _: 10**7 - index,
    "shuffled": lambda _, chance: chance.randrange(10**7),
    "no time": lambda *_: 0,
}


def new_ids(shape, start, count, chance):
    seconds = (SECOND_OF[shape](index, chance) for index in range(start, start + count))
    return sorted(f"{second:014}a477be03{chance.randbytes(12).hex()}" for second in seconds)


def commit(ledger, ids):
    number = ledger.last_number() + 1
    return ledger.commit(Segment(f"b{number}", 0, 0, 0, 0, committed_at=number), ids, ledger.epoch()).number


def near_miss(event_id, chance):
    return f"{int(event_id, 16) ^ (1 << chance.randrange(184)):046x}"


def rows_in(ledger, table):
    return ledger._database.query(f"SELECT count(*) FROM {table}")[0][0]


@pytest.mark.parametrize("shape", SECOND_OF)
@pytest.mark.parametrize("block", [4, 60])
def test_it_agrees_with_a_dictionary(tmp_path, monkeypatch, shape, block):
    monkeypatch.setattr(id_block, "IDS_A_BLOCK", block)
    monkeypatch.setattr(sqlite_ids, "FEWEST_TO_PACK", 4)
    monkeypatch.setattr(sqlite_ids, "_MOST_LOOSE_AT_ONCE", 3)
    chance, ledger, held, seen = random.Random(block), DedupeIndex(tmp_path / "l.sqlite"), {}, []
    for step in range(1, 61):
        ids = new_ids(shape, len(seen), chance.choice([1, 1, 2, 9, 150]), chance)
        if held:
            with pytest.raises(CommitRefused):
                commit(ledger, sorted([*ids, chance.choice(list(held))]))
        held |= dict.fromkeys(ids, commit(ledger, ids))
        seen += ids
        if step % 7 == 0:
            again = sorted(chance.sample(seen, 5))
            ledger.restore_ids(again, step)
            held |= dict.fromkeys(again, step)
        if step % 20 == 0:
            kept = {each: number for each, number in held.items() if number >= step - 8}
            assert [ledger.forget_ids(step - 8, dry_run=dry) for dry in (True, False)] == [len(held) - len(kept)] * 2
            held = kept
        asked = chance.sample(seen, min(len(seen), chance.choice([1, 5, 400])))
        asked += [near_miss(each, chance) for each in asked]
        assert ledger.known(sorted(set(asked))) == held.keys() & asked
        numbers = {each: segment.number for each, segment in ledger.segments_of(set(asked)).items()}
        assert numbers == {each: held[each] for each in held.keys() & asked}
        for each in asked[:3] + asked[-3:]:
            assert getattr(ledger.segment_of(each), "number", None) == held.get(each)
    assert ledger.known(sorted(seen)) == set(held)
    assert rows_in(ledger, "id_blocks") > 1


@pytest.mark.parametrize("shape", SECOND_OF)
def test_an_id_takes_under_half_of_what_a_row_would(tmp_path, shape):
    chance, ledger = random.Random(1), DedupeIndex(tmp_path / "l.sqlite")
    ledger.epoch()
    used = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"  # noqa: E501
    ((empty,),) = ledger._database.query(used)
    for start in range(0, 40_000, 2000):
        commit(ledger, new_ids(shape, start, 2000, chance))
    assert (ledger._database.query(used)[0][0] - empty) / 40_000 < 17


def test_a_trickle_is_packed_too(tmp_path):
    chance, ledger = random.Random(1), DedupeIndex(tmp_path / "l.sqlite")
    for index in range(2 * sqlite_ids.FEWEST_TO_PACK + 1):
        commit(ledger, new_ids("a second each", index, 1, chance))
    assert (rows_in(ledger, "id_blocks"), rows_in(ledger, "loose_ids")) == (1, 1)


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_ledger_opens_whole_and_is_packed_a_little_at_each_commit(tmp_path, version):
    chance, path = random.Random(1), tmp_path / "l.sqlite"
    old, earlier = new_ids("a second each", 0, 5000, chance), Database(path, sqlite_ledger._SCHEMA[:version])
    with earlier.writing() as connection:
        connection.executemany("INSERT INTO ids VALUES (?, 1)", zip(map(bytes.fromhex, old)))
    earlier.close()
    with closing(sqlite3.connect(path)) as still_running:
        ledger, loose = DedupeIndex(path), []
        commit(ledger, [])
        with pytest.raises(sqlite3.OperationalError):  # or it would miss the ids in blocks
            still_running.execute("SELECT * FROM ids")
    for index in range(5000, 5003):
        assert ledger.known(old) == set(old)
        with pytest.raises(CommitRefused):
            commit(ledger, old[2500:2501])
        commit(ledger, new_ids("a second each", index, 1, chance))
        loose.append(rows_in(ledger, "loose_ids"))
    assert loose == [2952, 904, 0]
    assert {ledger.segment_of(each).number for each in old[::100]} == {1}
    assert (ledger.forget_ids(2, dry_run=False), ledger.known(old)) == (5000, set())
