"""Objects under an S3 prefix, each read once, as a file."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing
from datetime import UTC, datetime, timedelta
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from logweir.config.s3 import S3Connection
from logweir.core.settings import Duration
from logweir.inputs.polling.contract import DAY, ONE_WINDOW, Interval, Moment, Pace, Page, PolledSource, Window

if TYPE_CHECKING:
    from logweir.frames.batch import Run
    from logweir.frames.origin import Origin
    from logweir.inputs.sources._s3_objects import Objects


class Config(PolledSource, S3Connection):
    interval: Interval = 60
    # A multipart upload is dated by when it began.
    overlap: Duration = DAY
    recheck: Duration = 0
    backfill_from: Moment | None = datetime(2000, 1, 1, tzinfo=UTC)
    """Objects written before this are passed over. By default all are read."""
    include: list[str] = Field(["*"], min_length=1)
    """Globs for the whole key, in which `*` crosses folders."""
    exclude: list[str] = Field(default_factory=list)
    """Globs for keys to pass over, such as `*/CloudTrail-Digest/*`."""
    key_date: str | None = Field(None, pattern=r"^[^%]*%Y[^%]*%m[^%]*%d[^%]*$")
    """The date that follows the prefix in every key, such as `%Y/%m/%d`. Listing then skips the old days."""
    page_size: int = Field(1000, ge=1, le=1000)
    """Keys a listing request."""

    # S3 cannot list by time, so one listing serves the whole round.
    longest_window: ClassVar[int] = ONE_WINDOW
    resume_expires: ClassVar[bool] = False

    def connect(self, pace: Pace) -> AbstractContextManager["Objects"]:
        from logweir.inputs.sources._s3_objects import Objects

        return closing(Objects(self, pace))

    def pages(self, client: "Objects", window: Window) -> Iterator[Page]:
        """Objects newer than the window are taken too, so the server's clock need not agree with ours."""
        # One day is for files that are delivered late; some servers leave out the folder that is named, too.
        skipped_days = self.key_date and self.prefix + (window.start - timedelta(days=2)).strftime(self.key_date)
        listed_again_from = window.end - timedelta(seconds=self.overlap + 2 * self.recheck)
        for entries in client.listing(window.resume or skipped_days or "", self.page_size):
            for entry in entries:
                key, modified = entry["Key"], entry["LastModified"]
                if entry["Size"] and modified >= window.start and self._wants(key):
                    version = entry["ETag"].replace(" ", "")
                    yield Page(file=f"{version} {key}", resume=key, recurs=modified >= listed_again_from)
            yield Page(resume=entries[-1]["Key"])

    def read_file(self, client: "Objects", origin: "Origin", name: str) -> Iterator["Run"]:
        return client.read(origin, name.partition(" ")[2])

    def _wants(self, key: str) -> bool:
        return any(fnmatchcase(key, glob) for glob in self.include) and not any(
            fnmatchcase(key, glob) for glob in self.exclude
        )
