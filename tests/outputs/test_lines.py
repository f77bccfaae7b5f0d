from hypothesis import given
from hypothesis import strategies as st

from logweir.outputs.lines import Lines

EVENTS = st.lists(st.from_regex(rb"\A\{[a-z ]{0,5}\}\Z"), max_size=4)


@given(st.lists(st.tuples(EVENTS, st.sampled_from(["items", "text", "text, then read"])), max_size=5), st.data())
def test_lines_are_the_same_however_they_came(pieces, data):
    lines, expected = Lines(), []
    for events, form in pieces:
        text = b"".join(event + b"\n" for event in events)
        lines.extend(Lines(events) if form == "items" else Lines.of_ndjson(text, len(events)))
        expected += events
        if form == "text, then read":
            assert list(lines) == expected
    assert (len(lines), lines.size()) == (len(expected), sum(map(len, expected)))
    assert lines.text() == b"".join(event + b"\n" for event in expected)
    start = data.draw(st.integers(0, len(expected)))
    assert list(lines.part(range(start, len(expected)))) == expected[start:]
    assert lines[:] == expected
