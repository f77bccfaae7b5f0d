from hashlib import sha256

import msgspec
import pytest

from logweir.config.model import Config
from logweir.config.source import SourceConfig
from logweir.core import clock
from logweir.core.web.otlp import ExportLogsServiceRequest
from logweir.frames.origin import Origin
from logweir.inputs.reader.envelopes import Router
from logweir.inputs.sources._otlp.records import Unpacker
from normalizers import Reason
from normalizers.catalogue import Catalogue

NOON = 1_781_006_400 * 10**9


def record(body, time=NOON + 1, **attributes):
    pairs = [{"key": key, "value": {"string_value": value}} for key, value in attributes.items()]
    return {"body": {"string_value": body} if type(body) is str else body, "time_unix_nano": time, "attributes": pairs}


def unpack(*records, **settings):
    source = SourceConfig(type="otlp", connector="nginx", max_frame_size=1000, **settings)
    export = ExportLogsServiceRequest(resource_logs=[{"scope_logs": [{"log_records": records}]}])
    unpacker = Unpacker(Origin(Config(timezone="UTC"), "otel", source), Router(Catalogue), "192.0.2.1", b"the body")
    return unpacker.unpack(export, [], 1 << 20)


def test_each_record_keeps_its_own_repeat_number_refusal_and_header():
    elsewhere = record("a", **{"host.name": "web-2"})
    timeless = record("a", 0)
    records = [record("a"), record("x" * 1001), record("a"), record("a", NOON + 2), elsewhere, record("a")]
    runs = unpack(*records, timeless, timeless, record("# a"), record("#Fields: a"), record("# a"))["nginx"]
    assert [(run.frames, run.repeats, run.context.host, run.context.header) for run in runs] == [
        ([b"a"], {}, None, None),
        ([b"x" * 1000], {}, None, None),
        ([b"a"], {0: 1}, None, None),
        ([b"a"], {}, None, None),
        ([b"a"], {}, "web-2", None),
        ([b"a"], {0: 2}, None, None),
        ([b"a"], {}, None, None),
        ([b"a"], {0: 1}, None, None),
        ([b"# a"], {}, None, None),
        ([b"# a"], {0: 1}, None, "#Fields: a"),
    ]
    assert {at: run.refusals[0].reason for at, run in enumerate(runs) if run.refusals} == {1: Reason.TOO_LARGE}


@pytest.mark.parametrize(
    ("identical_lines", "digest"), [("keep", "70c01ff2bfc37d5d"), ("collapse", "9fd0a7229a021739")]
)
def test_the_stored_runs_are_those_of_earlier_releases(monkeypatch, identical_lines, digest):
    """Event ids are made from them."""
    monkeypatch.setattr(clock, "now", lambda: NOON // 1000)
    bodies = ["a", "a", "\ufeffb\r\n", "", " ", "#path x", "# c", "x" * 1001, None, {"bytes_value": b"\xff\n"}]
    bodies += [{"int_value": 0}, {"array_value": {"values": [{"bool_value": True}, {}]}}]
    attributes = [{}, {"host.name": "web-2"}, {"logweir.connector": " Apache"}, {"logweir.connector": "no_such"}]
    records = [
        record(body, time, **its)
        for its in [*attributes, {"log.record.uid": "1"}]
        for time in (0, NOON, NOON + 10**6, NOON + 1)
        for body in bodies
    ]
    routed = unpack(*records, identical_lines=identical_lines)
    assert sha256(msgspec.msgpack.encode(routed)).hexdigest()[:16] == digest
