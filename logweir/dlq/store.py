"""Dead letters: listing and replaying them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter

from msgspec.structs import replace

from logweir.broker.client import Broker
from logweir.config.model import Config
from logweir.config.source import SourceConfig
from logweir.core.errors import LogweirError
from logweir.core.grouping import in_groups
from logweir.dlq.frames import LetterFrames
from logweir.dlq.recording import catch_up, letter_id
from logweir.frames.batch import TARGET_BYTES, Batch, new_batch_id
from logweir.frames.origin import Origin
from logweir.ingest.commit import commit_batch
from logweir.ingest.normalizing import Normalizing
from logweir.ingest.submission import Submission
from logweir.outputs.service import Exports
from logweir.storage.letters import OPEN, Letter, Reservation, Selection
from logweir.storage.stores import Stores
from normalizers import Reason
from normalizers.catalogue import AUTO

_MOST_IN_A_REPLAY = 8192
"""Letters in one batch. Each batch costs a reservation and a commit, with their syncs."""


class DeadLetters:
    """Reads first catch up with the ledgers, so they are current whether or not a worker serves `dlq`."""

    def __init__(
        self, config: Config, stores: Stores, broker: Broker, normalizing: Normalizing, exports: Exports
    ) -> None:
        self._config, self.stores, self._broker = config, stores, broker
        self._normalizing, self._catalogue = normalizing, normalizing.catalogue
        self._exports = exports
        self._index = stores.letters

    def append(
        self, raw: bytes | str, reason: str = Reason.PARSE_FAILED, connector: str = AUTO, detail: str = ""
    ) -> Letter:
        """Stores a frame of your own as a dead letter. It is counted as received and rejected."""
        self._catalogue.check_name(connector)
        delivery = Origin(self._config, "python", SourceConfig(type="python")).delivery()
        frame = raw.encode() if isinstance(raw, str) else raw
        batch = Batch(connector, [delivery.refused(frame, Reason(reason), detail)])
        commit_batch(self._normalizing, self.stores, batch)
        return self.get(letter_id(connector, batch.id, 0))

    def letters(self, selection: Selection, *, newest_first: bool = False) -> Iterator[Letter]:
        catch_up(self.stores)
        return chain.from_iterable(self._index.pages(selection, newest_first=newest_first))

    def list_recent(self, limit: int = 50, reason: str | None = None, connector: str | None = None) -> list[Letter]:
        return list(islice(self.letters(Selection(reason=reason, connector=connector), newest_first=True), limit))

    def get(self, letter_id: str) -> Letter:
        for letter in self.letters(Selection(ids=[letter_id.lower() or "?"])):
            return letter
        raise LogweirError(f"there is no dead letter {letter_id!r}; `logweir dlq list` shows them")

    def raw(self, letter: Letter) -> bytes:
        return next(self.with_bytes([letter]))[1]

    def with_bytes(self, letters: Iterable[Letter]) -> Iterator[tuple[Letter, bytes]]:
        return LetterFrames(self.stores, self._exports).with_bytes(letters)

    def counts(self, selection: Selection) -> list[tuple[str, str, str, int]]:
        catch_up(self.stores)
        return self._index.counts(selection)

    def counts_by_reason(self) -> dict[str, int]:
        """Of the letters that no replay has yet got through."""
        totals: Counter[str] = Counter()
        for _, reason, _, count in self.counts(Selection(statuses=OPEN)):
            totals[reason] += count
        return dict(totals)

    def replay_one(self, letter_id: str, as_connector: str | None = None) -> bool:
        """False if an earlier replay has already got it through."""
        return bool(self.replay(Selection(ids=[self.get(letter_id).id]), as_connector))

    def replay_pending(
        self, reason: str | None = None, connector: str | None = None, as_connector: str | None = None
    ) -> int:
        return self.replay(Selection(reason=reason, connector=connector), as_connector)

    def purge(self, selection: Selection) -> int:
        """Removes entries from the index. Their bytes stay in the lake."""
        catch_up(self.stores)
        return self._index.purge(selection)

    def purge_replayed(self) -> int:
        return self.purge(Selection(statuses=["replayed"]))

    def replay(
        self, selection: Selection, as_connector: str | None = None, progress: Callable[[int], None] = lambda _: None
    ) -> int:
        """Sends the exact bytes again, with their first context. Returns how many letters were sent."""
        if as_connector is not None:
            self._catalogue.check_name(as_connector)
        catch_up(self.stores)
        if self._config.destinations:
            self._exports.register()
        submission = Submission(self._config, self.stores, self._broker, self._normalizing)
        frames, sent, count = LetterFrames(self.stores, self._exports), set[str](), 0
        destinations = self._config.destinations
        for page in self._index.pages(replace(selection, statuses=OPEN), size=_MOST_IN_A_REPLAY):
            # Those of a destination that has left the config stay pending, since nothing would send them.
            if undelivered := [letter for letter in page if letter.destination in destinations]:
                self._index.redeliver(undelivered, selection)
                count += len(undelivered)
            page = [letter for letter in page if not letter.destination]
            # A letter still bound to a batch is sent as that batch, so one that was under way does not double.
            under_way = sorted({letter.replay_batch for letter in page if letter.replay_batch} - sent)
            for reserved in chain(map(self._index.reserved, under_way), self._reserve(page, as_connector, selection)):
                if reserved.letters:
                    sent.add(reserved.batch_id)
                    submission.add(_replay_batch(reserved, frames))
                    count += len(reserved.letters)
                    progress(len(reserved.letters))
        catch_up(self.stores)
        if destinations and not submission.uses_stack:
            self._exports.deliver_all()
        return count

    def _reserve(self, letters: list[Letter], as_connector: str | None, selection: Selection) -> Iterator[Reservation]:
        aimed: dict[str, list[Letter]] = defaultdict(list)
        for letter in letters:
            if letter.status == "pending":
                aimed[as_connector or self._target(letter)].append(letter)
        for target in sorted(aimed):
            for group in in_groups(aimed[target], attrgetter("size"), TARGET_BYTES):
                yield self._index.reserve(group, new_batch_id(), target, selection)

    def _target(self, letter: Letter) -> str:
        asked = letter.received.connector if letter.reason == Reason.UNKNOWN_CONNECTOR else None
        return asked if asked and self._catalogue.knows(asked) else letter.connector


def _replay_batch(reserved: Reservation, frames: LetterFrames) -> Batch:
    target, runs = reserved.connector or AUTO, []
    for its_letters, run in frames.with_runs(reserved.letters):
        # Cut bytes never become whole, and what the reader refused stays refused unless it is sent elsewhere.
        by_reader = run.context.unwrapping_failed and target == its_letters[0].connector
        standing = {at: why for at, why in run.refusals.items() if by_reader or why.reason == Reason.TOO_LARGE}
        runs.append(replace(run, refusals=standing, letters=dict(enumerate(map(attrgetter("id"), its_letters)))))
    return Batch(target, runs, reserved.batch_id)
