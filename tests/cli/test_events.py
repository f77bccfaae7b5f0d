import csv
import io
import json
import re
import subprocess

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from logweir.core import clock
from logweir.core.rules import compile_rule
from logweir.storage.evidence import search
from logweir.storage.evidence.search import Search, first, needed_text
from tests.outputs.support import commit
from tests.support.lines import access, login
from tests.support.site import LOGWEIR
from tests.support.waiting import wait_until

TEXTS = st.sampled_from(["ines", "in", 'a"b', "a\\b", "é", "\n", "\u2028", "\x7f", "a/b", '","user":"ines'])
EVENTS = st.fixed_dictionaries(
    {},
    optional={
        "user": TEXTS,
        "message": TEXTS,
        "dst_port": st.sampled_from([2, 22, 220]),
        "fields": st.just({"user": "in"}),
    },
)


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


TESTS = st.one_of(
    st.builds(
        "{} {} {}".format,
        st.sampled_from(["user", "message", "fields.user"]),
        st.sampled_from(["==", "!=", "contains"]),
        TEXTS.map(quoted),
    ),
    st.sampled_from(
        [
            "dst_port == 22",
            "dst_port in [2, 220.0]",
            "dst_port > 2",
            "exists(user)",
            'user contains ""',
            "user in []",
            "dst_port contains 2",
        ]
    ),
)
RULES = st.recursive(
    TESTS,
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from(["&&", "||"]), inner) | inner.map("!{}".format),
    max_leaves=4,
)


@given(RULES, st.lists(EVENTS, min_size=5, max_size=20))
def test_skipping_never_changes_the_answer(rule, events):
    encode = msgspec.json.Encoder().encode_lines
    assert Search(rule).matches(encode(events)) == encode(filter(compile_rule(rule), events))


def test_only_lines_with_the_needed_text_are_decoded(monkeypatch):
    assert needed_text('dst_port == 22 && (user == "ines" || message contains "sudo su")') == [
        {b'"dst_port":22'},
        {b'"user":"ines"', b"sudo su"},
    ]
    decoded = []
    monkeypatch.setattr(search, "_decode", lambda line: decoded.append(line) or json.loads(line))
    assert Search('user == "b"').matches(b'{"user":"a"}\n{"user":"b"}\n{"user":"c"}\n') == b'{"user":"b"}\n'
    assert decoded == [b'{"user":"b"}']


@pytest.mark.parametrize("limit", [0, 1, 2, 3, 4, 5, 9, None])
def test_the_limit_counts_lines(limit):
    assert b"".join(first([b"1\n2\n", b"", b"3\n4\n5\n"], limit)).split() == [b"1", b"2", b"3", b"4", b"5"][:limit]


def test_events_by_time_rule_and_limit(site):
    recent = login(9).replace(b"2026-06-09T12:00:00Z", clock.iso(clock.now() - 3600 * clock.SECOND).encode())
    commit(site, [access(number, second=number) for number in range(5)])
    commit(site, [login(1), login(2, "omar"), recent])

    def found(*arguments):
        return [event.get("url") or event["user"] for event in site.ndjson("events", *arguments)]

    assert found("--since", "2026-06-09T14:00:01+02:00", "--until", "2026-06-09 12:00:03") == ["/item/1", "/item/2"]
    assert (found("--since", "2h"), found("--since", "30m")) == (["ines"], [])
    assert found("--where", 'user == "omar" || url =~ "[34]$"', "--limit", "2") == ["/item/3", "/item/4"]
    assert site.ndjson("events", "--fields", "user,fields.user_agent", "--limit", "1") == [
        {"fields.user_agent": "curl/8.9.1"}
    ]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--since", "yesterday"], "like 2h"),
        (["--since", "1h", "--until", "2h"], "later than"),
        (["--where", "usr == 'x'"], "did you mean user"),
        (["--where", ""], "expected a field"),
        (["--fields", "hots"], "did you mean host"),
        (["--where", 'fields contains "x"'], "can never match"),
        (["--where", "exists(enrichment.intel)"], "no stored event"),
        (["--contains", ""], "is empty"),
        (["--count-by", "hots"], "did you mean host"),
        (["--count-by", "host", "--sort"], "print counts"),
        (["--every", "0s"], "like 5m"),
    ],
)
def test_a_mistake_gets_one_line(site, arguments, advice):
    done = site.run("events", "--format", "csv", *arguments, check=False)
    assert done.returncode and not done.stdout
    assert advice in done.stderr.decode() and done.stderr.count(b"\n") == 1


def test_log_text_acts_on_no_spreadsheet_or_terminal(site):
    hosts = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "\uff1d1", 'a,"b"\n=c', "\x1b[2J\x9b\u202e"]
    for number, host in enumerate(hosts):
        commit(site, [access(number)], "nginx", host=host)
    text = site.run("events", "--format", "csv").stdout.decode()
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["host"] for row in rows] == [
        *("'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", "'\t=1", "'\\r=1", "'\uff1d1", 'a,"b"\n=c', r"\x1b[2J\x9b\u202e")
    ]
    assert json.loads(rows[0]["fields"])["user_agent"] == "curl/8.9.1"
    table = site.run("events", "--format", "table").stdout.decode().split("\n")[:-1]
    assert all(row.isprintable() for row in table)
    assert sum("nginx" in row for row in table) == len(hosts)


def test_a_table_of_several_products_has_one_heading(site):
    commit(site, [access(1)], "nginx")
    commit(site, [login(1, "a-longer-name-than-any-before")], "sshd")
    heading, *rows = site.run("events", "--format", "table").stdout.decode().splitlines()
    assert [row[heading.index("source_connector") :].split()[0] for row in rows] == ["nginx", "sshd"]


def test_a_closed_pipe_ends_quietly(site):
    commit(site, map(access, range(2000)), "nginx")
    for command in ("events", "events --format csv", "tap"):
        reader = "true" if command == "tap" else "head -c 1"
        script = ["bash", "-o", "pipefail", "-c", f"{LOGWEIR} {command} | {reader}"]
        done = subprocess.run(script, cwd=site.folder, env=site.environment, capture_output=True, timeout=90)
        assert (done.returncode, re.sub(rb"waiting for events.*\n", b"", done.stderr)) == (0, b"")


def test_tap_shows_only_new_events_that_meet_the_rule(site):
    commit(site, [login(1, "omar")])
    tap = site.start("tap", "--where", 'user == "omar" || http_status == 200', "--limit", "2", "--fields", "user,url")
    wait_until(lambda: "waiting for events" in tap.log.read_text())
    commit(site, [login(1, "omar"), login(2), login(3, "omar")])
    wait_until(lambda: "omar" in tap.log.read_text())
    commit(site, [access(7), access(8)])
    assert tap.wait(60) == 0
    assert tap.log.read_text().splitlines()[1:] == ['{"user":"omar"}', '{"url":"/item/7"}']
