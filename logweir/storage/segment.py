"""A segment: one committed batch as the lake holds it. A pack is one segment, or several end to end.

    events    a zstd frame of NDJSON
    evidence  a skippable frame that holds the batch's payload
    manifest  a skippable frame that holds JSON, then the three sizes and the format version

zstd tools pass over skippable frames, so to them a pack is its events.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO

import msgspec
import zstandard
from propcache import cached_property

from logweir.core.errors import StoreError
from logweir.frames.batch import Batch, Rejection

FORMAT_VERSION = 1
_SKIPPABLE = struct.Struct("<II")
_SKIPPABLE_MAGIC = 0x184D2A5E
_TRAILER = struct.Struct("<III3sB")
_TRAILER_MAGIC = b"LWS"


class Manifest(msgspec.Struct, omit_defaults=True):
    """What became of each frame, by its index in the batch. The others are the events, in order."""

    connector: str
    batch_id: str
    written_at: int
    duplicates: list[int] = []
    rejections: dict[int, Rejection] = {}
    supersedes: str | None = None
    """For a revision: the batch whose events these replace. The frames stay with that batch.

    As `<connector>/<batch id>`, it holds no events, and says that some of that batch's have moved to this connector.
    """
    aliases: list[str] = []
    """For a revision: further ids that its events' frames have, under today's parsers."""
    raw_size: int | None = None
    """The bytes of its events' frames. 0.1.0 did not write it."""


class Stored(msgspec.Struct, gc=False):
    """The fields of a stored event that housekeeping reads."""

    event_id: str
    observed_at: str
    raw_sha256: str


_decode_stored = msgspec.json.Decoder(Stored).decode_lines


def encode(events: bytes, payload: bytes, manifest: Manifest) -> bytes:
    """`events` is NDJSON."""
    # A window that holds a batch whole, with a table that fits the cache, is quicker than level 1's own.
    tuning = zstandard.ZstdCompressionParameters.from_level(1, window_log=24, hash_log=13, write_checksum=True)
    compressed = zstandard.ZstdCompressor(compression_params=tuning).compress(events)
    described = msgspec.json.encode(manifest)
    return b"".join(
        [
            compressed,
            _SKIPPABLE.pack(_SKIPPABLE_MAGIC, len(payload)),
            payload,
            _SKIPPABLE.pack(_SKIPPABLE_MAGIC, len(described) + _TRAILER.size),
            described,
            _TRAILER.pack(len(compressed), len(payload), len(described), _TRAILER_MAGIC, FORMAT_VERSION),
        ]
    )


@dataclass
class Contents:
    """A segment's bytes, decoded as far as they are asked for."""

    data: bytes

    def __post_init__(self) -> None:
        self._events_size, self._payload_size, self._manifest_size = _sizes(self.data, len(self.data))

    @cached_property
    def manifest(self) -> Manifest:
        end = len(self.data) - _TRAILER.size
        try:
            return msgspec.json.decode(self.data[end - self._manifest_size : end], type=Manifest)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise StoreError(f"a segment's manifest is damaged: {error}") from None

    @cached_property
    def events(self) -> bytes:
        """NDJSON."""
        try:
            return zstandard.decompress(self.data[: self._events_size])
        except zstandard.ZstdError as error:
            raise StoreError(f"a segment's events are damaged: {error}") from None

    @cached_property
    def batch(self) -> Batch:
        start = self._events_size + _SKIPPABLE.size
        payload = self.data[start : start + self._payload_size]
        return Batch.from_payload(self.manifest.connector, self.manifest.batch_id, payload)

    @cached_property
    def stored(self) -> list[Stored]:
        try:
            return _decode_stored(self.events)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise StoreError("a segment's events are damaged") from None

    @cached_property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()

    def lines(self) -> list[bytes]:
        """The events, each with its line break."""
        return BytesIO(self.events).readlines()

    def event_ids(self) -> list[str]:
        """Those that its commit added to the ledger, sorted."""
        return self.manifest.aliases if self.manifest.supersedes else sorted(event.event_id for event in self.stored)

    def accepted_indexes(self) -> list[int]:
        """For each event in order, the index of its frame."""
        others = {*self.manifest.duplicates, *self.manifest.rejections}
        return [index for index in range(self.batch.count) if index not in others]


def bare_lines(ndjson: bytes) -> list[bytes]:
    """Without their line breaks. On lines as long as events, this takes a third of the time of `split`."""
    return list(map(bytes.rstrip, BytesIO(ndjson)))


def pieces_of(ndjson: bytes, size: int) -> Iterator[bytes]:
    """Whole lines of at most `size` bytes together, or else one."""
    start = 0
    while start < len(ndjson):
        end = ndjson.rfind(b"\n", start, start + size) + 1 or ndjson.find(b"\n", start) + 1 or len(ndjson)
        yield ndjson[start:end]
        start = end


def split_pack(data: bytes) -> list[tuple[int, Contents]]:
    """Each segment of a pack with its offset, found without the ledger."""
    segments, end = [], len(data)
    while end > 0:
        start = end - sum(_sizes(data, end)) - 2 * _SKIPPABLE.size - _TRAILER.size
        if start < 0:
            raise StoreError("a pack is cut short")
        segments.append((start, Contents(data[start:end])))
        end = start
    return segments[::-1]


def _sizes(data: bytes, end: int) -> tuple[int, int, int]:
    if end < _TRAILER.size or data[end - 4 : end - 1] != _TRAILER_MAGIC:
        raise StoreError("not a logweir segment, or a damaged one")
    events, payload, manifest, _, version = _TRAILER.unpack_from(data, end - _TRAILER.size)
    if version > FORMAT_VERSION:
        raise StoreError(f"a segment has format {version}, from a newer logweir; upgrade this one")
    return events, payload, manifest
