"""Objects in an S3 bucket, as lines or Parquet. Exactly once: a retry has the same key."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from logweir.config.s3 import S3Connection, put_checked, s3_client
from logweir.core.errors import RemoteError
from logweir.outputs.contract import Request, Send
from logweir.outputs.destinations._objects import ObjectDestination

_ALREADY_STORED = 412


class Config(S3Connection, ObjectDestination):
    conditional: bool = True
    """Whether a retry leaves an object that exists untouched. Set false for a server without `If-None-Match`."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        with closing(s3_client(self)) as client:
            from botocore.exceptions import BotoCoreError, ClientError

            def send(request: Request) -> None:
                condition: dict[str, Any] = {"IfNoneMatch": "*"} if self.conditional else {}
                for path, content in self.objects(request):
                    try:
                        put_checked(client, self.bucket, self.folder + path, content, **condition)
                    except ClientError as error:
                        if error.response["ResponseMetadata"]["HTTPStatusCode"] != _ALREADY_STORED:
                            code = error.response.get("Error", {}).get("Code")
                            raise RemoteError(f"the bucket {self.bucket} refused an object: {code}") from None
                    except BotoCoreError as error:  # its message may quote the key
                        raise RemoteError(f"cannot reach the bucket {self.bucket}: {type(error).__name__}") from None

            yield send
