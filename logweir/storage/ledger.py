"""The ledger's contract. One ledger serves one connector, and its `commit` is the only commit point."""

import secrets
import zlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import Literal, Protocol

import msgspec

from logweir.core import clock
from logweir.core.errors import StoreError

# An epoch's leading digits are drawn once for each ledger, so a pack's name shows which ledger it was written for.
EPOCHS_A_LINEAGE = 10**9


def first_epoch() -> int:
    return (100_000 + secrets.randbelow(900_000)) * EPOCHS_A_LINEAGE


def consumer_name(destination: str) -> str:
    return f"export:{destination}"


class Counts(msgspec.Struct):
    received: int = 0
    accepted: int = 0
    duplicate: int = 0
    rejected: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(sum, zip(msgspec.structs.astuple(self), msgspec.structs.astuple(other), strict=True)))


class Segment(msgspec.Struct):
    """A batch's commit record, and where the lake holds the batch. Seals keep commit records for good."""

    batch_id: str
    received: int
    accepted: int
    duplicate: int
    rejected: int
    replay: bool = False
    export: bool = True
    earliest: str | None = None
    """The range of the events' `observed_at`, cut to the second."""
    latest: str | None = None
    pack: str | None = None
    """None if nothing is stored, as for a batch of duplicates, or once it has expired."""
    offset: int = 0
    length: int = 0
    sha256: str | None = None
    number: int = 0
    """Counts up from 1 in commit order."""
    committed_at: int = 0
    """A revision takes its original's, so that the two expire together."""
    supersedes: str | None = None
    """For a revision, which `reprocess` writes: the batch whose events it replaces. Its counts are all 0."""
    revised: int = 0
    """How many events a revision holds."""
    superseded_by: int = 0
    """The number of this segment's latest revision."""

    @property
    def counts(self) -> Counts:
        return Counts(self.received, self.accepted, self.duplicate, self.rejected)

    @property
    def expired(self) -> bool:
        return self.pack is None and self.sha256 is not None

    def overlaps(self, since: str | None, until: str | None) -> bool:
        """Whether it may hold an event observed between these ISO times."""
        if self.earliest is None or self.latest is None:
            return False
        return (since is None or self.latest >= since[:19]) and (until is None or self.earliest <= until[:19])


class Pack(msgspec.Struct, frozen=True):
    """A listed pack: exactly its segments, end to end. Housekeeping reads these, which are far fewer than segments."""

    name: str
    first: int
    last: int
    count: int
    size: int
    oldest: int
    """The range of its segments' `committed_at`."""
    newest: int
    gaps: str = ""
    """`members`, compressed, unless it holds every number from first to last."""

    @classmethod
    def of(cls, segments: Sequence[Segment]) -> "Pack":
        """From all its segments, in order."""
        times, size = [each.committed_at for each in segments], sum(each.length for each in segments)
        first, last = segments[0], segments[-1]
        members = bytearray(last.number - first.number + 1)
        for each in segments:
            members[each.number - first.number] = 1
        gaps = "" if all(members) else zlib.compress(members).hex()
        return cls(str(first.pack), first.number, last.number, len(segments), size, min(times), max(times), gaps)

    def members(self) -> bytes:
        """For each number from first to last, 1 if it holds that segment."""
        return zlib.decompress(bytes.fromhex(self.gaps)) if self.gaps else b"\1" * self.count


class Span(msgspec.Struct):
    """What a ledger keeps of about a day's archived commit records, `after` + 1 to `last`."""

    after: int
    last: int
    lowest: str
    """The range of their batch ids. Those begin with the time, so a new batch is never looked for in the lake."""
    highest: str
    newest: int
    """The latest `committed_at`."""
    head: str
    """The chain's head at `last`."""


Mark = Literal["forgetting", "compacted", "sealed"]


class Marks(msgspec.Struct):
    """The highest segment number that each job has reached."""

    forgetting: int = 0
    compacted: int = 0
    expired: int = 0
    sealed: int = 0


class CommitRefused(Exception):
    """The batch has a commit record, the epoch has moved, or one of the ids is now known. The attempt starts again."""


