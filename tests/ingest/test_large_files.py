"""What `logweir ingest` does differently for a large input."""

import threading

import pytest

from logweir.dlq import recording
from logweir.frames.batch import Batch, Context, Run
from logweir.ingest import pool
from logweir.ingest.sandbox import Sandbox
from logweir.storage.letters import Selection


@pytest.mark.parametrize(
    ("parts", "known_bytes", "sizes"),
    [
        (50, 1600, [4, 4, 4, 2, 1, 1]),
        (10, 1600, [2] * 7 + [1, 1]),
        (9, 1600, [1] * 16),
        (50, 0, [1] * 16),  # a pipe
        (50, 150, [1, 1, 4, 4, 4, 2]),  # a compressed file
    ],
)
def test_batches_are_joined_for_many_connectors_and_lose_no_frame(monkeypatch, parts, known_bytes, sizes):
    monkeypatch.setattr(pool, "TARGET_BYTES", 100)
    frames, joiner = [b"%100d" % number for number in range(16)], pool.Joiner(2, known_bytes)
    joiner.parts = parts
    joined = list(joiner.join(Batch("auto", [Run(Context(0, "UTC"), [frame])]) for frame in frames))
    assert [batch.count for batch in joined] == sizes
    assert [frame for batch in joined for frame in batch.frames()] == frames


def test_letters_recorded_during_the_ingest_are_recorded_once(site):
    count = recording.LETTERS_A_TRANSACTION + 15_001
    path = site.write("bad.log", b"".join(b"not an access line %300d\n" % number for number in range(count)))
    assert site.ndjson("ingest", "--json", "--connector", "nginx", path)[0]["rejected"] == count
    letters = [letter for page in site.runtime.stores.letters.pages(Selection()) for letter in page]
    assert len({letter.raw_sha256 for letter in letters}) == len(letters) == count
    assert {(letter.status, letter.attempts) for letter in letters} == {("pending", 1)}


def test_a_child_forked_while_another_thread_encodes_a_batch_can_encode_its_own():
    encoding, forked = threading.Event(), threading.Event()

    class Slow(Batch):
        def encode(self):
            encoding.set()
            forked.wait()
            return b""

    other = threading.Thread(target=lambda: Slow("auto", []).payload)
    other.start()
    encoding.wait()
    child = Sandbox(lambda: Batch("auto", []).payload)
    child.seconds_left = 10
    try:
        assert child.call() == Batch("auto", []).encode()
    finally:
        forked.set()
        other.join()
