"""The ledger, the lake and the dead letters against a model, through any order of commits, crashes and chores."""

import shutil
import tempfile
from collections import Counter
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from logweir.core import clock
from logweir.dlq import store
from logweir.ingest.commit import commit_batch
from logweir.ingest.submission import Submission
from logweir.storage.evidence import archiving, lookup
from logweir.storage.evidence.cleanup import clean_up
from logweir.storage.evidence.merging import merge
from logweir.storage.folder import FolderPacks
from logweir.storage.letters import OPEN, LetterIndex, Selection
from logweir.storage.sqlite_ledger import DedupeIndex
from tests.faults.support import batch_of
from tests.support.lines import access
from tests.support.site import Site

GOOD, BAD = [access(number) for number in range(5)], [b"noise 1", b"noise 2"]
STEPS = [
    (FolderPacks, "write"),
    (FolderPacks, "delete"),
    (DedupeIndex, "commit"),
    (DedupeIndex, "replace_packs"),
    (DedupeIndex, "archive"),
    (LetterIndex, "reserve"),
    (LetterIndex, "advance"),
]
frames = st.lists(st.sampled_from(GOOD + BAD), min_size=1, max_size=5)
crashes = st.none() | st.tuples(st.sampled_from(STEPS), st.booleans(), st.integers(0, 1))


class Crash(BaseException):
    """No handler in the product catches it."""


class InProcess(Submission):
    def add(self, batch):
        commit_batch(self._normalizing, self._stores, batch)


@contextmanager
def interrupted(step, after, skipped, by):
    """Calls `by` once, before or after a call of the step."""
    (owner, name), calls = step, []
    original = getattr(owner, name)

    def wrapper(*arguments):
        calls.append(None)
        is_due = len(calls) == skipped + 1
        if is_due and not after:
            by()
        result = original(*arguments)
        if is_due and after:
            by()
        return result

    with mock.patch.object(owner, name, wrapper):
        yield


def attempt(action, crash):
    """Whether the action came to its end."""

    def die():
        raise Crash

    if crash is None:
        action()
        return True
    with suppress(Crash), interrupted(*crash, by=die):
        action()
        return True
    return False


def numbered(lines):
    return [(line, lines[:index].count(line)) for index, line in enumerate(lines)]


class Pipeline(RuleBasedStateMachine):
    """Good lines that are sent to `suricata` are rejected there, and reach `nginx` by replay."""

    def __init__(self):
        super().__init__()
        self.site = Site(Path(tempfile.mkdtemp(prefix="lw-")))
        self.runtime, self.letters = self.site.runtime, self.site.runtime.dead_letters
        self.batches, self.unfinished = [], []
        self.remembered, self.misled = set(), []
        self.stored, self.rejected = Counter(), Counter()
        self.keys = {}

    def teardown(self):
        shutil.rmtree(self.site.folder)

    def accept(self, lines):
        fresh = set(lines) - self.remembered
        self.remembered |= fresh
        self.stored.update(line for line, _ in fresh)

    def send(self, connector, lines):
        batch = batch_of(self.runtime, connector, lines)
        self.batches.append(batch)
        good = [each for each in numbered(lines) if each[0] in GOOD]
        self.rejected.update(line for line in lines if line in BAD)
        self.accept(good) if connector == "nginx" else self.misled.extend(good)
        return batch

    @rule(connector=st.sampled_from(["nginx", "nginx", "suricata"]), lines=frames, crash=crashes)
    def deliver(self, connector, lines, crash):
        batch = self.send(connector, lines)
        if not attempt(lambda: commit_batch(self.runtime.normalizing, self.runtime.stores, batch), crash):
            self.unfinished.append(batch)

    @rule(lines=frames, others=frames, rival=st.sampled_from(["same batch", "other batch", "clean-up", "merge"]))
    def deliver_in_a_race(self, lines, others, rival):
        """The rival runs between the writing of the pack and its listing."""
        batch = self.send("nginx", lines)
        other = self.send("nginx", others) if rival == "other batch" else batch
        chore = {"clean-up": clean_up, "merge": merge}.get(rival)

        def race():
            chore(self.runtime.stores, "nginx") if chore else commit_batch(
                self.runtime.normalizing, self.runtime.stores, other
            )

        with interrupted((DedupeIndex, "commit"), False, 0, by=race):
            commit_batch(self.runtime.normalizing, self.runtime.stores, batch)

    @precondition(lambda self: self.batches)
    @rule(data=st.data())
    def redeliver_a_batch(self, data):
        commit_batch(self.runtime.normalizing, self.runtime.stores, data.draw(st.sampled_from(self.batches)))

    @rule()
    def retry_what_crashed(self):
        while self.unfinished:
            commit_batch(self.runtime.normalizing, self.runtime.stores, self.unfinished.pop())

    @rule(crash=crashes, patience=st.sampled_from([0, 3600]))
    def tidy(self, crash, patience):
        stores = self.runtime.stores
        for connector in stores.connectors():
            attempt(lambda name=connector: (merge(stores, name), clean_up(stores, name, patience)), crash)

    @rule(crash=crashes)
    def archive(self, crash):
        stores = self.runtime.stores
        self.site.follow()
        with mock.patch.multiple(archiving, RECORDS_KEPT=1, SECONDS_KEPT=0):
            for connector in stores.connectors():
                attempt(lambda name=connector: archiving.archive(stores, name), crash)

    @rule(crash=crashes)
    def replay(self, crash):
        self.retry_what_crashed()
        with mock.patch.object(store, "Submission", InProcess):
            attempt(lambda: self.letters.replay_pending(as_connector="nginx"), crash)
            self.letters.replay_pending(as_connector="nginx")
        self.accept(self.misled)
        self.misled.clear()

    @rule()
    def purge(self):
        self.letters.purge_replayed()

    @precondition(lambda self: self.remembered)
    @rule()
    def compact(self):
        self.retry_what_crashed()
        assert self.runtime.stores.ledger("nginx").forget_ids(clock.now() + 1, dry_run=False) == len(self.remembered)
        self.remembered.clear()

    @invariant()
    def lake_counters_and_letters_agree_with_the_model(self):
        events, totals = self.site.events(), self.site.totals()
        found = Counter(event["raw_sha256"] for event in events)
        wanted = Counter({sha256(line).hexdigest(): count for line, count in self.stored.items()})
        held = Counter(raw for _, raw in self.letters.with_bytes(self.letters.letters(Selection(statuses=OPEN))))
        owed = self.rejected + Counter(line for line, _ in self.misled)
        assert found <= wanted and held <= owed
        assert self.unfinished or (found, held) == (wanted, owed)
        assert totals["received"] == totals["accepted"] + totals["duplicate"] + totals["rejected"]
        assert totals["accepted"] == len(events)
        self.keys |= {event["evidence"]: event["raw_sha256"] for event in events}
        for key, digest in self.keys.items():
            assert sha256(lookup.get(self.runtime.stores, key)).hexdigest() == digest


TestPipeline = Pipeline.TestCase
TestPipeline.settings = settings(max_examples=25, stateful_step_count=20)
