import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from normalizers import DefinitionError, Normalizer, Rejected
from normalizers.engine.literals import required_literals
from normalizers.engine.openings import openings
from normalizers.samples import as_json
from normalizers.scope import Scope


@pytest.fixture
def build(tmp_path):
    def build(formats):
        path = tmp_path / "own.yaml"
        path.write_text(f"title: Own\nabout: A test.\nformats:\n{formats}")
        normalizer = Normalizer.from_file(path)
        return lambda text: as_json(normalizer.parse(text, Scope("UTC", datetime(2026, 12, 1, tzinfo=UTC))))

    return build


def test_a_capture_may_follow_an_escaped_backslash(build):
    assert build(r"- pattern: '\w+\\(?P<user>.+)'")(r"CORP\bo")["user"] == "bo"


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("10.8.0.0/20", (None, None)),
        ("2001:db8::/32", (None, None)),
        ("10.8.0.7/20", ("10.8.0.7", 20)),
        ("10.8.0.128/25", ("10.8.0.128", 25)),
        ("10.8.0.0:20", ("10.8.0.0", 20)),
    ],
)
def test_a_range_is_not_an_address_and_port(build, text, end):
    event = build("- pattern: '%{TOKEN:dst_ip}'")(text)
    assert (event.get("dst_ip"), event.get("dst_port")) == end


@pytest.mark.parametrize(
    ("forwarded", "client"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("203.0.113.66, 192.0.2.7", "192.0.2.7"),
        ("10.0.0.9, made up,192.0.2.7, 172.31.0.2, ::ffff:10.0.0.1, FD00::1, ::1", "192.0.2.7"),
        ("203.0.113.66, 172.32.0.1, 127.0.0.1", "172.32.0.1"),
        ("203.0.113.66, 2001:db8::1, 192.168.0.1", "2001:db8::1"),
        ("192.168.0.7, 10.0.0.1", "192.168.0.7"),
    ],
)
def test_an_outside_client_cannot_choose_its_address_in_a_forwarded_list(build, forwarded, client):
    assert (
        build("- {pattern: '%{REST:message}', rules: [{match: 'from %{FORWARDED}'}]}")(f"from {forwarded}")["src_ip"]
        == client
    )


def test_require_sees_the_captures(build):
    parse = build("- {pattern: '%{WORD:kind} .*', require: kind=login}")
    assert parse("LOGIN ok")["fields"] == {"kind": "LOGIN"}
    with pytest.raises(Rejected):
        parse("logout ok")


def test_an_odd_value_stays_in_fields(build):
    event = build("- pattern: '%{TOKEN:src_ip} %{TOKEN:dst_ip} %{TOKEN:src_port}'")("300.1.1.1 [::1]:80 70000")
    assert (event["dst_ip"], event["dst_port"]) == ("::1", 80)
    assert event["fields"] == {"src_ip": "300.1.1.1", "src_port": "70000"}


def test_remembered_answers_keep_true_and_one_apart(build):
    parse = build("- {decode: json, require: n, map: {action: {from: n, values: {1: one, true: truth}}}}")
    assert [parse(f'{{"n": {value}}}').get("action") for value in ("1", "true", "[1]", "{}")] == [
        "one",
        "truth",
        "one",
        None,
    ]


def test_a_later_capture_never_replaces_an_earlier_one(build):
    parse = build("""
- decode: text
  rules:
    - rules:
        - {match: 'a=%{WORD:first}'}
        - {match: 'b=%{WORD:second}'}
      continue: true
    - {match: '.* a=%{WORD:first}'}
    - {match: '.* b=%{WORD:second}'}
""")
    assert parse("a=x a=y")["fields"] == {"first": "x", "_repeated": [{"first": "y"}]}
    assert parse("b=x b=y")["fields"] == {"second": "x", "_repeated": [{"second": "y"}]}
    assert parse("a=x b=y")["fields"] == {"first": "x", "second": "y"}


def test_json_that_is_slightly_wrong_is_mended(build):
    parse = build("- {decode: json, require: a, map: {message: a}}")
    assert parse('{"a": "\\x22 \\ud800\t", "b": NaN}')["fields"] == {"a": "\\x22 \ufffd\t", "b": "NaN"}


