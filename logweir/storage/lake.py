"""The evidence lake: packs of events and the exact bytes that they came from."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Protocol
from zlib import crc32

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.folder import FolderPacks, Item, Result
from logweir.storage.ledger import Ledger, Segment
from logweir.storage.segment import Contents

MARKER_PREFIX = ".cluster-"
"""Begins the name of the file by which workers tell that they share a store."""
MERGED = "merged"
"""The label of a pack that housekeeping wrote. A commit's pack has its batch's id."""
LOST_PACK = "missing.ndjson.zst"
"""Where a ledger places the segments whose loss an operator has accepted."""
_PACK_NAME = re.compile(r"([\w-]+/[\d-]{10}/(\d+)-(\w+)-[0-9a-f]{8})([0-9a-f]{8})\.ndjson\.zst(?:\.draft)?", re.ASCII)


class Packs(Protocol):
    """Where packs are kept. A pack is written once and never changed."""

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        """Durable, and whole or absent, when it returns."""

    def read(self, name: str, offset: int = 0, length: int | None = None) -> bytes:
        """Raises `FileNotFoundError` for a missing pack."""

    def delete(self, name: str) -> None: ...

    def written_at(self, name: str) -> int:
        """Raises `FileNotFoundError` for a missing pack."""

    def names(self, folder: str = "") -> Iterator[str]: ...

    def folders(self) -> list[str]:
        """Those at the top."""

    def each(self, action: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """Runs many reads or deletions, as many at once as suits the store."""

    def location(self, name: str) -> str:
        """A path or URL for other tools."""


def pack_name(connector: str, epoch: int, label: str, day: str | None = None) -> str:
    """Unique to one attempt. It carries the attempt's epoch, which tells clean-up whether it can still be listed.

    It ends in a checksum of itself, so that a renamed or copied file does not pass for an attempt's.
    """
    stem = f"{connector}/{day or clock.iso(clock.now())[:10]}/{epoch}-{label}-{os.urandom(4).hex()}"
    return f"{stem}{crc32(stem.encode()):08x}.ndjson.zst"


def parse_pack_name(name: str) -> tuple[int, str] | None:
    """The epoch and label, or None for a file that logweir did not name."""
    match = _PACK_NAME.fullmatch(name)
    return (int(match[2]), match[3]) if match and crc32(match[1].encode()) == int(match[4], 16) else None


def evidence_key(connector: str, batch_id: str, raw_sha256: str) -> str:
    """It names the batch, not the pack or a ledger id, so it outlives merging and compaction."""
    return f"{connector}/{batch_id}/{raw_sha256}"


class EvidenceLake:
    def __init__(self, packs: str | os.PathLike[str] | Packs) -> None:
        self.packs: Packs = FolderPacks(Path(packs).absolute()) if isinstance(packs, str | os.PathLike) else packs

    def read(self, ledger: Ledger, segment: Segment) -> Contents | None:
        """None if nothing is stored for it any more. Follows a segment that has moved since its row was read."""
        while segment.pack is not None and not segment.pack.endswith(LOST_PACK):
            try:
                return Contents(self.packs.read(segment.pack, segment.offset, segment.length))
            except FileNotFoundError:
                current = ledger.commit_record(segment.batch_id)
                if current is None or current.pack == segment.pack:
                    raise StoreError(
                        f"pack {segment.pack} is missing from the lake; restore it from a backup, "
                        "or run `logweir ledger rebuild`, with --accept-loss if there is none"
                    ) from None
                segment = current
        return None
