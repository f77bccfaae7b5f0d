"""One connector's pipeline: normalize, dedupe, write evidence."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, cast

import msgspec

from logweir.config.model import Config
from logweir.config.source import SourceConfig
from logweir.frames.batch import Batch, Rejection
from logweir.frames.origin import Origin
from logweir.ingest.commit import all_committed, commit_parts
from logweir.ingest.normalizing import Normalizing, Part
from logweir.storage.archive import SealedRecords
from logweir.storage.lake import EvidenceLake, evidence_key
from logweir.storage.ledger import Ledger, Segment
from logweir.storage.stores import Stores
from normalizers import CanonicalEvent, Normalizer, Rejected
from normalizers.catalogue import Catalogue

Raw = bytes | str | dict[str, Any]


class Status(StrEnum):
    ACCEPTED = "ACCEPTED"
    DUPLICATE = "DUPLICATE"
    REJECTED = "REJECTED"


class _EventOnDemand:
    """A field that also takes a function, called at the first read. A model costs more to make than all the ingest."""

    def __get__(self, result: "IngestResult | None", _: type) -> CanonicalEvent | None:
        if result is None:  # the dataclass asks for the default
            return None
        if callable(event := vars(result)["event"]):
            event = vars(result)["event"] = event()
        return cast(CanonicalEvent | None, event)

    def __set__(self, result: "IngestResult", event: CanonicalEvent | Callable[[], CanonicalEvent] | None) -> None:
        vars(result)["event"] = event


@dataclass(frozen=True)
class IngestResult:
    status: Status
    event: _EventOnDemand = _EventOnDemand()
    error: Rejected | None = None


class IngestPipeline:
    """The same steps that workers run, called directly. It is safe beside a running stack on the same stores."""

    def __init__(
        self, normalizer: Normalizer, lake: EvidenceLake, index: Ledger, *, timezone: str | None = None
    ) -> None:
        config = Config(timezone=timezone)
        index.sealed = index.sealed or SealedRecords(lake.packs, normalizer.name)
        self._setup(normalizer.name, Catalogue(normalizers=[normalizer]), config, lake, lambda _: index)

    @classmethod
    def open(cls, connector: str, data_dir: str | Path = "data", **settings: Any) -> "IngestPipeline":
        """`connector` may be "auto". `settings` are top-level config keys, such as `timezone` or `parser_dirs`."""
        config = Config(data_dir=Path(data_dir), **settings)
        catalogue, stores = Catalogue(config.parser_dirs), Stores(config)
        catalogue.check_name(connector)
        pipeline = cls.__new__(cls)
        pipeline._setup(connector, catalogue, config, stores.lake, stores.ledger)
        return pipeline

    def _setup(self, connector: str, catalogue: Catalogue, config: Config, lake: EvidenceLake, ledger_of: Any) -> None:
        self.connector = connector
        self.lake = lake
        self._ledger_of = ledger_of
        self._normalizing = Normalizing(catalogue)
        self._origin = Origin(config, "python", SourceConfig(type="python"))

    @property
    def index(self) -> Ledger:
        ledger: Ledger = self._ledger_of(self.connector)
        return ledger

    def process(self, raw: Raw) -> IngestResult:
        """One frame, as a delivery of its own. The result is on disk when this returns."""
        return self.process_many([raw])[0]

    def process_many(self, frames: Iterable[Raw]) -> list[IngestResult]:
        """One delivery, committed together: far quicker a frame, and identical frames in it are separate events."""
        records = [_as_frame(raw) for raw in frames]
        if not records:
            return []
        batch = Batch(self.connector, [self._origin.delivery().run(records)])
        results: dict[int, IngestResult] = {}
        parts = self._normalizing.normalize(batch)
        for part, record in zip(parts, all_committed(commit_parts(parts, self._ledger_of, self.lake)), strict=True):
            results.update(zip(part.indexes, self._results(part, record), strict=True))
        return [results[index] for index in range(len(records))]

    def _results(self, part: Part, record: Segment) -> Iterator[IngestResult]:
        connector, duplicates, firsts = part.batch.connector, set[int](), {}
        if record.duplicate:
            contents = self.lake.read(ledger := self._ledger_of(connector), record)
            duplicates = set(contents.manifest.duplicates if contents else range(record.duplicate))
            firsts = ledger.segments_of({part.outcomes[index] for index in duplicates})
        for index, (outcome, line) in enumerate(zip(part.outcomes, part.lines, strict=True)):
            if isinstance(outcome, Rejection):
                yield IngestResult(Status.REJECTED, error=Rejected(outcome.reason, outcome.detail))
            elif index in duplicates:
                yield IngestResult(Status.DUPLICATE, partial(_duplicate_event, line, connector, firsts.get(outcome)))
            else:
                yield IngestResult(Status.ACCEPTED, partial(_event, line))


def _event(line: bytes) -> CanonicalEvent:
    return CanonicalEvent.model_validate_json(line)


def _duplicate_event(line: bytes, connector: str, first: Segment | None) -> CanonicalEvent:
    """With its first copy's evidence key. An alias leads to the segment that `reprocess` revised."""
    event = _event(line)
    event.evidence = None
    if first:
        home, _, batch_id = (first.supersedes or first.batch_id).rpartition("/")
        event.evidence = evidence_key(home or connector, batch_id, event.raw_sha256)
    return event


def _as_frame(raw: Raw) -> bytes:
    if isinstance(raw, dict):
        return msgspec.json.encode(raw)
    frame = raw.encode(errors="surrogateescape") if isinstance(raw, str) else bytes(raw)
    return frame.removeprefix(BOM_UTF8).removesuffix(b"\n").removesuffix(b"\r")
