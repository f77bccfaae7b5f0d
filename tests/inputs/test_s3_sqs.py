"""On moto's server, which itself writes the notifications of S3 and SNS."""

import gzip
import json
import os
import subprocess
import sys
from urllib.parse import quote_plus

import boto3
import pytest

from logweir.inputs.sources._sqs.notifications import Announced, announced_in
from tests.support.lines import access, login, text_of
from tests.support.sources import frames_in_spool, hashes, health, letters, stored
from tests.support.waiting import free_port, is_listening, wait_until

TIMELESS = b"CEF:0|Acme|Gate|1|100|door opened|3|src=192.0.2.1"
ODD_KEY = "dt=2026-06-09/red flower+é%41.log"
OFFLINE = {"AWS_EC2_METADATA_DISABLED": "true", "AWS_ACCESS_KEY_ID": "dummy", "AWS_SECRET_ACCESS_KEY": "dummy"}


@pytest.fixture(scope="module")
def moto():
    port = free_port()
    command = [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(port)]
    with subprocess.Popen(command, env=os.environ | OFFLINE, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until(lambda: is_listening(port), "moto")
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


class Account:
    def __init__(self, site, endpoint):
        self._site, self._endpoint, self.bucket = site, endpoint, f"logs-{os.urandom(4).hex()}"
        session = boto3.Session("dummy", "dummy", region_name="us-east-1")
        self.s3, self.sqs, self.sns = (session.client(name, endpoint_url=endpoint) for name in ("s3", "sqs", "sns"))
        self.s3.create_bucket(Bucket=self.bucket)
        self.url = self.sqs.create_queue(QueueName=self.bucket)["QueueUrl"]
        self.arn = self._attributes()["QueueArn"]

    def _attributes(self):
        return self.sqs.get_queue_attributes(QueueUrl=self.url, AttributeNames=["All"])["Attributes"]

    def configure(self, settings=""):
        self._site.configure(
            f'[sources.net]\ntype = "s3_sqs"\nqueue_url = "{self.url}"\nendpoint = "{self._endpoint}"\n'
            'region = "us-east-1"\naccess_key_id = "dummy"\nsecret_access_key = "dummy"\nvisibility_timeout = 3\n'
            + settings
        )

    def notify(self, **targets):
        events = {"Events": ["s3:ObjectCreated:*", "s3:ObjectRemoved:*"]}
        targets = targets or {"QueueConfigurations": {"QueueArn": self.arn}}
        rules = {kind: [target | events] for kind, target in targets.items()}
        self.s3.put_bucket_notification_configuration(Bucket=self.bucket, NotificationConfiguration=rules)

    def put(self, key, body):
        return self.s3.put_object(Bucket=self.bucket, Key=key, Body=body)

    def send(self, body):
        self.sqs.send_message(QueueUrl=self.url, MessageBody=body if isinstance(body, str) else json.dumps(body))

    def messages(self):
        """How many are waiting, and how many are hidden."""
        found = self._attributes()
        return int(found["ApproximateNumberOfMessages"]), int(found["ApproximateNumberOfMessagesNotVisible"])

    def await_messages(self, count):
        wait_until(lambda: sum(self.messages()) == count, f"{count} messages")
        self._site.drain()


@pytest.fixture
def aws(site, moto, monkeypatch):
    site.environment |= OFFLINE
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    return Account(site, moto)


def direct(bucket, *keys):
    objects = [{"bucket": {"name": bucket}, "object": {"key": quote_plus(key)}} for key in keys]
    return {"Records": [{"eventName": "ObjectCreated:Put", "s3": each} for each in objects]}


def bridged(bucket, key, kind="Object Created"):
    return {"source": "aws.s3", "detail-type": kind, "detail": {"bucket": {"name": bucket}, "object": {"key": key}}}


def test_each_form_of_notification_and_a_second_one_adds_nothing(site, aws):
    aws.put("bridge a+b.log", text_of([access(3)]))
    aws.put("bridge c=d.log", text_of([access(4)]))
    aws.put("trail+1.log", text_of([access(5)]))
    aws.notify()
    aws.put(ODD_KEY, gzip.compress(text_of([access(1), access(1), TIMELESS, TIMELESS])))
    aws.put("folder/", b"")
    aws.put("x/digest/1", text_of([login(9)]))
    topic = aws.sns.create_topic(Name=aws.bucket)["TopicArn"]
    aws.sns.subscribe(TopicArn=topic, Protocol="sqs", Endpoint=aws.arn)
    aws.notify(TopicConfigurations={"TopicArn": topic})
    aws.put("by sns.log", text_of([access(2)]))
    aws.sns.publish(TopicArn=topic, Message="CloudTrail validation message.")
    aws.sns.publish(TopicArn=topic, Message=json.dumps({"s3Bucket": aws.bucket, "s3ObjectKey": ["trail+1.log"]}))
    aws.send(bridged(aws.bucket, "bridge a+b.log"))
    aws.send(bridged(aws.bucket, "bridge+c%3Dd.log"))
    aws.send(bridged(aws.bucket, "gone.log", "Object Deleted"))
    aws.send(direct(aws.bucket, ODD_KEY))
    aws.configure('exclude = ["*/digest/*"]')

    waiting = sum(aws.messages())
    assert b"/item/1" in site.run("sources", "test", "net").stdout
    assert sum(aws.messages()) == waiting

    site.broker()
    site.role("reader")
    aws.await_messages(0)
    assert stored(site) == hashes([*map(access, (1, 1, 2, 3, 4, 5)), TIMELESS, TIMELESS])
    assert letters(site) == []
    assert site.events("cef")[0]["sender"] == f"s3://{aws.bucket}/{ODD_KEY}"


def test_a_replaced_version_is_still_read(site, aws):
    aws.s3.put_bucket_versioning(Bucket=aws.bucket, VersioningConfiguration={"Status": "Enabled"})
    for number in (1, 2):
        message = direct(aws.bucket, "a.log")
        message["Records"][0]["s3"]["object"]["versionId"] = aws.put("a.log", text_of([access(number)]))["VersionId"]
        aws.send(message)
    aws.configure()
    site.broker()
    site.role("reader")
    aws.await_messages(0)
    assert stored(site) == hashes([access(1), access(2)])


def test_what_cannot_be_read_is_reported_and_holds_up_nothing(site, aws):
    denial = {
        "Effect": "Deny",
        "Principal": "*",
        "Action": "s3:GetObject",
        "Resource": f"arn:aws:s3:::{aws.bucket}/no*",
    }
    aws.put("not yet.log", text_of([access(1)]))
    aws.put("fine.log", text_of([access(2)]))
    aws.put("cut.gz", gzip.compress(text_of([access(3)]))[:-4])
    aws.s3.put_bucket_policy(Bucket=aws.bucket, Policy=json.dumps({"Version": "2012-10-17", "Statement": [denial]}))
    aws.s3.create_bucket(Bucket="theirs")
    aws.s3.put_object(Bucket="theirs", Key="a.log", Body=text_of([access(4)]))
    aws.send(direct(aws.bucket, "not yet.log", "fine.log"))
    for body in (direct(aws.bucket, "gone.log", "cut.gz"), direct("theirs", "a.log"), "hello"):
        aws.send(body)
        aws.send(body)
    aws.configure(f'buckets = ["{aws.bucket}"]\nconcurrency = 1')
    site.broker()
    site.role("reader")
    aws.await_messages(1)
    assert stored(site) == hashes([access(2), access(3)])
    named = [f"{aws.bucket}/gone.log", f"{aws.bucket}/cut.gz", "theirs/a.log"]
    assert {raw for _, raw in letters(site)} == {b"hello", *(b'{"unreadable":"s3://%s"}' % n.encode() for n in named)}
    wait_until(lambda: f"cannot read s3://{aws.bucket}/not yet.log" in (health(site).get("error") or ""))

    aws.s3.delete_bucket_policy(Bucket=aws.bucket)
    aws.await_messages(0)
    assert stored(site) == hashes(map(access, (1, 2, 3)))
    wait_until(lambda: health(site)["state"] == "ok")
    aws.sqs.delete_queue(QueueUrl=aws.url)
    wait_until(lambda: "check queue_url" in (health(site)["error"] or ""))


def test_a_message_stays_hidden_and_undeleted_until_its_frames_are_durable(site, aws):
    aws.configure("concurrency = 1")
    broker = site.broker()
    site.role("reader")
    site.kill(broker)
    aws.put("a.log", text_of([access(1)]))
    aws.send(direct(aws.bucket, "a.log"))
    wait_until(lambda: aws.messages() == (0, 1))
    assert "Messages" not in aws.sqs.receive_message(QueueUrl=aws.url, WaitTimeSeconds=5)
    assert aws.messages() == (0, 1)
    site.broker()
    aws.await_messages(0)
    assert stored(site) == hashes([access(1)])


def test_a_kill_loses_nothing_and_doubles_nothing(site, aws):
    lines = [TIMELESS if number % 7 == 0 else access(number // 3) for number in range(60_000)]
    aws.notify()
    aws.put("large.gz", gzip.compress(text_of(lines[:54_000]), 1))
    for start in range(54_000, len(lines), 150):
        aws.put(f"{start}.log", text_of([login(start), *lines[start : start + 150]]))
    aws.configure()
    site.broker()
    reader = site.role("reader")
    wait_until(lambda: frames_in_spool(site) > 1000)
    site.kill(reader)
    assert sum(aws.messages()) > 0

    reader = site.role("reader")
    reader.terminate()
    assert (reader.wait(60), reader.log.read_text()) == (0, "")
    site.role("reader")
    aws.await_messages(0)
    assert stored(site) == hashes([*lines, *map(login, range(54_000, len(lines), 150))])


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[" * 100_000,
        [],
        {"Records": [1]},
        {"Records": [{}]},
        direct("a/b", "c"),
        direct("logs", ""),
        bridged("logs", 7),
    ],
    ids=range(8),
)
def test_a_malformed_message_is_no_notification(body):
    assert announced_in(body if isinstance(body, str) else json.dumps(body)) is None
    assert announced_in(json.dumps(direct("logs", "a b+c"))) == [Announced("logs", ("a b+c",))]
