"""Index files. A name says all that is needed to tell whether its file still agrees with the ledger."""

import re
import tempfile
from collections import defaultdict
from hashlib import file_digest
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from xxhash import xxh3_64

from logweir.core.durable import DRAFT_SUFFIX
from logweir.core.errors import StoreError
from logweir.storage.folder import FolderPacks
from logweir.storage.lake import Packs

FOLDER = "index.v1"
"""No connector can have this name."""
_NAME = re.compile(r"index\.v1/connector=([\w-]+)/" + r"(\d+)-" * 9 + r"([0-9a-f]{16})\.parquet", re.ASCII)
_OTHER_VERSION = re.compile(r"index\.v(?!1/)\d+/.*\.parquet")


class IndexFile(NamedTuple):
    """The events that one connector's segments `first` to `last` accepted, in their latest form."""

    connector: str
    first: int
    last: int
    as_of: int
    """It reflects the revisions up to this segment number."""
    stored: int
    """How many of its segments had not expired."""
    events: int
    earliest: int
    """The range of `observed_at`, as the digits of the second."""
    latest: int
    arrivals: int
    """How many of its segments say that events have moved here from another connector."""
    lineage: int
    checksum: str = ""

    @property
    def name(self) -> str:
        return f"{folder_of(self.connector)}/{'-'.join(map(str, self[1:]))}.parquet"

    def overlaps(self, since: str | None, until: str | None) -> bool:
        is_after = since is None or self.latest >= digits_of(since)
        return self.events > 0 and is_after and (until is None or self.earliest <= digits_of(until))


def digits_of(time: str) -> int:
    return int(re.sub(r"\D", "", time[:19]))


def folder_of(connector: str) -> str:
    return f"{FOLDER}/connector={connector}"


def parse_name(name: str) -> IndexFile | None:
    if match := _NAME.fullmatch(name):
        return IndexFile._make([match[1], *map(int, match.groups()[1:-1]), match[11]])
    return None


def is_index_file(name: str) -> bool:
    name = name.removesuffix(DRAFT_SUFFIX)
    return bool(_NAME.fullmatch(name) or _OTHER_VERSION.fullmatch(name))


def index_files(packs: Packs) -> dict[str, list[IndexFile]]:
    """By connector, from one listing."""
    found = defaultdict(list)
    for file in filter(None, map(parse_name, packs.names(FOLDER))):
        found[file.connector].append(file)
    return found


def drop_index(packs: Packs, connector: str) -> None:
    packs.each(packs.delete, list(filter(is_index_file, packs.names(folder_of(connector)))))


def checksum_of(file: IO[bytes]) -> str:
    file.seek(0)
    return str(file_digest(cast(Any, file), cast(Any, xxh3_64)).hexdigest())


def open_sound(packs: Packs, file: IndexFile) -> IO[bytes] | None:
    """A local file that outlives its deletion from the lake. None if it is lost or damaged."""
    try:
        if isinstance(packs, FolderPacks):
            opened: IO[bytes] = Path(packs.location(file.name)).open("rb")  # noqa: SIM115
        else:
            data, opened = packs.read(file.name), tempfile.TemporaryFile()  # noqa: SIM115
            opened.write(data)
        if checksum_of(opened) == file.checksum:
            return opened
    except (OSError, StoreError):
        return None
    opened.close()
    return None


def path_of(opened: IO[bytes]) -> str:
    return f"/dev/fd/{opened.fileno()}"
