"""Which queue a source reads, and which of the objects that it names."""

from fnmatch import fnmatchcase
from typing import Annotated

from pydantic import Field

from logweir.config.s3 import AwsConnection, BucketName
from logweir.core.settings import Duration
from logweir.core.web.auth import Url
from logweir.inputs.reader.contract import ReaderSource


class SqsSource(ReaderSource, AwsConnection):
    is_live = False

    queue_url: Url
    """Such as `https://sqs.us-east-1.amazonaws.com/111122223333/logs`. Its host also gives the region."""
    buckets: list[BucketName] = Field(default_factory=list)
    """Only these are read. By default, any that a message names."""
    include: list[str] = Field(["*"], min_length=1)
    """Globs for the whole key, in which `*` crosses folders."""
    exclude: list[str] = Field(default_factory=list)
    """Globs for keys to pass over, such as `*/CloudTrail-Digest/*`."""
    visibility_timeout: Annotated[Duration, Field(ge=2, le=43_200)] = 120
    """How soon a message comes again after a crash or a failure. It is renewed while the object is read."""
    concurrency: int = Field(4, ge=1, le=32)
    """How many objects are read at once."""

    def wants(self, key: str) -> bool:
        return any(fnmatchcase(key, glob) for glob in self.include) and not any(
            fnmatchcase(key, glob) for glob in self.exclude
        )
