import copy
import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from ocsf_json_schema import OcsfJsonSchemaEmbedded, get_ocsf_schema

from logweir.outputs.formats import cef, ecs, ocsf
from logweir.outputs.masking import Masker
from normalizers.catalogue import Catalogue
from normalizers.decoders.cef import decode as decode_cef
from normalizers.samples import as_json, samples_beside

IDENTITY = {"event_id": "ab" * 23, "source_connector": "sshd", "observed_at": "2026-06-09T12:00:00.250Z"}
ENRICHMENT = {
    "intel": [{"feed": "tips", "indicator": "indicator--1", "type": "ip", "field": "src_ip", "value": "192.0.2.1"}],
    "geo": {"src_ip": {"country": "NO", "city": "Oslo", "asn": 64500, "as_org": "Example"}},
    "suppression": {"name": "p", "count": 9, "first": "2026-06-09T12:00:00Z", "last": "2026-06-09T12:01:00Z"},
}
LOGIN = IDENTITY | {
    "event_type": "authentication",
    "host": "jump-1",
    "user": "ines",
    "src_ip": "192.0.2.1",
    "src_port": 4022,
    "dst_ip": "2001:db8::1",
    "protocol": "tcp",
    "action": "login",
    "outcome": "failure",
    "severity": "high",
    "message": "Failed password",
    "fields": {"method": "password"},
    "enrichment": ENRICHMENT,
}
TEXTS = ["host", "user", "process", "protocol", "message", "domain", "url", "http_method", "file_name", "file_hash"]
text = st.text(min_size=1, max_size=8) | st.sampled_from(["GET", "a.example", "a_b.example", "x" * 70_000])
events = st.fixed_dictionaries(
    {key: st.just(value) for key, value in IDENTITY.items()},
    optional=dict.fromkeys(TEXTS, text)
    | dict.fromkeys(["src_ip", "dst_ip"], st.sampled_from(["192.0.2.1", "2001:db8::1"]))
    | dict.fromkeys(["src_port", "dst_port", "http_status"], st.integers(100, 999))
    | {"event_type": st.sampled_from(["alert", "authentication", "dns", "a|b"]), "action": st.just("logout") | text}
    | {name: st.just(LOGIN[name]) for name in ("outcome", "severity", "fields", "enrichment")},
)
masks = st.lists(st.sampled_from([*TEXTS, *sorted(LOGIN.keys() - IDENTITY.keys()), "http_status"]), max_size=2)


@cache
def validator(class_uid, *profiles):
    schema = OcsfJsonSchemaEmbedded(get_ocsf_schema(version=ocsf.OCSF_VERSION))
    return Draft202012Validator(
        schema.get_class_schema(schema.lookup_class_name_from_uid(class_uid), profiles=list(profiles))
    )


def valid_ocsf(event):
    document = json.loads(ocsf.FORMAT.of_event(event))
    assert not [
        error.message[:200]
        for error in validator(document["class_uid"], *document["metadata"].get("profiles", ())).iter_errors(document)
    ]
    return document


def test_samples_from_across_the_catalogue_are_valid_ocsf():
    catalogue, classes = Catalogue(), set()
    for name in filter(catalogue.definition_of, catalogue.names()):
        definition = catalogue.definition_of(name)
        for sample in [each for each in samples_beside(definition) if not each.rejected][:3]:
            event = as_json(catalogue.get(name).parse(sample.raw, sample.scope())) | IDENTITY
            classes.add(valid_ocsf(event)["class_uid"])
    assert classes >= {0, 2004, 3002, 4001, 4002}


def test_the_ocsf_check_can_fail():
    assert not validator(3002).is_valid(valid_ocsf(LOGIN) | {"user": {}})


@given(events, masks)
def test_any_event_masked_or_not_fits_every_format(event, masked):
    event = Masker([], masked).apply(copy.deepcopy(event))
    before = copy.deepcopy(event)
    valid_ocsf(event)
    assert json.loads(ecs.FORMAT.of_event(event))["event"]["id"] == event["event_id"]
    (line,) = cef.FORMAT.of_event(event).decode().splitlines()
    assert decode_cef(line)["eventId"] == event["event_id"]
    assert event == before


def test_ocsf_authentication():
    document = valid_ocsf(LOGIN)
    assert (document["type_uid"], document["status_id"], document["severity_id"]) == (300201, 2, 4)
    assert (document["time"], document["count"], document["user"]) == (1781006400250, 9, {"name": "ines"})
    assert document["src_endpoint"]["autonomous_system"] == {"number": 64500, "name": "Example"}
    assert document["enrichments"][0]["provider"] == "tips"
    assert document["unmapped"]["fields"] == {"method": "password"}


def test_ecs():
    document = json.loads(ecs.FORMAT.of_event(LOGIN))
    assert document["@timestamp"] == LOGIN["observed_at"]
    assert document["source"] == {
        "ip": "192.0.2.1",
        "port": 4022,
        "geo": {"country_iso_code": "NO", "city_name": "Oslo"},
        "as": {"number": 64500, "organization": {"name": "Example"}},
    }
    assert (document["event"]["category"], document["event"]["outcome"]) == (["authentication"], "failure")
    assert document["threat"]["enrichments"][0]["matched"]["atomic"] == "192.0.2.1"
    assert (document["logweir"]["suppression"]["count"], document["network"]) == (9, {"transport": "tcp"})


@pytest.mark.parametrize("hostile", ["a|b", "x src=203.0.113.9", "ends in \\", "one\ntwo\rthree", "\\= \\n é"])
def test_cef_text_stays_text(hostile):
    record = decode_cef(cef.FORMAT.of_event(LOGIN | {"user": hostile, "message": hostile}).decode())
    assert (record["suser"], record["msg"], record["src"], record["severity"]) == (hostile, hostile, "192.0.2.1", "8")
    assert (record["c6a3"], record["cnt"], record["threatIntel"]) == ("2001:db8::1", "9", "tips:192.0.2.1")


def test_an_indicator_does_not_give_a_masked_value_away():
    match = {"feed": "f", "indicator": "evil.example", "field": "domain", "value": "www.evil.example"}
    other = {"feed": "f", "indicator": "192.0.2.0/24", "field": "src_ip", "value": "192.0.2.1"}
    event = {"domain": "www.evil.example", "src_ip": "192.0.2.1", "enrichment": {"intel": [match, dict(other)]}}
    masked = Masker([], ["domain"]).apply(event)
    assert "evil" not in repr(masked)
    assert masked["enrichment"]["intel"][1] == other
