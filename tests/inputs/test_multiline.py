import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logweir.config.source import Multiline
from logweir.frames.lines import LineFramer
from logweir.frames.multiline import Joiner
from logweir.storage.cursors import SourceCursors
from tests.support.lines import text_of
from tests.support.sources import hashes, serve, stored
from tests.support.waiting import wait_until


def trace(number):
    return b"<11>1 2026-06-09T12:00:00Z app-1 shop %d - - Boom\n\tat a.b(C:1)\n\n\tat d.e(F:2)" % number


def joined(data, step=999, limit=999, **rule):
    joiner = Joiner(LineFramer(limit), Multiline(**rule), limit)
    records = [record for start in range(0, len(data), step) for record in joiner.feed(data[start : start + step])]
    return records + joiner.finish()


@given(st.integers(1, 99), st.sampled_from([{"start": "<"}, {"continues": r"\s"}]))
def test_records_are_joined_however_the_bytes_are_cut(step, rule):
    assert joined(text_of([b"", trace(1), b"", b"<1>alone", trace(2)]), step, **rule) == [
        trace(1),
        b"<1>alone",
        trace(2),
    ]


def test_a_record_past_a_limit_is_split_and_loses_no_line():
    assert joined(b"A\n1\n2\n3\n4", start="A", max_lines=2) == [b"A\n1", b"2\n3", b"4"]
    assert joined(b"A\n1\n2\n345", start="A", limit=5) == [b"A\n1\n2", b"345"]


@pytest.mark.parametrize("rule", [{}, {"start": "a", "continues": "b"}, {"start": "("}])
def test_a_rule_needs_one_sound_pattern(rule):
    with pytest.raises(ValueError, match=r"either start or continues|not a regular expression"):
        Multiline(**rule)


def test_a_quiet_connection_gives_up_its_last_record(site):
    port, _ = serve(site, "syslog", 'multiline = {start = "<", timeout = "200ms"}')
    with socket.create_connection(("127.0.0.1", port)) as sender:
        sender.sendall(text_of([trace(1), trace(2)]))
        site.settle(2, drain=True)
    assert stored(site) == hashes([trace(1), trace(2)])


def test_a_record_that_a_file_was_holding_outlives_the_reader(site):
    def start(timeout):
        site.configure(
            f'[sources.a]\ntype = "file"\npaths = ["a.log"]\nmultiline = {{start = "<", timeout = "{timeout}"}}'
        )
        return site.role("reader")

    def wait_for_cursor(before):
        cursors = SourceCursors(site.runtime.config.data_dir, "a")
        return wait_until(lambda: (now := cursors.load()) != before and now)

    path = site.write("a.log", b"")
    site.broker()
    reader = start("1h")
    cursor = wait_for_cursor({})
    path.write_bytes(text_of([trace(1), trace(2)]))
    cursor = wait_for_cursor(cursor)
    site.settle(1, drain=True)
    site.kill(reader)

    reader = start("100ms")
    site.settle(2, drain=True)
    wait_for_cursor(cursor)
    site.kill(reader)

    start("100ms")
    with path.open("ab") as file:
        file.write(text_of([trace(3)]))
    site.settle(3, drain=True)
    assert stored(site) == hashes(map(trace, (1, 2, 3)))
