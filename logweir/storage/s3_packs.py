"""Packs as objects in an S3 bucket."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING

from logweir.config.s3 import S3Connection, put_checked, s3_client
from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.folder import Item, Result

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client

_REQUESTS_AT_ONCE = 16


class S3Packs:
    def __init__(self, connection: S3Connection) -> None:
        self._connection = connection
        self._bucket, self._folder = connection.bucket, connection.folder
        self._clients: dict[int, S3Client] = {}

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        body = b"".join(parts)
        with self._doing("write to") as client:
            put_checked(client, self._bucket, self._folder + name, body)

    def read(self, name: str, offset: int = 0, length: int | None = None) -> bytes:
        with self._doing("read", name) as client:
            if not offset and length is None:
                return client.get_object(Bucket=self._bucket, Key=self._folder + name)["Body"].read()
            span = f"bytes={offset}-{'' if length is None else offset + length - 1}"
            return client.get_object(Bucket=self._bucket, Key=self._folder + name, Range=span)["Body"].read()

    def written_at(self, name: str) -> int:
        with self._doing("read", name) as client:
            modified = client.head_object(Bucket=self._bucket, Key=self._folder + name)["LastModified"]
        return int(modified.timestamp() * clock.SECOND)

    def delete(self, name: str) -> None:
        with self._doing("delete from") as client:
            client.delete_object(Bucket=self._bucket, Key=self._folder + name)

    def names(self, folder: str = "") -> Iterator[str]:
        prefix = f"{self._folder}{folder}/" if folder else self._folder
        with self._doing("list") as client:
            for page in client.get_paginator("list_objects_v2").paginate(Bucket=self._bucket, Prefix=prefix):
                keys = (entry["Key"] for entry in page.get("Contents", []))
                yield from (key.removeprefix(self._folder) for key in keys if not key.endswith("/"))

    def folders(self) -> list[str]:
        with self._doing("list") as client:
            paginator = client.get_paginator("list_objects_v2")
            pages = paginator.paginate(Bucket=self._bucket, Prefix=self._folder, Delimiter="/")
            found = [entry["Prefix"] for page in pages for entry in page.get("CommonPrefixes", [])]
        return [prefix.removeprefix(self._folder).rstrip("/") for prefix in found]

    def each(self, action: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        # One at a time, the round trips would make merging slower than a trickle.
        with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
            return list(pool.map(action, items))

    def location(self, name: str) -> str:
        return f"s3://{self._bucket}/{self._folder}{name}"

    @contextmanager
    def _doing(self, doing: str, name: str | None = None) -> Iterator["S3Client"]:
        if os.getpid() not in self._clients:  # a forked child must not share its parent's sockets
            self._clients[os.getpid()] = s3_client(self._connection)
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            yield self._clients[os.getpid()]
        except ClientError as error:
            code = error.response.get("Error", {}).get("Code")
            if name and code in ("NoSuchKey", "404"):
                raise FileNotFoundError(self.location(name)) from None
            raise StoreError(f"cannot {doing} the lake at {self.location('')}: {code}") from error
        except BotoCoreError as error:
            raise StoreError(f"cannot {doing} the lake at {self.location('')}: {error}") from error
