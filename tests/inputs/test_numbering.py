from hypothesis import given
from hypothesis import strategies as st

from logweir.frames.batch import Context, Run
from logweir.inputs.reader import numbering
from logweir.inputs.reader.numbering import Numbering


def numbers(counter, frames, first):
    run = Run(Context(0, "UTC"), frames)
    counter.number(run, 1, range(first, first + len(frames)))
    return [run.repeats.get(index, 0) for index in range(len(frames))]


@given(st.lists(st.sampled_from([b"a", b"b", b"c"]), max_size=20), st.integers(0, 20), st.integers(0, 20))
def test_a_stream_keeps_its_numbers_wherever_it_resumes(tmp_path_factory, frames, stored, resent):
    journal, expected = tmp_path_factory.mktemp("repeats") / "a", [frames[:n].count(x) for n, x in enumerate(frames)]
    before = Numbering(journal)
    assert numbers(before, frames[:stored], 0) == expected[:stored]
    before.save(before.take_unsaved())
    with journal.open("ab") as torn:
        torn.write(b"torn")
    start = max(min(stored, len(frames)) - resent, 0)
    assert numbers(Numbering(journal), frames[start:], start) == expected[start:]


def test_old_frames_are_forgotten_in_memory_and_on_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(numbering, "GENERATION", 10)
    counter = Numbering(tmp_path / "a")
    for position in range(100):
        numbers(counter, [b"%d" % position], position)
        counter.save(counter.take_unsaved())
    for each in (counter, Numbering(tmp_path / "a")):
        assert numbers(each, [b"0", b"95"], 100) == [0, 1]
