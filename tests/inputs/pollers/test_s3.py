import gzip
import json
import os
import tracemalloc

import pytest

from logweir.frames.origin import Origin
from logweir.inputs.polling import engine
from tests.inputs.pollers.polling import DAY, ago, iso, try_out
from tests.support.web import Response


def trail(*users):
    call = {"eventVersion": "1.08", "eventTime": "2026-03-02T10:00:00Z", "eventSource": "s3.amazonaws.com"}
    call |= {"eventName": "ListBuckets", "awsRegion": "us-east-1", "sourceIPAddress": "192.0.2.7"}
    records = [call | {"eventID": user, "userIdentity": {"type": "IAMUser", "userName": user}} for user in users]
    return gzip.compress(json.dumps({"Records": records}, separators=(",", ":")).encode())


@pytest.fixture
def logs(poller, bucket):
    poller.configure(type="s3", connector="aws_cloudtrail", prefix="logs/", page_size=2, **bucket.settings)
    return bucket


def test_each_object_is_read_once_whatever_order_it_comes_in(poller, logs):
    for key, body in {"logs/m é+1.json.gz": trail("a", "b"), "logs/n": trail("c"), "logs/z": trail("d")}.items():
        logs.put(key, body)
    for key, body in {"other/x": trail("no"), "logs/Digest/x": trail("no"), "logs/empty": b""}.items():
        logs.put(key, body)
    poller.configure(exclude=["*/Digest/*"], connector=None)
    assert sum(batch.count for batch in try_out(poller.site, 3)) == 3
    assert [poller.round(), poller.round()] == [4, 0]
    first = next(event for event in poller.events() if event["user"] == "a")
    assert (first["source_connector"], first["observed_at"]) == ("aws_cloudtrail", "2026-03-02T10:00:00Z")
    assert first["sender"] == f"s3://{logs.name}/logs/m é+1.json.gz"

    logs.put("logs/a-sorts-first", trail("e"))
    logs.put("logs/z", trail("d", "f"))
    poller.configure(page_size=1000)
    assert [poller.round(), poller.round()] == [3, 0]
    assert poller.users() == list("abcdef")


def test_repeated_lines_stay_and_a_second_reading_adds_nothing(poller, logs, monkeypatch):
    monkeypatch.setattr(engine, "STEP_SECONDS", 0)
    poller.configure(connector="syslog")
    for number in range(3):
        logs.put(
            f"logs/{number // 2}/deep/{number}",
            f"Mar  2 10:00:0{number} web1 sshd[7]: Invalid user a from 192.0.2.7\r\n" * 2,
        )
    assert poller.round() == 6
    poller.forget()
    assert poller.round() == 6
    assert len(poller.events()) == 6


def test_a_damaged_object_is_a_dead_letter_and_blocks_no_other(poller, logs):
    logs.put("logs/1.gz", trail("a")[:-6])
    logs.put("logs/2.gz", b"\x1f\x8b not gzip at all")
    logs.put("logs/3.gz", trail("b"))
    poller.round()
    assert poller.round() == 0
    poller.site.drain()
    poller.site.follow()
    assert sorted(event["user"] for event in poller.site.events()) == ["a", "b"]
    letters = json.dumps(poller.site.ndjson("dlq", "list", "--json"))
    assert "logs/1.gz is cut short or damaged" in letters and "logs/2.gz is cut short or damaged" in letters


def test_dated_keys_skip_old_days(poller, logs):
    for user, age in {"old": 9 * DAY, "yesterday": DAY, "today": 0}.items():
        logs.put(f"logs/{iso(ago(age))[:10].replace('-', '/')}/x", trail(user))
    poller.configure(key_date="%Y/%m/%d", backfill_from=iso(ago(3600)))
    poller.round()
    assert poller.users() == ["today", "yesterday"]


def test_an_object_is_streamed(poller, logs):
    logs.put("logs/big", (os.urandom(2048).hex() + "\n").encode() * 8192)
    config = poller.site.runtime.config
    source = config.sources["api"]
    with source.connect(lambda: None) as objects:
        tracemalloc.start()
        frames = sum(len(run.frames) for run in objects.read(Origin(config, "api", source), "logs/big"))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert frames == 8192 and peak < 8 << 20


def test_wrong_credentials(poller, logs):
    poller.configure(secret_access_key="wrong")
    poller.step()
    assert "SignatureDoesNotMatch" in poller.health()["error"]


class Troubled:
    """What a real server cannot be made to do. Its objects were written a week ago."""

    def __init__(self, poller, web, keys):
        self.server, self.keys, self.answers = web(), keys, {}
        self.server.route("GET", "/logs", self._list)
        self.server.route(
            "GET", r"/logs/(\w+)", lambda request: self.answers.get(request.match[1]) or self.whole(request.match[1])
        )
        account = {"access_key_id": "id", "secret_access_key": "secret", "region": "us-east-1"}
        poller.configure(type="s3", connector="aws_cloudtrail", bucket="logs", endpoint=self.server.url, **account)

    def _list(self, request):
        details = f"<LastModified>{iso(ago(7 * DAY))}</LastModified><ETag>1</ETag><Size>1</Size>"
        keys = [key for key in self.keys if key > request.query.get("start-after", "")]
        entries = "".join(f"<Contents><Key>{key}</Key>{details}</Contents>" for key in keys)
        return f"<ListBucketResult>{entries}</ListBucketResult>"

    def whole(self, key):
        return Response(200, trail(key), {"Last-Modified": "Mon, 02 Mar 2026 10:00:00 GMT"})

    def refuse(self, key, status, code):
        self.answers[key] = Response(status, f"<Error><Code>{code}</Code></Error>")


def test_refused_objects_wait_and_gone_ones_are_dead_letters(poller, web):
    s3 = Troubled(poller, web, list("abcd"))
    s3.refuse("a", 403, "AccessDenied")
    s3.refuse("b", 404, "NoSuchKey")
    s3.refuse("c", 403, "InvalidObjectState")
    poller.round()
    poller.round()
    assert "s3://logs/a: AccessDenied" in poller.health()["error"]
    s3.answers.clear()
    assert [poller.round(), poller.round()] == [1, 0]
    poller.site.drain()
    assert sorted(event["user"] for event in poller.site.events()) == ["a", "d"]
    assert poller.site.totals()["rejected"] == 2 and len(s3.server.seen("/logs/d")) == 1


def test_too_many_refused_objects_hold_the_cursor(poller, web, monkeypatch):
    monkeypatch.setattr(engine, "MOST_POSTPONED", 2)
    s3 = Troubled(poller, web, list("abcd"))
    for key in s3.keys:
        s3.refuse(key, 403, "AccessDenied")
    poller.step()
    assert poller.cursor.covered_to is None
    s3.answers.clear()
    poller.round()
    poller.round()
    assert poller.users() == s3.keys


def test_a_download_that_breaks_off_is_not_taken_for_damage(poller, web):
    s3 = Troubled(poller, web, ["a"])
    whole = s3.whole("a")
    s3.answers["a"] = Response(
        200, whole.body[:40], whole.headers | {"Content-Length": len(whole.body), "Connection": "close"}
    )
    poller.step()
    assert "cannot read s3://logs/a" in poller.health()["error"]
    s3.answers.clear()
    poller.round()
    assert poller.users() == ["a"]