@pytest.mark.parametrize(
    ("formats", "says"),
    [
        ("- {pattern: '(', set: {user: a}}", "formats.0.pattern: not a valid pattern"),
        ("- {pattern: a, set: {severity: huge}}", "formats.0.set.severity: 'huge' is not a valid severity"),
        ("- {pattern: a, map: {usr: a}}", "formats.0.map.usr"),
        ("- {decode: json}", "needs `require`"),
    ],
)
def test_a_broken_definition_names_its_file_and_field(build, formats, says):
    with pytest.raises(DefinitionError, match=r"own\.yaml") as raised:
        build(formats)
    assert says in str(raised.value)


@pytest.mark.parametrize(
    ("pattern", "literals"),
    [
        (r"\d+ (?:opened|shut) by \w+", ["opened", "shut"]),
        (r"\d+ (?:opened by|\w+)", []),
        (r"(?:session )?\d+(?!failed)", []),
        (r"(?i:warning) \d+", []),
        (r"(?i)warning", []),
        (r"(?=.*denied)(?>[^ ]++ )+", ["denied"]),
    ],
)
def test_only_text_that_every_match_has_is_required(pattern, literals):
    assert required_literals(pattern) == literals


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (r"ab|c[de]f", ["ac", "bde", None]),
        (r"(?:a:)?b{2}c", ["ab", ":b", "bc"]),
        (r"a*+b.", ["ab", None, None]),
        (r"(?i:o)(?!x)[^ ]k", ["Oo", None, "k"]),
        (r"(a)\1b", ["a", None, None]),
        (r"(?u:\d)é-", [None, None, "-"]),
        (r"a?", [None, None, None]),
    ],
)
def test_an_opening_allows_whatever_a_match_can_begin_with(pattern, allowed):
    assert [each and "".join(sorted(each)) for each in openings(pattern, 3)] == allowed


def test_rules_chosen_by_a_value_keep_their_order_and_see_changes_to_it(build):
    parse = build("""
- decode: kv
  require: a
  map: {action: a}
  rules:
    - {when: [$action=one|two, b], set: {user: first}}
    - {when: $action=old, set: {action: two}, continue: true}
    - {when: $action=three, set: {user: third}}
    - {when: $action=two, set: {user: fourth}}
    - {when: $action=two|four, set: {user: fifth}}
    - {set: {user: last}}
""")
    users = {"a=TWO b=1": "first", "a=two": "fourth", "a=old b=1": "fourth", "a=four": "fifth", "a=one": "last"}
    assert {line: parse(line)["user"] for line in users} == users


def test_rules_chosen_by_a_first_character_keep_their_order_and_see_changes_to_it(build):
    parse = build("""
- decode: text
  rules:
    - {match: 'note: %{REST:message}', continue: true}
    - {match: ['open a', '(?:re)?start'], set: {user: second}}
    - {match: '.* twice', set: {user: third}}
    - {match: ['(?i:open)', 'é'], set: {user: fourth}}
""")
    users = {"note: restart": "second", "start": "second", "open b twice": "third", "Open a": "fourth", "é": "fourth"}
    assert {line: parse(line)["user"] for line in users} == users


def test_a_rule_decodes_the_message_that_it_has_just_captured(build):
    parse = build("- {decode: text, rules: [{match: 'note: %{REST:message}', decode: json, map: {user: who}}]}")
    assert parse('note: {"who": "bo"}')["user"] == "bo"


def test_no_source_file_has_a_possessive_group():
    """Python before 3.11.5, Debian 12's included, can match one wrongly. Write (?>(?:a)*) instead."""
    root = Path(__file__).parents[2]
    files = [path for package in ("logweir", "normalizers") for path in (root / package).rglob("*.py")]
    assert len(files) > 100
    assert [path.name for path in files if re.search(r"(?<!\\)\)(?:[*+?]|\{+[\w,%]+\}+)\+", path.read_text())] == []


def test_a_possessive_group_in_a_definition_gives_back_a_failed_turn(build):
    assert build("- pattern: '(?P<user>(?:ab?c)*+)a'")("aca")["user"] == "ac"
