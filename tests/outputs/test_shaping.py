"""A destination's own rules, masking, enrichment switch and subscriptions."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logweir.core.errors import ConfigError
from logweir.outputs import shaping
from logweir.outputs.masking import Masker
from logweir.transforms.transformer import Transform, Transformer
from tests.outputs.support import commit, configure, deliver, exported, logins

FILE = {"type": "file", "path": "out"}
GEO = {"geo": {"src_ip": {"country": "NO"}}}
SUPPRESSION = {
    "suppression": {"name": "p", "count": 9, "first": "2026-06-09T12:00:00Z", "last": "2026-06-09T12:01:00Z"}
}


def test_where_and_exclude_are_counted(site):
    rules = "[rules.noise]\nexclude = 'user == \"cron\"'"
    configure(site, rules, out=FILE | {"where": 'user != "ada"', "exclude": 'user == "bo"', "batch_events": 2})
    commit(site, logins(3) + logins(2, user="ada") + logins(4, user="bo") + logins(7, user="cron"))
    report = deliver(site)
    assert (report["delivered"], report["filtered"], report["backlog"]) == (3, 6, 0)
    assert site.runtime.exports.dropped() == {"rule:noise": 7}
    assert {event["user"] for event in exported(site)} == {"ines"}


def test_plain_json_is_neither_decoded_nor_reviewed(site, hook, monkeypatch):
    configure(site, out=FILE | {"enrich": False}, hook=hook.settings)
    commit(site, logins(3))
    monkeypatch.setattr(shaping, "_decode", None)
    monkeypatch.setattr(Transformer, "transform", None)
    monkeypatch.setattr("logweir.outputs.contract.Request.heads", None)
    site.follow()
    assert exported(site) == hook.events == site.events()


@pytest.mark.parametrize("more", [{}, {"where": 'enrichment.geo.src_ip.country == "NO"'}, {"drop": ["host"]}])
@pytest.mark.parametrize("enrich", [True, False])
def test_a_summary_keeps_its_count_without_enrichment(site, monkeypatch, enrich, more):
    configure(site, "[rules.any]\ninclude = 'exists(user)'", out=FILE | {"enrich": enrich} | more)
    monkeypatch.setattr(Transformer, "transform", lambda *_, live: Transform(enrichment={0: GEO}))
    commit(site, logins(1))
    summary = site.events()[0] | {"enrichment": GEO | SUPPRESSION}
    site.runtime.exports.state.add_summaries("a", [json.dumps(summary).encode()])
    assert site.runtime.exports.report()["out"]["backlog"] == 2
    deliver(site)
    expected = [GEO, GEO | SUPPRESSION] if enrich else [None, SUPPRESSION]
    assert [event.get("enrichment") for event in exported(site)] == expected


@pytest.mark.parametrize("subscribe", [["events"], ["unknown"], ["rejected"], ["events", "unknown", "rejected"]])
def test_subscriptions(site, subscribe):
    configure(site, out=FILE | {"subscribe": subscribe})
    commit(site, [*logins(1), b"what is this"])
    commit(site, [b"not a request"], "nginx")
    deliver(site)
    sent = {"events": site.events()[0]["message"], "unknown": "what is this", "rejected": "not a request"}
    assert sorted(event["message"] for event in exported(site)) == sorted(sent[kind] for kind in subscribe)


@pytest.mark.parametrize("body_format", ["json", "ecs", "ocsf", "cef"])
def test_a_masked_value_is_nowhere_in_any_format(site, body_format):
    configure(site, out=FILE | {"format": body_format, "mask": ["user", "src_ip", "src_port"], "drop": ["action"]})
    commit(site, logins(1))
    assert deliver(site)["delivered"] == 1
    (written,) = [path.read_text() for path in (site.folder / "out").glob("[!.]*")]
    assert "Failed password for *** from *** port ***" in written
    assert not any(value in written for value in ("ines", "198.51.100.7", '"login"', "=login"))


@given(st.text(st.characters(categories=["L", "N", "P", "Zs"], exclude_characters="*"), max_size=12))
def test_a_masked_value_is_nowhere_however_it_is_spelled(tail):
    name = f"Qz{tail}qZ"
    copies = [name, name.swapcase() if name.isascii() else name, quote(name), json.dumps({"inner": name})]
    event = {"user": name, "message": " ".join(copies), "fields": {f"{name}_quota": [{"deep": copies}], name: 1}}
    event["enrichment"] = {"intel": [{"value": name}]}
    masked = Masker([], ["user"]).apply(event)
    assert "qz" not in json.dumps(masked).lower()
    assert len(masked["fields"]) == 2


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("fields.a.b", {"a": {"b": "secret"}}),
        ("fields.a.b.c", {"a.b": {"c": "secret"}}),
        ("fields.a.b", {"a": [{"b": "other"}, {"b": "secret"}]}),
        ("fields.a.1", {"a": ["kept", "secret"]}),
        ("fields.a[Name=To].Value", {"a": [{"Name": "Cc", "Value": "kept"}, {"Name": "To", "Value": "secret"}]}),
        ("fields.a.b", {"a": '{"b": "secret"}'}),
        ("fields.a", {"a": {"deep": ["secret"]}}),
        ("fields", {"a": "secret"}),
    ],
)
def test_every_kind_of_path_is_masked(path, fields):
    kept = "kept" in json.dumps(fields)
    masked = Masker([], [path]).apply({"message": "a SECRET", "severity": "low", "fields": fields})
    assert "secret" not in json.dumps(masked).lower()
    assert ("kept" in json.dumps(masked), type(masked["fields"]), masked["severity"]) == (kept, dict, "low")


def test_an_ipv6_address_is_masked_in_longhand():
    event = {"src_ip": "2001:db8::7", "message": "2001:0DB8:0000:0000:0000:0000:0000:0007 2001:db8:0:0:0:0:0:7"}
    assert Masker([], ["src_ip"]).apply(event) == {"src_ip": "***", "message": "*** ***"}


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (FILE | {"mask": ["usr"]}, "did you mean user"),
        (FILE | {"drop": ["event_id"]}, "destinations need"),
        (FILE | {"mask": ["user"], "format": "raw"}, "cannot be masked"),
        (FILE | {"mask": ["user"], "subscribe": ["events", "unknown"]}, "cannot be masked"),
        ({"type": "webhook", "url": "ftp://127.0.0.1/hidden"}, "http://"),
        ({"type": "opensearch", "url": "http://127.0.0.1", "index": "{host}"}, "fixed text"),
        ({"type": "opensearch", "url": "http://127.0.0.1", "index": "a-{usr}"}, "no placeholder"),
        ({"type": "elasticsearch", "url": "http://127.0.0.1", "format": "cef"}, "ocsf"),
        ({"type": "s3", "bucket": "logs", "partition": "../{date}"}, "folder names"),
        ({"type": "sftp", "host": "127.0.0.1", "username": "a", "password": "hidden"}, "host_key"),
        ({"type": "nats", "subject": "events.>"}, "wildcard"),
        ({"type": "syslog", "address": "127.0.0.1:514", "protocol": "udp", "tls": {}}, "cannot be encrypted"),
        ({"type": "celery", "broker_url": "redis://127.0.0.1", "task": "t", "queue": "dlq"}, "own workers"),
    ],
)
def test_mistakes_fail_at_load(site, settings, complaint):
    with pytest.raises(ConfigError, match=complaint) as caught:
        configure(site, out=settings)
    assert "hidden" not in str(caught.value)
