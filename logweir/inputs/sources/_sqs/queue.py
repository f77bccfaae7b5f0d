"""The calls to SQS, and to S3 for what its messages name. All of them block."""

import re
from collections.abc import Generator, Iterator
from math import ceil
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from logweir.config.s3 import aws_client, s3_client
from logweir.core.errors import RemoteError
from logweir.core.extras import needs_extra
from logweir.frames.batch import Run
from logweir.frames.origin import Origin
from logweir.inputs.sources._s3_objects import read_object
from logweir.inputs.sources._sqs.notifications import Announced, announced_in
from logweir.inputs.sources._sqs.settings import SqsSource
from logweir.inputs.sources._unreadable import unreadable
from normalizers import Reason

with needs_extra("s3"):
    from botocore.exceptions import BotoCoreError, ClientError

MOST_MESSAGES = 10
_REGION = re.compile(r"(?:^|\.)sqs(?:-fips)?\.([a-z]{2}(?:-[a-z]+)+-\d+)\.").search


class Message(NamedTuple):
    id: str
    receipt: str
    body: str


class Queue:
    def __init__(self, source: SqsSource) -> None:
        self._source = source
        url = urlsplit(source.queue_url)
        region = found[1] if (found := _REGION(url.netloc)) else source.region
        self._sqs = aws_client(
            "sqs", source.model_copy(update={"endpoint": f"{url.scheme}://{url.netloc}", "region": region})
        )
        self._s3 = s3_client(source.model_copy(update={"region": source.region or region}))

    def close(self) -> None:
        self._sqs.close()
        self._s3.close()

    def receive(self, most: int, wait: int, hidden_for: float) -> list[Message]:
        options = {"MaxNumberOfMessages": most, "WaitTimeSeconds": wait, "VisibilityTimeout": ceil(hidden_for)}
        received = self._call("receive_message", **options).get("Messages", [])
        return [Message(each["MessageId"], each["ReceiptHandle"], each["Body"]) for each in received]

    def hide(self, message: Message, seconds: float) -> None:
        self._call("change_message_visibility", ReceiptHandle=message.receipt, VisibilityTimeout=ceil(seconds))

    def delete(self, message: Message) -> None:
        self._call("delete_message", ReceiptHandle=message.receipt)

    def _call(self, action: str, **options: Any) -> Any:
        doing = f"cannot {action.replace('_', ' ')} at {self._source.queue_url}"
        try:
            return getattr(self._sqs, action)(QueueUrl=self._source.queue_url, **options)
        except ClientError as error:
            code = error.response.get("Error", {}).get("Code", "no error code")
            raise RemoteError(f"{doing}: {code}; check queue_url, the credentials and their permissions") from None
        except BotoCoreError as error:
            raise RemoteError(f"{doing}: {error}") from None

    def runs(self, origin: Origin, message: Message, failures: list[RemoteError]) -> Generator[Run, None, None]:
        """What can never be read is a dead letter. What cannot be read now is added to `failures`."""
        if (objects := announced_in(message.body)) is None:
            delivery = origin.delivery(self._source.queue_url)
            yield delivery.refused(message.body.encode(), Reason.PARSE_FAILED, "not a notification of S3 objects")
        for each in objects or ():
            try:
                yield from self._read(origin, each)
            except RemoteError as failure:
                failures.append(failure)

    def _read(self, origin: Origin, announced: Announced) -> Iterator[Run]:
        bucket, keys = announced.bucket, announced.spellings
        if not any(map(self._source.wants, keys)):
            return
        if self._source.buckets and bucket not in self._source.buckets:
            yield unreadable(origin, f"s3://{bucket}/{keys[-1]}", f"{bucket} is not among the source's buckets")
            return
        key = keys[0] if len(keys) > 1 and self._head(bucket, keys[0]) else keys[-1]
        # Naming a version takes a further permission, so it is done only for one that has been replaced.
        is_replaced = announced.version and self._head(bucket, key).get("VersionId", "null") != announced.version
        version = {"VersionId": announced.version} if is_replaced else {}
        if self._source.wants(key):
            yield from read_object(self._s3, origin, bucket, key, **version)

    def _head(self, bucket: str, key: str) -> Any:
        """Empty for an object that is missing or refused. S3 does not always say which."""
        try:
            return self._s3.head_object(Bucket=bucket, Key=key)
        except ClientError as error:
            if (status := error.response["ResponseMetadata"]["HTTPStatusCode"]) in (403, 404):
                return {}
            raise RemoteError(f"cannot read s3://{bucket}/{key}: HTTP {status}") from None
        except BotoCoreError as error:
            raise RemoteError(f"cannot read s3://{bucket}/{key}: {error}") from None
