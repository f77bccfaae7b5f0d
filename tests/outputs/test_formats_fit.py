"""Whatever an event holds, it fits every format."""

import copy
import json
import random

import pytest

from logweir.outputs.formats import cef, ecs, ocsf
from logweir.outputs.steps.masking import Masker
from normalizers import CanonicalEvent
from normalizers.catalogue import Catalogue
from normalizers.decoders.cef import decode as decode_cef
from normalizers.event import KINDS
from normalizers.samples import as_json, samples_beside
from normalizers.vocabulary import CLASSES
from tests.support.ocsf import problems

IDENTITY = {"event_id": "ab" * 23, "raw_sha256": "cd" * 32, "observed_at": "2026-06-09T12:00:00.250Z"}
TEXTS = ["GET", "a.example", "a_b é|=", "C:\\a\\b.exe", "/", "DOM\\", "a@b.example", "http://[::1]:9/?", "x" * 99]
VALUES = {
    "address": ["192.0.2.1", "2001:db8::1"],
    "time": ["2026-06-09T12:00:01Z"],
    "integer": [0, 1, 404],
    "port": [0, 443],
    "mac": ["00:00:5e:00:53:01"],
    "email": ["a@b.example", "root@localhost"],
    "digest": ["ab" * 16, "ab" * 20, "ab" * 32, "ab" * 64],
    "attack_ids": ["TA0002", "T1059.001"],
    "message": ["Hello", "x" * 70_000],
    "event_type": ["alert", "authentication", "dns", "a|b"],
    "action": ["logout", "deny", "a b"],
    "labels": [{"site": "oslo"}],
    "fields": [{"syslog": {"program": "GET", "pid": "7"}}, {"syslog": 3}, {"EventID": 1, "Image": "a"}],
    "enrichment": [
        {
            "intel": [{"feed": "tips", "indicator": "192.0.2.1", "field": "src_ip", "value": "192.0.2.1"}],
            "geo": {"src_ip": {"country": "NO", "asn": 64500}},
            "suppression": {"name": "p", "count": 9, "first": "2026-06-09T12:00:00Z", "last": "2026-06-09T12:01:00Z"},
        }
    ],
}
OPTIONAL = [name for name in KINDS if name not in (*IDENTITY, "source_connector", "event_class", "activity")]


def invented(choose, event_class, share):
    event = IDENTITY | {"source_connector": choose.choice(["sshd", "sysmon"])}
    if event_class:
        event |= {"event_class": event_class, "activity": choose.choice(list(CLASSES[event_class].activities))}
    for name in (each for each in OPTIONAL if choose.random() < share):
        kind = KINDS[name]
        values = kind.words or VALUES.get(name) or VALUES.get(kind.name, TEXTS)
        value = copy.deepcopy(choose.choice(list(filter(kind.check, values)) if kind.name == "digest" else values))
        event[name] = [value] if kind.is_list else value
    return event


def test_every_sample_fits_the_model_and_ocsf():
    catalogue, found, count = Catalogue(), [], 0
    for name in filter(catalogue.definition_of, catalogue.names()):
        for sample in (each for each in samples_beside(catalogue.definition_of(name)) if not each.rejected):
            event = as_json(catalogue.get(name).parse(sample.raw, sample.scope())) | IDENTITY
            CanonicalEvent.model_validate(event, strict=True)
            document = json.loads(ocsf.FORMAT.of_line(json.dumps(event).encode()))
            found += (f"{name}: {problem}" for problem in problems(document))
            assert "event_class" not in event or document["class_uid"] == CLASSES[event["event_class"]].uid
            count += 1
    assert count > 1000 and not found


@pytest.mark.parametrize("event_class", [None, *CLASSES])
def test_any_class_with_any_fields_masked_or_not(event_class):
    choose = random.Random(str(event_class))
    for share in (0, 0.05, 0.1, 0.3, 1) * (1 if event_class else 8):
        event = invented(choose, event_class, share)
        line = json.dumps(event, separators=(",", ":"), ensure_ascii=False).encode()
        masked = Masker(choose.sample(OPTIONAL, 30)).apply(copy.deepcopy(event))
        for each in (event, masked):
            before = copy.deepcopy(each)
            assert not problems(json.loads(ocsf.FORMAT.of_event(each)))
            assert json.loads(ecs.FORMAT.of_event(each))["event"]["id"] == event["event_id"]
            (text,) = cef.FORMAT.of_event(each).decode().splitlines()
            assert decode_cef(text)["eventId"] == event["event_id"]
            assert each == before
        assert all(each.FORMAT.of_line(line) == each.FORMAT.of_event(event) for each in (ecs, ocsf, cef))


def test_the_ocsf_check_can_fail():
    document = json.loads(ocsf.FORMAT.of_event(invented(random.Random(1), "authentication", 0)))
    assert problems(document | {"user": {}})
