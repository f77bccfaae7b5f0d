"""Delivers to one destination.

Which entries travel together is stored before they are sent, so that a retry is the same request. Small batches of
several streams share one request and its two transactions. A large one, or one that has failed alone, goes alone.
"""

import logging
import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from itertools import groupby

from logweir.core import clock
from logweir.core.errors import RemoteError, describe
from logweir.core.retry import Backoff
from logweir.outputs import batches
from logweir.outputs.batches import ExportBatch
from logweir.outputs.contract import DestinationConfig, Refused, Request
from logweir.outputs.jobs import Jobs
from logweir.outputs.letters import LONGEST_REASON, letter_for
from logweir.outputs.sending import Connection, Narrowing
from logweir.outputs.state import Cursor, ExportState, Health
from logweir.outputs.streams import Stream
from logweir.storage.letters import Letter, LetterIndex, Selection
from logweir.storage.trusted_time import trusted_now

BACKOFF = Backoff(1, 25)
TURN_SECONDS = 20
# After this long, a turn makes way for the next, which looks at every stream again.
_CATCHING_UP_SECONDS = 2
log = logging.getLogger(__name__)


class Sender:
    """The caller holds the destination's lock."""

    def __init__(
        self, name: str, config: DestinationConfig, state: ExportState, letters: LetterIndex, jobs: Jobs
    ) -> None:
        self.name = name
        self.config = config
        self.jobs = jobs
        self.connection = Connection(name, config)
        self.counts = Counter[str]()
        """What this turn has added to the destination's counters."""
        self._state = state
        self._letters = letters
        self._narrowing = Narrowing(self.connection)
        self._deadline = 0.0
        self._failures: list[Exception] = []

    def begin_turn(self, seconds: float = TURN_SECONDS) -> None:
        self._narrowing.health = self._state.healths().get(self.name, Health())
        self._deadline, self.counts, self._failures = time.monotonic() + seconds, Counter(), []

    def run(self, streams: Sequence[Stream], *, hurry: bool = False) -> bool:
        """`hurry` sends all that is owed, whatever the linger and back-off. Returns whether it only ran out of time."""
        self.begin_turn(float("inf") if hurry else TURN_SECONDS)
        last_round_at, cursors = time.monotonic() + _CATCHING_UP_SECONDS, self._cursors(streams)
        if self._narrowing.health.is_paused and not (hurry or self._narrowing.health.works_in_part):
            return False
        with self._guarded("dead letters"):
            self._replay({stream.name: stream for stream in streams})
        waiting = [stream for stream in streams if stream.name in cursors]
        while waiting and self._may_go_on() and (hurry or time.monotonic() < last_round_at):
            waiting = self._round(waiting, cursors, hurry)
        health = self._narrowing.health
        if self._failures:
            self._back_off(self._failures[0])
        elif health.error and not health.failing_since:
            self._state.save(self.name, health=Health(delivered_at=health.delivered_at))
        return bool(waiting) and not self._failures

    def _cursors(self, streams: Sequence[Stream]) -> dict[str, Cursor]:
        """A new connector is held against retention at once, even while the destination is down."""
        cursors, new = self._state.cursors(self.name), []
        for stream in streams:
            if stream.name not in cursors:
                with self._guarded(stream.name):
                    stream.hold(self.name, 0)
                    new.append(cursors.setdefault(stream.name, Cursor(self.name, stream.name)))
        if new:
            self._state.save(self.name, new)
        return cursors

    def _may_go_on(self) -> bool:
        seems_down = sum(isinstance(each, RemoteError) for each in self._failures) >= 2 and not self.counts["delivered"]
        return time.monotonic() < self._deadline and not seems_down and not self._asked_pause()

    def _asked_pause(self) -> float:
        return max((each.retry_after or 0 for each in self._failures if isinstance(each, RemoteError)), default=0)

    @contextmanager
    def _guarded(self, what: str) -> Iterator[None]:
        """One connector's broken store must not hold up the others' events."""
        try:
            yield
        except RemoteError as error:
            self._failures.append(error)
        except Exception as error:
            self._failures.append(OSError(f"cannot read or prepare {what}: {describe(error)}"))

    def _round(self, streams: list[Stream], cursors: Mapping[str, Cursor], hurry: bool) -> list[Stream]:
        """One batch of each stream. Returns those that have been sent theirs, and may have another."""
        retries, shared, more = defaultdict(list), list[ExportBatch](), list[Stream]()
        events = size = 0

        def batch_of(stream: Stream) -> ExportBatch | None:
            batch = None
            with self._guarded(stream.name):
                batch = self.next_batch(stream, cursors[stream.name], hurry)
            if batch and batch.more:
                more.append(stream)
            return batch

        # In any order, and those that failed last time at the end, so that none can keep the others waiting.
        for stream in random.sample(streams, len(streams)):
            if (cursor := cursors[stream.name]).request or cursor.failing_since:
                retries[cursor.request or stream.name].append(stream)
            elif self._may_go_on() and (batch := batch_of(stream)):
                length, weight = len(batch.bodies), batch.bodies.size()
                if batch.more or not self._fits(length, weight):
                    self._send_shared([batch])
                    continue
                if not self._fits(events + length, size + weight):
                    self._send_shared(shared)
                    shared, events, size = [], 0, 0
                shared.append(batch)
                events, size = events + length, size + weight
        self._send_shared(shared)
        for group in retries.values():
            if self._may_go_on():
                self._send_shared(list(filter(None, map(batch_of, group))))
        return [stream for stream in more if cursors[stream.name].done == cursors[stream.name].through]

    def _fits(self, events: int, size: int) -> bool:
        return (
            events <= min(self.config.batch_events, batches.most_events(self.config)) and size <= self.config.batch_size
        )

    def next_batch(self, stream: Stream, cursor: Cursor, hurry: bool) -> ExportBatch | None:
        if cursor.through > cursor.done:
            # Numbers can have gaps, and a retry with a later entry would be another request.
            following = stream.entries(cursor.done, cursor.through - cursor.done)
            entries, more = [entry for entry in following if entry.number <= cursor.through], True
        elif hurry or not self.config.linger or batches.is_ready(self.config, stream, cursor):
            entries, more = batches.next_entries(self.config, stream, cursor.done)
        else:
            return None
        if not entries:
            return None
        batch = ExportBatch(stream, cursor, more)
        for entry, shaped in zip(entries, self.jobs.shape(stream, entries), strict=True):
            batch.add(entry, shaped)
        # Before anything is sent: a retry under the same key may be ignored, though the event is in it then.
        self._add_letters(batch, batch.failed)
        cursor.through = max(cursor.through, entries[-1].number)
        return batch

    def _send_shared(self, group: list[ExportBatch]) -> None:
        full = sorted((batch for batch in group if batch.unsent), key=lambda batch: batch.stream.name)
        if len(full) > 1 and self._send_joined(full, group):
            return
        if empty := [batch for batch in group if not batch.unsent]:
            self._finish(empty)
        # A failure may lie with one stream, whose index is missing. Until one gets through alone, they stay together.
        for tried, batch in enumerate(random.sample(full, len(full))):
            if self._asked_pause() or (tried and not self._may_go_on()):
                return
            with self._guarded(batch.stream.name):
                self.send_alone(batch)
                self._part(full)

    def _send_joined(self, full: list[ExportBatch], group: list[ExportBatch]) -> bool:
        """False if its batches are to be tried alone."""
        request, cursors = Request.join([batch.request(batch.unsent) for batch in full]), [each.cursor for each in full]
        for cursor in cursors:
            cursor.request = request.key
        self._save(cursors)
        while True:
            try:
                refused = self.connection.send(request)
                break
            except Refused:
                self._part(full)
                return False
            except RemoteError as error:
                had_failed = any(cursor.failing_since for cursor in cursors)
                self._narrowing.note_failure()
                self._note_failure(cursors)
                if error.retry_after and not self._has_waited(cursors[0].failing_since or 0):
                    self._failures.append(error)
                # The first failure may be a lost reply, so the same key gets another try before any other is used.
                if had_failed or error.retry_after:
                    return False
        self._narrowing.note_answer(len(request.bodies) - len(refused))
        counts, start = Counter[str](), 0
        for batch in full:
            items = batch.unsent
            own = {item - start: reason for item, reason in refused.items() if 0 <= item - start < len(items)}
            counts.update(self._settle(batch, items, own))
            batch.cursor.failing_since, start = None, start + len(items)
        self._finish(group, counts)
        return True

    def _part(self, group: list[ExportBatch]) -> None:
        if cursors := [batch.cursor for batch in group if batch.cursor.request]:
            for cursor in cursors:
                cursor.request = None
            self._save(cursors)

    def send_alone(self, batch: ExportBatch) -> None:
        counts = Counter[str]()
        for items in batch.ranges(self.config):
            self._save([batch.cursor], counts)  # the last request's are saved with the batch's end
            if counts and time.monotonic() > self._deadline:
                return
            counts = self._settle(batch, items, self._deliver(batch, items))
        self._finish([batch], counts)

    def _deliver(self, batch: ExportBatch, items: range) -> Mapping[int, str]:
        """Once the destination has failed for `retry_for`, events that have waited as long are given up on."""
        request, cursor = batch.request(items), batch.cursor
        try:
            refused = self._narrowing.send(request, lambda: self._takes_a_later_event(batch, items))
        except RemoteError as error:
            self._note_failure([cursor])
            if request.purpose != "live" or not self._has_waited(max(batch.entries[-1].at, cursor.failing_since or 0)):
                raise
            return self._narrowing.give_up(request, error)
        cursor.failing_since = None
        return refused

    def _settle(self, batch: ExportBatch, items: range, refused: Mapping[int, str]) -> Counter[str]:
        self._add_letters(batch, {batch.positions[items[item]]: reason for item, reason in refused.items()})
        batch.cursor.position = batch.positions[items[-1]] + 1
        return batch.counts_of(items, refused)

    def _add_letters(self, batch: ExportBatch, reasons: Mapping[int, str]) -> None:
        if reasons:
            self._letters.add([letter_for(self.name, batch.stream.name, each) for each in batch.undelivered(reasons)])

    def _finish(self, group: Sequence[ExportBatch], counts: Mapping[str, int] = {}) -> None:
        totals = Counter(counts)
        for batch in group:
            batch.move_cursor()
            totals.update(batch.counts())
        self._save([batch.cursor for batch in group], totals)

    def _save(self, cursors: Iterable[Cursor], counts: Mapping[str, int] = {}) -> None:
        self._state.save(self.name, cursors, self._narrowing.health, counts)
        self.counts.update(counts)

    def _note_failure(self, cursors: list[Cursor]) -> None:
        for cursor in cursors:
            if not cursor.failing_since:
                cursor.failing_since, self._narrowing.health.works_in_part = self._narrowing.health.failing_since, False
        self._save(cursors)

    def _has_waited(self, since: int) -> bool:
        due = since + self.config.retry_for * clock.SECOND
        return clock.now() >= due and trusted_now(self._state.data_dir) >= due

    def _takes_a_later_event(self, batch: ExportBatch, items: range) -> bool:
        """Without this probe, a few bad events could stop their stream for a day. It is sent again in its turn."""
        later = self.next_batch(batch.stream, Cursor(self.name, batch.stream.name, done=batch.cursor.through), True)
        if not (later and later.bodies):
            if items.stop == len(batch.bodies):
                return False
            later = batch
        try:
            return not self.connection.send(later.request(range(len(later.bodies))[-1:], "probe"))
        except Refused:
            return False

    def _replay(self, streams: Mapping[str, Stream]) -> None:
        """Letters that `dlq replay` has marked go to this destination alone."""
        for page in self._letters.pages(Selection(destination=self.name, statuses=["replaying"])):
            for (name, number), group in groupby(page, key=lambda letter: (letter.connector, letter.unit or 0)):
                if time.monotonic() > self._deadline:
                    return
                letters = {letter.frame: letter for letter in group}
                try:
                    (entry,) = streams[name].entries(number - 1, 1)
                    loaded = streams[name].load(entry, with_rejected=True, live=False)
                    batch = ExportBatch(streams[name], Cursor(self.name, name))
                    batch.add(entry, self.jobs.shaper.shape(loaded, sorted(letters)))
                    failed = [(letters.pop(at).id, reason[:LONGEST_REASON]) for at, reason in batch.failed.items()]
                    self._letters.settle(failed)
                    # The destination's rules may have changed, and no longer want some.
                    ranges, left_out = (
                        batch.ranges(self.config),
                        None if loaded.lines else "the lake no longer holds it",
                    )
                except Exception as error:
                    ranges, left_out = iter(()), f"cannot read {name}: {describe(error)}"
                for items in ranges:
                    self._resend(batch, items, [letters.pop(batch.positions[item]) for item in items])
                self._letters.settle([(letter.id, left_out) for letter in letters.values()])

    def _resend(self, batch: ExportBatch, items: range, letters: list[Letter]) -> None:
        label = sha256(repr([(letter.id, letter.attempts) for letter in letters]).encode()).hexdigest()[:16]
        request = replace(batch.request(items, f"replay-{label}"), purpose="replay")
        try:
            refused = self._narrowing.send(request, None)
        except RemoteError as error:
            if not self._has_waited(self._narrowing.health.failing_since or 0):
                raise
            refused = self._narrowing.give_up(request, error)
        reasons = {item: reason[:LONGEST_REASON] for item, reason in refused.items()}
        self._letters.settle([(letter.id, reasons.get(item)) for item, letter in enumerate(letters)])
        self._save([], {**batch.counts_of(items, refused), "dead_lettered": 0})

    def _back_off(self, failure: Exception) -> None:
        health, cause = self._narrowing.health, str(failure)
        if health.error != cause:
            log.warning("destination %s: %s", self.name, cause)
        health.error, health.failures = cause, health.failures + 1
        asked, remote = self._asked_pause(), any(isinstance(each, RemoteError) for each in self._failures)
        health.works_in_part = not asked and (health.works_in_part or self.counts["delivered"] > 0 or not remote)
        pause = asked or BACKOFF.pause(1 if health.works_in_part else health.failures)
        health.paused_at = clock.now()
        health.retry_at = health.paused_at + int(pause * clock.SECOND)
        self._save([])
