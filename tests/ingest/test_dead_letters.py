from unittest import mock

import pytest

from logweir.dlq import recording, store, unrecognised
from logweir.ingest.commit import commit_batch
from logweir.storage.letters import LetterIndex, Selection
from tests.faults.support import batch_of
from tests.support.lines import access, login


def reject(site, frames):
    runtime = site.runtime
    commit_batch(runtime.normalizing, runtime.stores, batch_of(runtime, "suricata", frames))
    return list(runtime.dead_letters.letters(Selection()))


def states(site):
    letters = site.runtime.dead_letters.letters(Selection())
    return [(each.status, each.connector, each.attempts, each.replay_batch) for each in letters]


@pytest.fixture
def lake_reads(site):
    lake = site.runtime.stores.lake
    with mock.patch.object(lake, "read", wraps=lake.read) as read:
        yield read


def test_each_letter_of_a_replay_in_many_batches_and_parts_has_its_own_end(site, monkeypatch):
    monkeypatch.setattr(store, "_MOST_IN_A_REPLAY", 4)
    reject(site, [frame for number in range(5) for frame in (access(number), b"noise %d" % number, login(number))])
    assert site.runtime.dead_letters.replay_pending(as_connector="auto") == 15
    through, failed = ("replayed", "suricata", 1, None), ("pending", "auto", 2, None)
    assert states(site) == [through, failed, through] * 5
    assert site.totals() == {"received": 30, "accepted": 10, "duplicate": 0, "rejected": 20, "in_flight": 0}


def test_an_index_that_is_made_again_knows_what_was_replayed(site):
    reject(site, [access(1), b"noise", access(2)])
    site.runtime.dead_letters.replay_pending(as_connector="suricata")
    site.runtime.dead_letters.replay_pending(as_connector="nginx")
    index, stores = LetterIndex(site.folder / "again.sqlite"), site.runtime.stores
    with mock.patch.object(stores, "letters", index):
        recording.follow(stores, "suricata")
        recording.follow(stores, "nginx")
    (letters,) = index.pages(Selection())
    assert [(each.status, each.attempts) for each in letters] == [("replayed", 2), ("pending", 3), ("replayed", 2)]


def test_a_reservation_leaves_out_letters_that_changed_since_they_were_read(site):
    stale, index = reject(site, [b"a", b"b", b"c"]), site.runtime.stores.letters
    site.runtime.dead_letters.replay_one(stale[0].id)
    index.reserve([stale[1]], "0a", "nginx", Selection())
    assert [each.id for each in index.reserve(stale, "0b", "nginx", Selection()).letters] == [stale[2].id]
    assert not index.reserve(stale, "0c", "nginx", Selection()).letters


def test_interleaved_letters_cost_one_read_of_each_segment(site, lake_reads):
    frames, letters = [access(number) for number in range(20)], site.runtime.dead_letters
    letters.replay(Selection(ids=[each.id for each in reject(site, frames)[::2]]))
    interleaved = list(letters.letters(Selection()))
    lake_reads.reset_mock()
    assert list(letters.with_bytes(interleaved)) == list(zip(interleaved, frames, strict=True))
    assert lake_reads.call_count == 2
    assert letters.replay_pending(as_connector="nginx") == 20
    assert lake_reads.call_count == 5, "twice more to send them, and once to record the outcome"
    assert site.totals()["accepted"] == 20


def test_a_large_replay_is_recorded_in_bounded_transactions(site, monkeypatch):
    reject(site, [access(number) for number in range(12)])
    monkeypatch.setattr(store, "_MOST_IN_A_REPLAY", 2)
    monkeypatch.setattr(recording, "LETTERS_A_TRANSACTION", 4)
    index = site.runtime.stores.letters
    with mock.patch.object(index, "advance", wraps=index.advance) as advance:
        site.runtime.dead_letters.replay_pending(as_connector="nginx")
    assert [sum(map(len, call.args[-1].values())) for call in advance.call_args_list] == [4, 4, 4]


def test_the_table_is_newest_first_as_the_json_is(site):
    newest_first = [each.id for each in reject(site, [b"a", b"b", b"c"])][::-1]
    assert [row.split()[0] for row in site.run("dlq", "list").stdout.decode().splitlines()[1:]] == newest_first


def test_the_examples_of_all_templates_are_read_together(site, lake_reads, monkeypatch):
    runtime, plain = site.runtime, [b"<13>Nov  3 09:00:00 host prog%d[1]: hello" % number for number in range(3)]
    unknown = [b"what is this", b"nobody knows"]
    commit_batch(runtime.normalizing, runtime.stores, batch_of(runtime, "auto", plain + unknown))
    ids = [each.id for each in runtime.dead_letters.letters(Selection())] + [each["event_id"] for each in site.events()]
    lake_reads.reset_mock()
    texts = unrecognised.texts_of(runtime.dead_letters, ids)
    assert (sorted(texts.values()), lake_reads.call_count) == (sorted(map(bytes.decode, plain + unknown)), 2)
    monkeypatch.setattr(unrecognised, "RECENT_EVENTS", 0)
    assert unrecognised.texts_of(runtime.dead_letters, ids, 30) == {key: text[:30] for key, text in texts.items()}
