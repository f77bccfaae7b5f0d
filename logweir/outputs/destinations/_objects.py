"""What destinations that write whole files share: S3 and SFTP."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Field

from logweir.core.settings import Duration, Size
from logweir.outputs.contract import DestinationConfig, Request
from logweir.outputs.destinations._lines import as_lines, suffix
from logweir.outputs.destinations._templates import names, shaped_like
from logweir.outputs.lines import Lines

_STEP = r"[\w=-][\w=.-]*"


class ObjectDestination(DestinationConfig):
    format: Literal["json", "ecs", "ocsf", "cef", "raw", "parquet"] = "json"  # type: ignore[assignment]
    """How each event is written. `parquet` has a column for each canonical field."""
    partition: Annotated[str, shaped_like(rf"({_STEP}(/{_STEP})*)?", "write folder names with / between them")] = (
        "{connector}/{date}"
    )
    """The folders that files go in. Dates are the event's `observed_at`."""
    compression: Literal["gzip", "zstd", "none"] = "gzip"
    """Of the whole file, or of Parquet's pages."""
    batch_events: int = Field(100_000, ge=1)
    """The most in one file."""
    batch_size: Size = Field(Size(128 << 20), ge=1024)
    """The most bytes of events in one file, before compression."""
    linger: Duration = 300
    """How long to wait for a full file."""

    def objects(self, request: Request) -> Iterator[tuple[str, bytes]]:
        """Each file's path and content. A retry gives the same paths, and no path is used for other events."""
        for part in request.by_stream():
            yield from self._objects_of(part)

    def _objects_of(self, request: Request) -> Iterator[tuple[str, bytes]]:
        folders = defaultdict(list)
        for folder, body in zip(names(self.partition, request), request.bodies, strict=True):
            folders[folder].append(body)
        # Of the ids, not the content: a backfill's retry may be enriched otherwise.
        digest = sha256("".join(head.event_id for head in request.heads).encode()).hexdigest()[:12]
        for folder, bodies in folders.items():
            ending, content = self._packed(as_lines(Lines(bodies), self.format))
            yield f"{folder}/{request.key}-{digest}.{ending}".lstrip("/"), content

    def _packed(self, lines: bytes) -> tuple[str, bytes]:
        if self.format == "parquet":
            from logweir.outputs.destinations._parquet import to_parquet

            return "parquet", to_parquet(lines, self.compression)
        if self.compression == "gzip":
            return f"{suffix(self.format)}.gz", gzip.compress(lines, 3, mtime=0)
        if self.compression == "zstd":
            import zstandard

            return f"{suffix(self.format)}.zst", zstandard.compress(lines)
        return suffix(self.format), lines
