"""Seals: the ledger's commit records, hash-chained and kept in the lake, so that it alone can give the ledger back.

A seal is a zstd frame of NDJSON (a header, then one record a line), then a skippable frame with the first's SHA-256.
"""

import re
import struct
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce, wraps
from hashlib import sha256
from typing import NamedTuple, ParamSpec, TypeVar

import msgspec
import zstandard
from msgspec.structs import replace
from propcache import cached_property

from logweir.core.errors import StoreError
from logweir.storage.lake import Packs
from logweir.storage.ledger import Pack, Segment

FORMAT_VERSION = 1
GENESIS = "0" * 64
_NAME = re.compile(r"[\w-]+/seals/(\d{12})-(\d{12})-(\d+)\.seal", re.ASCII)
_DIGEST_FRAME = struct.pack("<II", 0x184D2A5E, 32)
_LISTINGS = 20
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def relisting(read: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Another process may replace a seal between the listing and the reading."""

    @wraps(read)
    def until_found(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        for _ in range(_LISTINGS - 1):
            with suppress(FileNotFoundError):
                return read(*arguments, **options)
        return read(*arguments, **options)

    return until_found


class NewerSeal(StoreError):
    """Not damage: a rebuild must stop, and never drop it."""


class SealName(NamedTuple):
    """The seal holds segments `after` + 1 to `last`, and was written in an epoch of its own."""

    after: int
    last: int
    epoch: int

    def path(self, connector: str) -> str:
        return f"{connector}/seals/{self.after + 1:012}-{self.last:012}-{self.epoch}.seal"

    def replaces(self, other: "SealName") -> bool:
        return self.after <= other.after and self.last >= other.last and self.epoch > other.epoch


class Notes(msgspec.Struct):
    """What else a rebuild needs, as it stood at sealing."""

    cursors: dict[str, int] = {}
    compacted: int = 0
    expired: int = 0
    spared: list[Pack] = []
    """The packs that retention has passed over."""


class Header(msgspec.Struct):
    format: int
    previous: str
    head: str
    notes: Notes


class _Versioned(msgspec.Struct):
    format: int


@dataclass
class Seal:
    header: Header
    lines: bytes

    @cached_property
    def segments(self) -> list[Segment]:
        return msgspec.json.Decoder(Segment).decode_lines(self.lines)

    @property
    def last_segment(self) -> Segment:
        return msgspec.json.decode(self.lines[self.lines.rfind(b"\n", 0, -1) + 1 :], type=Segment)


def link(previous: str, segment: Segment) -> str:
    """The next head. It covers all that never changes in a commit record, and not where the segment lies."""
    fixed = (
        *(previous, segment.number, segment.batch_id, segment.sha256 or "", segment.length, segment.committed_at),
        *(segment.received, segment.accepted, segment.duplicate, segment.rejected),
        *(int(segment.replay), int(segment.export), segment.earliest or "", segment.latest or ""),
        *(segment.supersedes or "", segment.revised),
    )
    return sha256("|".join(map(str, fixed)).encode()).hexdigest()


def parse_seal_name(path: str) -> SealName | None:
    match = _NAME.fullmatch(path)
    return SealName(int(match[1]) - 1, int(match[2]), int(match[3])) if match else None


def seal_names(packs: Packs, connector: str) -> list[SealName]:
    return sorted(filter(None, map(parse_seal_name, packs.names(f"{connector}/seals"))))


def unbroken(names: Iterable[SealName]) -> list[SealName]:
    """Seals that reach from the first segment as far as there is no gap. Neighbours may overlap."""
    run: list[SealName] = []
    for name in sorted(names, key=lambda each: (each.after, -each.last, -each.epoch)):
        if name.after <= (run[-1].last if run else 0) < name.last:
            run.append(name)
    return run


def write_seal(
    packs: Packs, connector: str, epoch: int, previous: str, segments: Sequence[Segment], notes: Notes
) -> tuple[SealName, str]:
    """Its name, and the head that it ends in."""
    header = Header(FORMAT_VERSION, previous, reduce(link, segments, previous), notes)
    placeless = (replace(segment, pack=None, offset=0, superseded_by=0) for segment in segments)
    body = zstandard.compress(msgspec.json.Encoder().encode_lines([header, *placeless]))
    name = SealName(segments[0].number - 1, segments[-1].number, epoch)
    packs.write(name.path(connector), [body, _DIGEST_FRAME, sha256(body).digest()])
    return name, header.head


def read_seal(packs: Packs, connector: str, name: SealName) -> Seal:
    """Raises `FileNotFoundError` if a longer seal has just replaced it."""
    path = name.path(connector)
    data = packs.read(path)
    body = data[: -len(_DIGEST_FRAME) - 32]
    damaged = StoreError(f"{path}: changed since it was written; restore it from a backup")
    if data[len(body) :] != _DIGEST_FRAME + sha256(body).digest():
        raise damaged
    try:
        header, _, lines = zstandard.decompress(body).partition(b"\n")
        if (version := msgspec.json.decode(header, type=_Versioned).format) > FORMAT_VERSION:
            raise NewerSeal(f"{path} has format {version}, from a newer logweir; upgrade this one")
        seal = Seal(msgspec.json.decode(header, type=Header), lines)
    except (zstandard.ZstdError, msgspec.DecodeError):
        raise damaged from None
    if lines.count(b"\n") != name.last - name.after:
        raise damaged
    return seal