class Archive(Protocol):
    """Where a ledger reads its archived records, as `SealedRecords` does."""

    def read(self, after: int, last: int) -> list[Segment]: ...

    def find(self, batch_ids: Collection[str], after: int, last: int) -> list[Segment]: ...

    def place(self, records: Sequence[Segment], packs: Sequence[Pack]) -> None: ...


class Ledger(ABC):
    """It lists recent commit records itself. Archived ones are read from `sealed`, and callers see no difference."""

    sealed: Archive | None = None

    @abstractmethod
    def epoch(self) -> int: ...

    @abstractmethod
    def raise_epoch(self) -> int:
        """Makes every attempt now under way start again. Returns the new epoch."""

    @abstractmethod
    def _listed_counters(self, batch_ids: Collection[str]) -> tuple[Counts, dict[str, Segment], str]:
        """The counts, those of these batches that are listed, and the highest archived batch id, as of one moment."""

    @abstractmethod
    def known(self, event_ids: Sequence[str]) -> set[str]:
        """Which of these sorted ids have been seen."""

    @abstractmethod
    def commit(self, segment: Segment, event_ids: Sequence[str], epoch: int) -> Segment:
        """Stores the commit record and its sorted new ids, and adds to the counts, all or nothing."""

    @abstractmethod
    def _listed(self, after: int, limit: int) -> list[Segment]:
        """The first that are listed beyond this number. The latest record always is."""

    @abstractmethod
    def spans(self) -> list[Span]:
        """In order."""

    @abstractmethod
    def archive(self, span: Span, after: int, epoch: int) -> None:
        """Unlists records `after` + 1 to `span.last`, and adds the span or replaces the one that begins where it does.

        Raises `CommitRefused` if the epoch has moved, or the archive no longer ends at `after`.
        """

    @abstractmethod
    def _revisions(self, archived: Sequence[Segment]) -> list[int]:
        """The number of each one's latest revision, or 0."""

    @abstractmethod
    def last_number(self) -> int: ...

    @abstractmethod
    def _numbers_of(self, event_ids: Sequence[str]) -> dict[str, int]:
        """The segment of each of these sorted ids that is known."""

    @abstractmethod
    def _forget_through(self, through: int, *, dry_run: bool) -> int:
        """Drops the ids of segments up to this number, without holding up commits for long. Returns how many."""

    @abstractmethod
    def cursors(self) -> dict[str, int]:
        """The last segment that each consumer is done with. Retention spares all that lies beyond any of them."""

    @abstractmethod
    def advance(self, consumer: str, number: int) -> None:
        """Creates the cursor or moves it on; it never moves back."""

    @abstractmethod
    def drop_cursor(self, consumer: str) -> None: ...

    @abstractmethod
    def marks(self) -> Marks: ...

    @abstractmethod
    def raise_mark(self, name: Mark, number: int) -> None: ...

    @abstractmethod
    def packs(self, first: int = 0, last: int = 1 << 52) -> list[Pack]:
        """Those that reach into this range of segments, in commit order."""

    @abstractmethod
    def pack(self, name: str) -> Pack | None: ...

    @abstractmethod
    def replace_packs(
        self, old: Collection[str], moved: Sequence[Segment], expired: Sequence[Segment], epoch: int
    ) -> None:
        """Each segment of the old packs either moves to the one new pack or expires, all or nothing.

        Raises `CommitRefused` if the epoch has moved or an old pack is no longer listed.
        """

    @abstractmethod
    def clear(self) -> None:
        """Begins a rebuild. Until `reopen` the ledger counts as lost, and answers only `known` and the restoring."""

    @abstractmethod
    def restore_ids(self, event_ids: Sequence[str], number: int) -> None: ...

    @abstractmethod
    def restore_segments(self, segments: Sequence[Segment]) -> None: ...

    @abstractmethod
    def reopen(self, epoch: int, counts: Counts, marks: Marks, packs: Sequence[Pack], cursors: dict[str, int]) -> None:
        """Ends a rebuild."""

    def counters(self, batch_ids: Collection[str] = ()) -> tuple[Counts, dict[str, Segment]]:
        """The running counts and these batches' commit records, as of one moment."""
        counts, records, highest = self._listed_counters(batch_ids)
        if old := [each for each in batch_ids if each <= highest and each not in records]:
            for span in self.spans():
                if wanted := [each for each in old if span.lowest <= each <= span.highest]:
                    found = self._completed(self._sealed().find(wanted, span.after, span.last))
                    records |= {record.batch_id: record for record in found}
        return counts, records

    def segments(self, after: int = 0, limit: int = 1000) -> list[Segment]:
        """Commit records in commit order."""
        listed = self._listed(after, limit)
        if listed and listed[0].number > after + 1 and (spans := self.spans()) and 0 <= after < spans[-1].last:
            last = min(after + limit, listed[0].number - 1, spans[-1].last)
            return [*self._completed(self._sealed().read(after, last)), *listed][:limit]
        return listed

    def _sealed(self) -> Archive:
        if self.sealed is None:
            raise StoreError("this ledger's older commit records are in its lake; open it with `IngestPipeline`")
        return self.sealed

    def _completed(self, archived: list[Segment]) -> list[Segment]:
        """Adds what a seal leaves out, since it changes."""
        if archived:
            self._sealed().place(archived, self.packs(archived[0].number, archived[-1].number))
            for record, revision in zip(archived, self._revisions(archived), strict=True):
                record.superseded_by = revision
        return archived

    def segment_of(self, event_id: str) -> Segment | None:
        """Where an id that is still remembered was accepted."""
        return self.segments_of([event_id]).get(event_id)

    def segments_of(self, event_ids: Collection[str]) -> dict[str, Segment]:
        """As `segment_of`, for many. Ids that are not remembered are left out."""
        numbers = self._numbers_of(sorted(event_ids))
        segments = {number: self.segment(number) for number in set(numbers.values())}
        return {each: segment for each, number in numbers.items() if (segment := segments[number])}

    def segment(self, number: int) -> Segment | None:
        return next(iter(self.segments(number - 1, 1)), None)

    def segments_in(self, packs: Sequence[Pack]) -> list[Segment]:
        """In order. Those that have moved since the packs were listed are left out."""
        names, last, found = {pack.name for pack in packs}, max(pack.last for pack in packs), []
        after = min(pack.first for pack in packs) - 1
        while after < last and (page := self.segments(after, min(last - after, 5000))):
            found += [segment for segment in page if segment.pack in names]
            after = page[-1].number
        return found

    def commit_record(self, batch_id: str) -> Segment | None:
        return self.counters([batch_id])[1].get(batch_id)

    def all_segments(self, after: int = 0) -> Iterator[Segment]:
        while page := self.segments(after):
            yield from page
            after = page[-1].number

    def forget_ids(self, before: int, *, dry_run: bool) -> int:
        """Drops the ids first seen before this moment. Returns how many."""
        done = through = self.marks().compacted
        spans = self.spans()
        for span in takewhile(lambda each: each.newest < before, spans):
            through = max(through, span.last)
        # Opened without its lake, a ledger forgets archived ids only a whole span at a time.
        is_readable = self.sealed is not None or not spans or through >= spans[-1].last
        segments = self.all_segments(through) if is_readable else ()
        for segment in takewhile(lambda each: clock.is_old(each.committed_at, before), segments):
            through = segment.number if segment.committed_at < before else through
        if through == done:
            return 0
        if dry_run:
            return self._forget_through(through, dry_run=True)
        # `forgetting` is raised first, since lookups must search for any id that may be gone.
        self.raise_mark("forgetting", through)
        forgotten = self._forget_through(through, dry_run=False)
        self.raise_mark("compacted", through)
        return forgotten

    def compact(
        self, older_than_iso: str | None = None, max_age_seconds: float | None = None, dry_run: bool = False
    ) -> int:
        """Forgets ids by when they were first seen, and returns how many. Events and evidence stay."""
        if older_than_iso is not None and max_age_seconds is None:
            return self.forget_ids(clock.from_iso(older_than_iso), dry_run=dry_run)
        if older_than_iso is None and max_age_seconds is not None and max_age_seconds >= 0:
            return self.forget_ids(clock.now() - int(max_age_seconds * clock.SECOND), dry_run=dry_run)
        raise ValueError("give either older_than_iso or a max_age_seconds that is not negative")
