import json
from contextlib import closing
from datetime import datetime

import pytest
from google.protobuf import json_format
from google.rpc.status_pb2 import Status
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest, ExportLogsServiceResponse

from tests.outputs.support import commit, configure, counts, deliver, deliver_and_forget, letters, logins
from tests.support.lines import access
from tests.support.site import Site
from tests.support.sources import serve, stored
from tests.support.web import Response

PROTOBUF = {"Content-Type": "application/x-protobuf"}


def receiver(web, answer=lambda request: Response(200, b"", PROTOBUF)):
    server = web()
    server.route("POST", "/otlp/v1/logs", answer)
    return server, {"type": "otlp", "url": f"{server.url}/otlp/"}


def texts(attributes):
    return {pair.key: pair.value.string_value for pair in attributes}


@pytest.mark.parametrize("encoding", ["protobuf", "json"])
def test_the_official_classes_read_it(site, web, encoding):
    server, settings = receiver(web)
    more = {"encoding": encoding, "resource": {"service.namespace": "soc"}, "headers": {"X-Team": "soc"}}
    configure(site, out=settings | more)
    commit(site, logins(3))
    assert counts(deliver(site)) == (3, 0, 0)
    (request,), events = server.requests, site.events()
    assert (request.headers["Content-Encoding"], request.headers["X-Team"]) == ("gzip", "soc")
    if encoding == "json":
        export = json_format.Parse(request.content, ExportLogsServiceRequest())
        assert type(request.json()["resourceLogs"][0]["scopeLogs"][0]["logRecords"][0]["severityNumber"]) is int
    else:
        export = ExportLogsServiceRequest.FromString(request.content)
    (logs,) = export.resource_logs
    resource = {"service.name": "sshd", "host.name": events[0]["host"], "service.namespace": "soc"}
    assert texts(logs.resource.attributes) == resource
    for record, event in zip(logs.scope_logs[0].log_records, events, strict=True):
        assert json.loads(record.body.string_value) == event
        assert (texts(record.attributes)["log.record.uid"], record.severity_text) == (
            event["event_id"],
            event["severity"],
        )
        assert record.time_unix_nano // 10**9 == datetime.fromisoformat(event["observed_at"]).timestamp()


@pytest.mark.parametrize("encoding", ["protobuf", "json"])
def test_a_round_trip_through_a_crash_is_exactly_once(site, encoding):
    (site.folder / "far").mkdir()
    with closing(Site(site.folder / "far")) as far:
        port, _ = serve(far, "otlp", 'token = "sesame"')
        settings = {"type": "otlp", "url": f"http://127.0.0.1:{port}/v1/logs", "format": "raw", "encoding": encoding}
        configure(site, out=settings | {"auth": {"type": "api_key", "key": "sesame"}})
        commit(site, [access(1), access(1), access(2).replace(b"curl", b"c\xe9rl")], "nginx", host="web-1")
        deliver_and_forget(site)
        assert counts(deliver(site)) == (3, 0, 0)
        assert far.settle(6, drain=True)["accepted"] == 3
        assert stored(far) == stored(site)
        assert {event["host"] for event in far.events("nginx")} == {"web-1"}


def test_what_a_receiver_refuses(site, web):
    def answer(request):
        if b"mallory" in request.content:
            return Response(400, Status(message="too odd").SerializeToString(), PROTOBUF)
        partly = {"rejected_log_records": int(b"olga" in request.content), "error_message": "too old"}
        return Response(200, ExportLogsServiceResponse(partial_success=partly).SerializeToString(), PROTOBUF)

    server, settings = receiver(web, answer)
    configure(site, out=settings)
    commit(site, logins(3) + logins(1, 3, "mallory"))
    server.fail_next(Response(429, headers={"Retry-After": "30"}))
    assert "HTTP 429" in deliver(site)["error"]
    server.fail_next(Response(200, "<html>", {"Content-Type": "text/html"}))
    assert "web page" in deliver(site)["error"]
    assert counts(deliver(site)) == (3, 1, 0)
    assert letters(site)[0].detail.endswith("HTTP 400: too odd")

    commit(site, logins(1, 4) + logins(1, 5, "olga"))
    sent = len(server.requests)
    assert counts(deliver(site)) == (3, 3, 0)
    assert len(server.requests) == sent + 1
    assert sum("1 of 2 events, without saying which: too old" in each.detail for each in letters(site)) == 2
