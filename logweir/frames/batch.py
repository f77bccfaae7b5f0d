"""A batch of frames with their contexts. Its payload is both the spool entry and the stored evidence."""

import os
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar
from zlib import crc32

import msgspec
import zstandard
from propcache import cached_property

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.core.grouping import in_groups
from normalizers import Reason

FORMAT_VERSION = 1
TARGET_BYTES = 4 << 20
# What a frame and a run weigh beyond their bytes, so that a batch of tiny frames is bounded too.
_FRAME_WEIGHT = 256
_RUN_WEIGHT = 512
Value = TypeVar("Value")


class Context(msgspec.Struct, frozen=True, omit_defaults=True):
    """What was known of a frame when it was received. Every retry, replay and reprocessing reuses it."""

    received_at: int
    timezone: str
    source: str | None = None
    sender: str | None = None
    remote: bool = False
    """Whether `sender` is the address of another machine."""
    appliance_id: str | None = None
    labels: dict[str, str] | None = None
    modified_at: int | None = None
    """A file's modification time, which settles a missing year in place of `received_at`."""
    year: int | None = None
    header: str | None = None
    encoding: str | None = None
    """How the frame's bytes are read, if not as UTF-8."""
    dates: str | None = None
    export: bool = True

    # What a shipper's envelope said.
    host: str | None = None
    process: str | None = None
    time: str | None = None
    event_type: str | None = None
    connector: str | None = None
    """The connector that the frame asked for, if there is no such connector."""
    unwrapping_failed: bool = False
    """Whether the reader could not tell which connector the frame is for."""
    envelope: dict[str, Any] | None = None
    parsed: bool = False
    """Whether the frame may be fields that the shipper has already parsed."""
    place: str | None = None
    """Where the frame stood at the shipper or on a bus; it identifies a frame that has no time."""
    fingerprint: str | None = None
    """SHA-256 of the record without the shipper's stamp; it stands in for the frame's own hash in the id."""

    failed_parser: str | None = None


class Rejection(msgspec.Struct, frozen=True, array_like=True, gc=False):
    reason: Reason
    detail: str


class Run(msgspec.Struct, omit_defaults=True, dict=True):
    """Consecutive frames that share a context. The dicts are keyed by a frame's index in the run."""

    context: Context
    frames: list[bytes]
    repeats: dict[int, int] = {}
    refusals: dict[int, Rejection] = {}
    """Frames that were judged before reaching a normalizer."""
    letters: dict[int, str] = {}
    """The dead letters that the frames replay."""
    start: tuple[int, int] | None = None
    """In a file: how many frames came before the run, and their CRC."""
    places: list[tuple[int, int]] | None = None
    """The same for each frame, once frames have been picked out of their file's order."""
    times: list[str | float] | None = None
    """Each frame's time by its envelope, in place of the context's."""
    offsets: list[str] | None = None
    """Each frame's offset within the context's `place`."""
    carried: dict[int, int] = {}
    """What is added to a repeat number for the copies in the sender's other deliveries."""

    def place_of(self, index: int) -> str | None:
        return (
            f"{self.context.place}:{self.offsets[index]}" if self.offsets and self.context.place else self.context.place
        )

    def weight(self) -> int:
        return sum(map(len, self.frames)) + _FRAME_WEIGHT * len(self.frames) + _RUN_WEIGHT

    @cached_property
    def frame_places(self) -> list[tuple[int, int]] | None:
        if self.start is None:
            return self.places
        places, (number, crc) = [], self.start
        for frame in self.frames:
            places.append((number, crc))
            number, crc = number + 1, crc32(frame, crc)
        return places

    def pick(self, indexes: Sequence[int]) -> "Run":
        """A run of some of the frames, each keeping its repeat number, place and refusal."""
        if len(indexes) == len(self.frames):
            return msgspec.structs.replace(self)

        def items(whole: list[Any] | None) -> Any:
            return whole and [whole[index] for index in indexes]

        def marks(whole: dict[int, Any]) -> dict[int, Any]:
            return {new: whole[old] for new, old in enumerate(indexes) if old in whole} if whole else {}

        marked = marks(self.repeats), marks(self.refusals), marks(self.letters)
        placed = items(self.frame_places), items(self.times), items(self.offsets)
        return Run(self.context, items(self.frames), *marked, None, *placed, marks(self.carried))


class BulkRun(Run):
    """From a sender that is flooding. It is stored as any other, but waits behind those of senders that are not."""


def new_batch_id() -> str:
    """Begins with the time, so that ids sort by age."""
    return f"{clock.now() // 1000:011x}{os.urandom(6).hex()}"


@dataclass
class Batch:
    connector: str
    runs: list[Run]
    id: str = field(default_factory=new_batch_id)

    @classmethod
    def from_payload(cls, connector: str, batch_id: str, payload: bytes) -> "Batch":
        try:
            packed = zstandard.decompress(payload)
            if packed[0] != FORMAT_VERSION:
                raise StoreError(f"batch {batch_id} has format {packed[0]}, from a newer logweir; upgrade this one")
            batch = cls(connector, _decode_runs(memoryview(packed)[1:]), batch_id)
        except (zstandard.ZstdError, msgspec.DecodeError, IndexError) as error:
            raise StoreError(f"batch {batch_id} of {connector} is damaged: {error}") from None
        batch.payload = payload
        return batch

    @classmethod
    def from_chunks(cls, connector: str, batch_id: str, payloads: Sequence[bytes]) -> "Batch":
        """Several chunks are compressed again as one, since small ones compress poorly."""
        chunks = [cls.from_payload(connector, batch_id, payload) for payload in payloads]
        return (
            chunks[0] if len(chunks) == 1 else cls(connector, [run for each in chunks for run in each.runs], batch_id)
        )

    @cached_property
    def payload(self) -> bytes:
        return self.encode()

    def encode(self) -> bytes:
        packed = bytearray([FORMAT_VERSION])
        msgspec.msgpack.Encoder().encode_into(self.runs, packed, 1)
        return zstandard.ZstdCompressor(level=1, write_checksum=True).compress(packed)

    @cached_property
    def count(self) -> int:
        return sum(len(run.frames) for run in self.runs)

    @property
    def weight(self) -> int:
        return sum(map(Run.weight, self.runs))

    def frames(self) -> list[bytes]:
        frames: list[bytes] = []
        for run in self.runs:
            frames += run.frames
        return frames

    def for_each_frame(self, of_run: Callable[[int, Run], Value]) -> list[Value]:
        """What the function makes of each of the `spans`, once for each of its frames."""
        values: list[Value] = []
        for first, run in self.spans():
            values += [of_run(first, run)] * len(run.frames)
        return values

    def spans(self) -> Iterator[tuple[int, Run]]:
        """Each run, with the index in the batch of its first frame."""
        first = 0
        for run in self.runs:
            yield first, run
            first += len(run.frames)

    def picked(self, indexes: Sequence[int]) -> Iterator[Run]:
        """The frames at these ascending indexes, each run keeping those that it has."""
        for first, run in self.spans():
            if ours := indexes[bisect_left(indexes, first) : bisect_left(indexes, first + len(run.frames))]:
                yield run.pick([index - first for index in ours])


_decode_runs = msgspec.msgpack.Decoder(list[Run]).decode


def batches(connector: str, runs: Iterator[Run]) -> Iterator[Batch]:
    """Gathers runs into batches of about the target size."""
    return (Batch(connector, group) for group in in_groups(runs, Run.weight, TARGET_BYTES))
