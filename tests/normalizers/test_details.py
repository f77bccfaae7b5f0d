"""The closed vocabulary and the detail fields."""

import re

import ocsf_json_schema
import pytest

from normalizers import DefinitionError, Normalizer
from normalizers.event import CHECKS
from normalizers.samples import Sample, as_json
from normalizers.vocabulary import CLASSES, DISPOSITIONS


def parsed(tmp_path, formats, text):
    (path := tmp_path / "door.yaml").write_text(f"title: Door\nabout: Doors.\nformats:\n{formats}")
    return as_json(Normalizer.from_file(path).parse(text, Sample(raw=text).scope()))


def test_the_vocabulary_is_the_schema_s():
    def numbered(attribute):
        return {re.sub(r"\W+", "_", each["caption"].lower()): int(at) for at, each in attribute["enum"].items()}

    classes = ocsf_json_schema.get_ocsf_schema("1.3.0")["classes"]
    current = {name: each for name, each in classes.items() if each["uid"] and not each.get("@deprecated")}
    assert {
        name.removeprefix("win/"): (each["uid"], numbered(each["attributes"]["activity_id"]))
        for name, each in current.items()
    } == CLASSES
    assert DISPOSITIONS.items() <= numbered(classes["network_activity"]["attributes"]["disposition_id"]).items()


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("in", ("authentication", "logon")),
        ("out", ("authentication", "logoff")),
        ("add", ("account_change", "create")),
        ("odd", ("process_activity", None)),
        ("new", ("authentication", "other")),
    ],
)
def test_an_activity_always_belongs_to_its_class(tmp_path, kind, expected):
    formats = """
  - pattern: '%{WORD:kind}'
    set: {activity: other, event_class: authentication}
    map: {activity: {from: kind, values: {in: logon, out: logoff, add: account_change.create}}}
    rules: [{when: kind=odd, set: {event_class: process_activity}}]"""
    event = parsed(tmp_path, formats, kind)
    assert (event["event_class"], event.get("activity")) == expected


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ("set: {event_class: authentcation}", "did you mean authentication"),
        ("set: {event_class: authentication, activity: launch}", "not an activity of authentication"),
        ("set: {activity: logon}", "needs its class"),
        ("map: {activity: {from: a, values: {x: authentication.login}}}", "use one of logon"),
    ],
)
def test_words_outside_the_vocabulary_are_refused_at_load(tmp_path, steps, complaint):
    with pytest.raises(DefinitionError, match=complaint):
        parsed(tmp_path, f"  - pattern: x\n    {steps}", "x")


def test_a_capture_fills_a_detail_only_when_asked_to(tmp_path):
    event = parsed(tmp_path, "  - pattern: '%{INT:count} %{WORD:$group} %{WORD:$pid} %{WORD:user}'", "3 staff x ines")
    assert (event.get("count"), event["group"], event["user"]) == (None, "staff", "ines")
    assert event["fields"] == {"count": 3, "pid": "x"}


def test_a_star_reads_every_item(tmp_path):
    formats = "  - {decode: json, require: a, map: {dns_answers: a.*.data, host: a.*.data}}"
    event = parsed(tmp_path, formats, '{"a": [{"data": "x"}, {}, {"data": ["y", "z"]}]}')
    assert (event["dns_answers"], event["host"]) == (["x", "y", "z"], "x")


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        ("pid", "0x1a4", 420),
        ("pid", -1, None),
        ("src_bytes", 12.0, 12),
        ("src_mac", "0050.56AB.cdef", "00:50:56:ab:cd:ef"),
        ("file_md5", f"SHA1={'b' * 40},MD5={'A' * 32},IMPHASH={'c' * 32}", "a" * 32),
        ("file_md5", "b" * 40, None),
        ("dns_type", 28, "AAAA"),
        ("dns_rcode", "NXDomain", "NXDOMAIN"),
        ("email_from", '"boss@example.com" <eve@example.net>', "eve@example.net"),
        ("email_to", "a@example.com, Bo <b@example.com>", ["a@example.com", "b@example.com"]),
        ("attack_ids", ["attack.t1059.001", "TA0002: Execution"], ["T1059.001", "TA0002"]),
        ("disposition", "Deny", "blocked"),
    ],
)
def test_checks(field, value, expected):
    assert CHECKS[field](value) == expected
