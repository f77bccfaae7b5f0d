import dataclasses
import json
import pickle
from hashlib import sha256

import msgspec
import pytest

from logweir import DeadLetterStore, DedupeIndex, EvidenceLake, IngestPipeline, IngestResult, Status
from normalizers import CanonicalEvent, Normalizer, RawEvent
from tests.support.lines import access, login

ENVELOPE = {
    "event_id": "e-1",
    "platform": "sshd",
    "event_type": "login",
    "timestamp": "2026-06-09T16:00:00+02:00",
    "entity_id": "jump-1",
    "payload": login(1).decode(),
}


def test_the_three_results(tmp_path):
    pipeline = IngestPipeline.open("nginx", data_dir=tmp_path)
    first, again, bad = map(pipeline.process, (access(1), access(1).decode() + "\r\n", b"\xff nonsense"))
    assert (first.status, again.status, bad.status) == (Status.ACCEPTED, Status.DUPLICATE, Status.REJECTED)
    assert isinstance(first.event, CanonicalEvent)
    assert first.event.raw_sha256 == sha256(access(1)).hexdigest()
    assert (again.event.event_id, again.event.evidence) == (first.event.event_id, first.event.evidence)
    assert (bad.event, bad.error.reason) == (None, "parse_failed")


def test_many_frames_keep_their_order_across_connectors(tmp_path):
    pipeline = IngestPipeline.open("auto", data_dir=tmp_path)
    pipeline.process(login(1))
    results = pipeline.process_many([access(1), login(1), "what is this", access(1), login(2)])
    assert [result.status for result in results] == ["ACCEPTED", "DUPLICATE", "REJECTED", "ACCEPTED", "ACCEPTED"]
    assert results[2].error.reason == "unknown"


def test_a_result_is_a_plain_value_whether_or_not_its_event_was_read(tmp_path):
    result = IngestPipeline.open("nginx", data_dir=tmp_path).process(access(1))
    unread = pickle.loads(pickle.dumps(result))
    assert result.event is result.event
    assert unread == result == IngestResult(Status.ACCEPTED, event=result.event)
    assert dataclasses.asdict(result) == {"status": Status.ACCEPTED, "event": result.event, "error": None}
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.event = None


def test_each_duplicate_names_its_own_first_copy_even_once_that_is_forgotten(tmp_path):
    pipeline, frames = IngestPipeline.open("nginx", data_dir=tmp_path), [access(number) for number in range(203)]
    firsts = pipeline.process_many(frames[:200]) + [pipeline.process(frame) for frame in frames[200:]]
    _, *again = pipeline.process_many([access(999), *frames])
    pipeline.index.compact(max_age_seconds=0)
    assert {result.status for result in again} == {Status.DUPLICATE}
    assert [result.event.evidence for result in again] == [result.event.evidence for result in firsts]


def test_parts_of_your_own(tmp_path):
    def parse(body):
        return {"user": body[6:], "src_port": "none", "observed_at": 1781014801} if body.startswith("hello ") else None

    index = DedupeIndex(tmp_path / "ids.sqlite")
    pipeline = IngestPipeline(Normalizer.from_function("greeter", parse), EvidenceLake(tmp_path / "lake"), index)
    event = pipeline.process("hello bo").event
    assert (event.user, event.observed_at, event.fields) == ("bo", "2026-06-09T14:20:01Z", {"src_port": "none"})
    assert index.compact(max_age_seconds=3600) == 0
    assert index.compact(older_than_iso="2999-01-01", dry_run=True) == 1
    assert pipeline.process("hello bo").status == Status.DUPLICATE
    assert index.compact(max_age_seconds=0) == 1
    assert pipeline.process("hello bo").status == Status.ACCEPTED


def test_a_raw_event_is_mapped_by_its_platform(tmp_path):
    pipeline = IngestPipeline.open("auto", data_dir=tmp_path)
    event = pipeline.process(RawEvent(**ENVELOPE).model_dump_json()).event
    assert (event.source_connector, event.event_type, event.entity_id) == ("raw_event", "login", "jump-1")
    assert (event.observed_at, event.user, event.fields["event_id"]) == ("2026-06-09T14:00:00Z", "ines", "e-1")
    other = pipeline.process(ENVELOPE | {"platform": "homegrown", "payload": {"src_ip": "192.0.2.1", "n": 1}}).event
    assert (other.src_ip, other.fields["payload"]["n"]) == ("192.0.2.1", 1)


@pytest.mark.parametrize("key", ["event_id", "platform", "event_type", "timestamp", "payload"])
def test_a_raw_event_needs_each_key(tmp_path, key):
    record = {name: value for name, value in ENVELOPE.items() if name != key}
    error = IngestPipeline.open("raw_event", data_dir=tmp_path).process(json.dumps(record)).error
    assert (error.reason, error.detail) == ("validation_failed", f"{key}: Field required")


def test_dead_letters_are_replayed_once(tmp_path):
    store = DeadLetterStore(tmp_path)
    fixed = store.append(access(1), connector="nginx", detail="by hand")
    hopeless = store.append(b"\x00\xff", connector="nginx")
    assert (store.raw(hopeless), hopeless.raw_sha256) == (b"\x00\xff", sha256(b"\x00\xff").hexdigest())
    assert [store.replay_one(fixed.id), store.replay_one(fixed.id)] == [True, False]
    assert store.replay_pending() == 1
    assert [(letter.id, letter.status) for letter in store.list_recent()] == [
        (hopeless.id, "pending"),
        (fixed.id, "replayed"),
    ]
    assert (store.purge_replayed(), store.counts_by_reason()) == (1, {"parse_failed": 1})
    assert IngestPipeline.open("nginx", data_dir=tmp_path).process(access(1)).status == Status.DUPLICATE


@pytest.mark.parametrize("odd", [object(), "\ud800", msgspec.Raw(b"[1,\n2]")], ids=["object", "surrogate", "two lines"])
def test_an_event_that_cannot_be_stored_costs_its_neighbours_nothing(tmp_path, odd):
    def parse(text):
        return None if text == "noise" else {"user": text, "note": odd if text == "odd" else "plain"}

    lake, index = EvidenceLake(tmp_path / "lake"), DedupeIndex(tmp_path / "ledger")
    results = IngestPipeline(Normalizer.from_function("names", parse), lake, index).process_many(
        ["ann", "odd", "noise", "bo"]
    )
    assert [result.event and result.event.user for result in results] == ["ann", None, None, "bo"]
    assert [result.error and result.error.reason for result in results] == [None, "poison", "parse_failed", None]
    (record,) = index.segments(0)
    assert [json.loads(line)["user"] for line in lake.read(index, record).lines()] == ["ann", "bo"]
