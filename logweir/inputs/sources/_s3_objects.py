"""Lists and streams a bucket's objects."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from logweir.config.s3 import S3Connection, s3_client
from logweir.core import clock
from logweir.core.errors import LogweirError, RemoteError
from logweir.core.extras import needs_extra
from logweir.frames.batch import Run
from logweir.frames.files import read_runs
from logweir.frames.origin import Origin
from logweir.inputs.polling.contract import Pace, UnreadableFileError
from logweir.inputs.sources._unreadable import unreadable

with needs_extra("s3"):
    from botocore.exceptions import BotoCoreError, ClientError

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client
    from mypy_boto3_s3.type_defs import ObjectTypeDef

_NEVER_READABLE = {
    **dict.fromkeys(("NoSuchKey", "NoSuchVersion"), "was deleted before it could be read"),
    "InvalidObjectState": "is archived",
}


class Objects:
    def __init__(self, connection: S3Connection, pace: Pace) -> None:
        self._client = s3_client(connection)
        self._client.meta.events.register("before-call.s3", lambda **_: pace())
        self._bucket, self._prefix = connection.bucket, connection.prefix

    def close(self) -> None:
        self._client.close()

    def listing(self, after: str, page_size: int) -> Iterator[list["ObjectTypeDef"]]:
        pages = self._client.get_paginator("list_objects_v2").paginate(
            Bucket=self._bucket, Prefix=self._prefix, StartAfter=after, PaginationConfig={"PageSize": page_size}
        )
        with _explained(f"list s3://{self._bucket}/{self._prefix}"):
            yield from (page["Contents"] for page in pages if page.get("Contents"))

    def read(self, origin: Origin, key: str) -> Iterator[Run]:
        return read_object(self._client, origin, self._bucket, key)


def read_object(client: "S3Client", origin: Origin, bucket: str, key: str, **version: Any) -> Iterator[Run]:
    """A damaged object gives what it can, then a dead letter."""
    address = f"s3://{bucket}/{key}"
    with _explained(f"read {address}"):
        try:
            found = client.get_object(Bucket=bucket, Key=key, **version)
        except ClientError as error:
            if (code := _code(error)) not in _NEVER_READABLE:
                raise UnreadableFileError(f"cannot read {address}: {code}") from None
            yield unreadable(origin, address, f"{address} {_NEVER_READABLE[code]}")
            return
        modified_at = int(found["LastModified"].timestamp()) * clock.SECOND
        # A download that breaks off raises botocore's error, so it is never mistaken for damage.
        with closing(cast(BinaryIO, found["Body"])) as file:
            try:
                yield from read_runs(file, address, origin.delivery(address, is_file=True, modified_at=modified_at))
            except LogweirError as damage:
                yield unreadable(origin, address, str(damage))


def _code(error: ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "no error code")


@contextmanager
def _explained(doing: str) -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise RemoteError(f"cannot {doing}: {_code(error)}; check the bucket, credentials and permissions") from None
    except BotoCoreError as error:
        raise RemoteError(f"cannot {doing}: {error}") from None
