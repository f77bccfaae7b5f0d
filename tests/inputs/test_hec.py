import gzip
import json
import logging

import httpx
from splunk_handler import SplunkHandler

from tests.support.lines import access, login, text_of
from tests.support.sources import hashes, letters, serve, stored

TIMELESS = "CEF:0|Acme|Gate|1|100|door opened|3|src=192.0.2.1"
RECORD = b'{ "timestamp":"2026-06-09T12:00:00.000000+0000", "flow_id":1.0, "event_type":"flow",\n"src_ip":"192.0.2.1"}'


def collector(site, settings=""):
    port, _ = serve(site, "hec", f'token = "sesame"\n{settings}')
    base, key = f"http://127.0.0.1:{port}/services/collector", {"Authorization": "Splunk sesame"}
    return httpx.Client(base_url=base, headers=key, timeout=30, trust_env=False)


def event(line, **envelope):
    return json.dumps({"event": line if isinstance(line, str) else line.decode(), **envelope}).encode()


def test_events_reach_their_own_connectors_and_keep_their_ids(site):
    client = collector(site, 'sourcetypes = {access_combined = "apache"}')
    body = b"".join(
        [
            event(access(1), host="web-1", source="/var/log/a.log", time=1),
            event(access(1), host="web-1", source="/var/log/a.log", time=2),
            event(access(1), host="web-2") + b"\n",
            event(access(2), sourcetype="access_combined"),
            event(login(3) + b"\n", fields={"site": "oslo"}),
            event(TIMELESS, time="1781006400.25"),
            event(TIMELESS),
            b'{"event":%s}' % RECORD,
        ]
    )
    assert client.post("/event", content=body).json() == {"text": "Success", "code": 0}
    assert client.post("", content=gzip.compress(body), headers={"Content-Encoding": "gzip"}).status_code == 200
    assert site.settle(16, drain=True)["duplicate"] == 8
    assert stored(site) == hashes([access(1)] * 3 + [access(2), login(3), RECORD] + [TIMELESS.encode()] * 2)
    hosts = [(each["host"], each.get("repeat")) for each in site.events("nginx")]
    assert hosts == [("web-1", None), ("web-1", 1), ("web-2", None)]
    assert len(site.events("apache")) == 1
    assert site.events("sshd")[0]["fields"]["envelope"] == {"fields": {"site": "oslo"}}
    assert site.events("cef")[0]["observed_at"] == "2026-06-09T12:00:00.250Z"


def test_a_bad_record_costs_no_other(site):
    client = collector(site)
    bad = [b'{"host":"a"}', b'{"event":""}', b"not json", b'{"event":' + b"[" * 5000 + b"]" * 5000 + b"}"]
    odd = [event(access(2), host=7, time=[]), event(access(3)).replace(b"curl", b"\xff\\ud800")]
    assert client.post("/event/1.0", content=b"\n".join([event(access(1)), *bad, *odd])).status_code == 200
    assert client.post("/event", content=b"[%s, %s]" % (event(access(4)), event(access(5)))).status_code == 200
    assert site.settle(9, drain=True)["accepted"] == 5
    # How deep an envelope can be opened depends on the Python version.
    unwrapped = [*bad[:-1], bad[-1].removeprefix(b'{"event":').removesuffix(b"}")]
    assert sorted(raw for _, raw in letters(site)) in (sorted(bad), sorted(unwrapped))


def test_the_other_endpoints_and_a_published_client(site):
    client = collector(site)
    for token, status, code in (("", 401, 2), ("Splunk other", 403, 4), ("Splunk sesame", 400, 5)):
        response = client.post("/event", headers={"Authorization": token})
        assert (response.status_code, response.json()["code"]) == (status, code)
    assert client.get("/health/1.0", headers={"Authorization": ""}).json()["code"] == 17

    raw = client.post("/raw?host=web-9&channel=1", content=text_of([access(1), access(2)])).json()
    assert client.post("/ack", json={"acks": [raw["ackId"]]}).json() == {"acks": {str(raw["ackId"]): True}}

    handler = SplunkHandler(
        "127.0.0.1", client.base_url.port, "sesame", "main", hostname="web-9", protocol="http", flush_interval=0
    )
    handler.session.trust_env = False
    handler.emit(logging.makeLogRecord({"msg": access(3).decode()}))
    handler.close()
    site.settle(3, drain=True)
    assert [(each["url"], each["host"]) for each in site.events()] == [(f"/item/{n}", "web-9") for n in (1, 2, 3)]


def test_shippers_objects_are_unwrapped_and_nothing_is_discarded(site):
    client = collector(site)
    records = [
        {"time": 1781006400.5, "event": {"log": access(1).decode()}},
        {"event": {"log": access(2).decode(), "kubernetes": {"pod_name": "web"}}, "site": "oslo"},
        {"event": {"line": access(3).decode(), "source": "stdout", "tag": "ab12"}},
    ]
    assert client.post("/event", content="".join(map(json.dumps, records))).status_code == 200
    site.settle(3, drain=True)
    assert stored(site) == hashes(map(access, (1, 2, 3)))
    assert site.events()[1]["fields"]["envelope"] == {"site": "oslo", "event": {"kubernetes": {"pod_name": "web"}}}
    assert client.post("/ack", content=gzip.compress(b'{"acks":[4]}')).json() == {"acks": {"4": True}}


def test_each_object_is_unwrapped_or_not_by_its_own_connector(site):
    client = collector(site, 'sourcetypes = {errors = "nginx"}')
    error = {"timestamp": "2026-06-09T12:00:00Z", "severity": "error", "pid": 1, "tid": 1, "cid": 1}
    error["message"] = login(1).decode()
    ways = [{"fields": {"connector": "sshd"}}, {"sourcetype": "errors"}, {"fields": {"connector": "sshd"}}]
    body = "".join(json.dumps({"event": error, **way}) for way in ways)
    assert client.post("/event", content=body).status_code == 200
    site.settle(3, drain=True)
    frames = stored(site) + hashes(raw for _, raw in letters(site))
    assert sorted(frames) == hashes([login(1), json.dumps(error).encode(), login(1)])
