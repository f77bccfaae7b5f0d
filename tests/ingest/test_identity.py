"""Replays go, and real repeats stay."""

import random
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logweir.frames import repeats
from logweir.frames.batch import Batch, Context
from logweir.frames.delivery import Delivery
from logweir.ingest.normalizing import Normalizing
from normalizers.catalogue import Catalogue
from tests.support.lines import access, login
from tests.support.parts import outcome_of

NORMALIZING = Normalizing(Catalogue())
NEW_YEAR = int(datetime(2027, 1, 1, 0, 0, 3, tzinfo=UTC).timestamp()) * 1_000_000
WAZUH = b'{"timestamp":"2026-06-09T14:00:00.000+0000","rule":{"level":3,"id":"1"},"agent":{"id":"000"},"id":"1.1"}'


def events(connector, frames, *, is_file=False, received_at=NEW_YEAR, **said):
    run = Delivery(Context(0, "UTC", **said), 1 << 20, is_file=is_file).run(list(frames), received_at=received_at)
    parts = NORMALIZING.normalize(Batch(connector, [run]))
    placed = {place: outcome_of(part, index) for part in parts for index, place in enumerate(part.indexes)}
    return [placed[index] for index in sorted(placed)]


def ids(*arguments, **options):
    return [event.event_id for event in events(*arguments, **options)]


def test_a_frame_has_one_id_whether_named_or_detected():
    detected = ids("auto", [access(1), login(1), access(1)])
    assert [detected[0], detected[2]] == ids("nginx", [access(1)] * 2)
    assert [detected[1]] == ids("sshd", [login(1)])
    assert len({*detected, *ids("apache", [access(1)])}) == 4


def test_records_that_are_unique_by_nature_ignore_repeats_and_senders():
    assert len({*ids("wazuh", [WAZUH] * 2), *ids("wazuh", [WAZUH], sender="192.0.2.1", remote=True)}) == 1


def test_event_viewers_equal_rows_are_all_kept_though_equal_xml_is_a_duplicate():
    row = b"Audit Failure,6/19/2026 2:20:01 PM,Microsoft-Windows-Security-Auditing,4625,Logon,No."
    xml = b"<Event><System><EventID>4625</EventID><Channel>Security</Channel></System></Event>"
    assert [len(set(ids("windows_security", [frame] * 3))) for frame in (row, xml)] == [3, 1]


def test_the_sender_joins_the_id_only_where_the_frame_names_no_host():
    frames = [access(1), login(1).replace(b"jump-1", b"localhost"), login(1)]
    one, other = (ids("auto", frames, sender=sender, remote=True) for sender in ("192.0.2.1", "192.0.2.2"))
    assert [mine == theirs for mine, theirs in zip(one, other, strict=True)] == [False, False, True]


def test_a_line_with_no_time_is_known_by_where_it_stands():
    later = NEW_YEAR + 5
    first = ids("syslog", [b"a", b"b", b"c"], is_file=True)
    assert ids("syslog", [b"a", b"b", b"c", b"d"], is_file=True, received_at=later)[:3] == first
    assert ids("syslog", [b"a", b"other", b"c"], is_file=True)[2] != first[2]
    assert ids("syslog", [b"a"]) != ids("syslog", [b"a"], received_at=later)
    assert events("syslog", [b"a"])[0].observed_at == "2027-01-01T00:00:03Z"


def test_a_year_is_the_nearest_that_is_not_ahead():
    frames = [
        b"<78>Dec 31 23:59:58 db-1 app: x",
        b"<78>Jan  1 09:00:00 db-1 app: x",
        b"<78>Feb 29 09:00:00 db-1 app: x",
    ]
    assert [event.observed_at[:10] for event in events("syslog", frames)] == ["2026-12-31", "2027-01-01", "2024-02-29"]
    assert events("syslog", frames[:1], modified_at=NEW_YEAR // 2)[0].observed_at[:4] == "1997"
    assert events("syslog", frames[:1], year=2020)[0].observed_at[:4] == "2020"


@given(st.lists(st.lists(st.sampled_from([b"a", b"b", b"c", b"d", b"e"]), max_size=12), max_size=12))
def test_repeat_numbers_do_not_depend_on_where_batches_end(chunks):
    usual, repeats.GENERATION = repeats.GENERATION, 4
    try:
        window, piecewise, start = repeats.RepeatWindow(), {}, 0
        for chunk in chunks:
            piecewise |= {start + index: number for index, number in window.number(chunk).items()}
            start += len(chunk)
        assert piecewise == repeats.RepeatWindow().number([frame for chunk in chunks for frame in chunk])
        assert len(window) <= 8
    finally:
        repeats.GENERATION = usual


def test_a_mixed_batch_gives_each_frame_the_event_that_it_has_alone():
    frames = [line for number in range(70) for line in (login(number), b"noise %d" % number, access(number))]

    def described(outcome):
        return getattr(outcome, "event_id", outcome), getattr(outcome, "raw_sha256", None)

    alone = [described(*events("auto", [frame])) for frame in frames]
    assert list(map(described, events("auto", frames))) == alone
    assert len(set(alone)) == 141


def test_a_long_run_keeps_its_order_when_another_product_joins_it():
    logins, requests = [login(number) for number in range(400)], [access(number) for number in range(100)]
    ids = [event.event_id for event in events("sshd", logins) + events("nginx", requests)]
    order = [*range(300), *(index for number in range(100) for index in (300 + number, 400 + number))]
    frames = logins + requests
    assert [event.event_id for event in events("auto", logins)] == ids[:400]
    assert [event.event_id for event in events("auto", [frames[at] for at in order])] == [ids[at] for at in order]


@pytest.mark.parametrize("chunk", [1, 7, 500])
def test_a_frame_is_numbered_on_from_its_last_copy_in_this_generation_or_the_one_before(monkeypatch, chunk):
    monkeypatch.setattr(repeats, "GENERATION", 300)
    chance = random.Random(1)
    # Few kinds at first, so that the window grows when it already has an older generation.
    frames = [b"%d" % chance.randrange(9 if index < 400 else 700) for index in range(3000)]
    latest, expected = {}, {}
    for index, frame in enumerate(frames):
        if frame in latest and latest[frame] // 300 >= index // 300 - 1:
            expected[index] = expected.get(latest[frame], 0) + 1
        latest[frame] = index
    window, numbers = repeats.RepeatWindow(), {}
    for start in range(0, len(frames), chunk):
        numbers |= {start + at: number for at, number in window.number(frames[start : start + chunk]).items()}
    assert numbers == expected
    assert len(window) == len(set(frames[-300:]))
