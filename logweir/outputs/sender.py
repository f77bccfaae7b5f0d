"""Delivers to one destination."""

import logging
import random
import time
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from itertools import groupby

from logweir.core import clock
from logweir.core.errors import RemoteError, describe
from logweir.outputs import batches
from logweir.outputs.batches import Parcel
from logweir.outputs.contract import DestinationConfig, Refused, Shipment
from logweir.outputs.letters import LONGEST_REASON, letter_for
from logweir.outputs.sending import Attempt, Connection
from logweir.outputs.shaping import Shaper
from logweir.outputs.state import ExportState, Health, Lane
from logweir.outputs.streams import Stream
from logweir.storage.letters import Letter, LetterIndex, Selection

LONGEST_BACKOFF_SECONDS = 25
# This many events refused in a row are more likely the destination's fault than their own.
_ALIKE = 3
log = logging.getLogger(__name__)


class Sender:
    """The caller holds the destination's lock."""

    def __init__(self, name: str, config: DestinationConfig, state: ExportState, letters: LetterIndex) -> None:
        self.name = name
        self.config = config
        self.shaper = Shaper(config)
        self.connection = Connection(name, config)
        self._state = state
        self._letters = letters
        self._health = Health()
        self._deadline = 0.0
        self._interrupted: dict[tuple[str, str], Attempt] = {}
        self.delivered = 0
        self.dead_lettered = 0
        """Both in this turn."""

    def begin_turn(self, seconds: float) -> None:
        self._health, self._deadline = self._state.healths().get(self.name, Health()), time.monotonic() + seconds
        self.delivered = self.dead_lettered = 0

    def run(self, streams: Sequence[Stream], seconds: float, *, hurry: bool = False) -> int:
        """Returns how many events it delivered. `hurry` ignores linger and back-off."""
        self.begin_turn(seconds)
        lanes, failures = self._state.lanes(self.name), list[Exception]()
        for stream in streams:
            if stream.name not in lanes:
                self._guarded(stream, failures, self._open_lane, lanes)
        if clock.now() < self._health.retry_at and not hurry:
            return 0
        try:
            self._replay({stream.name: stream for stream in streams})
        except RemoteError as error:
            failures.append(error)
        # Those that failed last time go last, in any order, so that they cannot keep the others waiting.
        busy = sorted(
            (stream for stream in streams if stream.name in lanes),
            key=lambda stream: random.random() if lanes[stream.name].failing_since else -1,
        )
        while busy and time.monotonic() < self._deadline and not self._seems_down(failures):
            stream = busy.pop(0)
            if self._guarded(stream, failures, self.next_parcel, lanes[stream.name], hurry):
                busy.append(stream)
        if failures:
            self._back_off(failures[0])
        elif self._health.error and not self._health.failing_since:
            self._state.save(self.name, health=Health(delivered_at=self._health.delivered_at))
        return self.delivered

    def _seems_down(self, failures: list[Exception]) -> bool:
        remote = [failure for failure in failures if isinstance(failure, RemoteError)]
        return any(each.retry_after for each in remote) or (len(remote) >= 2 and not self.delivered)

    @staticmethod
    def _guarded(stream: Stream, failures: list[Exception], step: Callable[..., bool], *arguments: object) -> bool:
        """One connector's broken store must not hold up the others' events."""
        try:
            return step(stream, *arguments)
        except RemoteError as error:
            failures.append(error)
        except Exception as error:
            failures.append(OSError(f"cannot read {stream.name}: {describe(error)}"))
        return False

    def _open_lane(self, stream: Stream, lanes: dict[str, Lane]) -> bool:
        """A new connector is held against retention at once, even while the destination is down."""
        stream.hold(self.name, 0)
        lanes[stream.name] = Lane(self.name, stream.name)
        self._state.save(self.name, lanes[stream.name])
        return True

    def next_parcel(self, stream: Stream, lane: Lane, hurry: bool) -> bool:
        """Which units travel together is stored before they are sent, so that a retry is the same shipment."""
        if lane.through > lane.done:
            units = stream.units(lane.done, lane.through - lane.done)
        elif (hurry or batches.is_ready(self.config, stream, lane)) and (
            units := batches.next_units(self.config, stream, lane.done)
        ):
            lane.through, lane.position = units[-1].number, 0
            self._state.save(self.name, lane)
        else:
            return False
        parcel, counts = batches.pack(self.config, self.shaper, stream, units), dict[str, int]()
        for items in parcel.ranges(self.config, bisect_left(parcel.positions, lane.position)):
            if counts:  # the last shipment's are saved with the parcel's end
                self._state.save(self.name, lane, self._health, counts)
                if time.monotonic() > self._deadline:
                    return True
            counts = self._deliver(stream, lane, parcel, items)
        lane.done, lane.position = lane.through, 0
        lane.accepted += sum(unit.size - unit.rejected for unit in units)
        lane.rejected += sum(unit.rejected for unit in units)
        self._state.save(self.name, lane, self._health, counts | {"filtered": parcel.filtered})
        stream.hold(self.name, lane.done)
        return True

    def _deliver(self, stream: Stream, lane: Lane, parcel: Parcel, items: range) -> dict[str, int]:
        """Once the destination has failed for `retry_for`, events that have waited as long are given up on."""
        # A backfill's lane is named for its request, which decides what its shipments hold.
        shipment = parcel.shipment(items, f"{lane.through}{lane.stream.removeprefix(stream.name)}")
        try:
            refused = self._ship(shipment, lambda: self._takes_a_later_event(stream, lane, parcel, items))
            lane.failing_since = None
        except RemoteError as error:
            lane.failing_since = lane.failing_since or self._health.failing_since
            self._state.save(self.name, lane, self._health)
            if stream.purpose != "live" or not self._has_waited(max(parcel.units[-1].at, lane.failing_since or 0)):
                raise
            refused = self._give_up(shipment, error)
        failed = [parcel.undelivered(items[item], reason) for item, reason in sorted(refused.items())]
        self._letters.add([letter_for(self.name, stream.name, each) for each in failed])
        lane.position = parcel.positions[items[-1]] + 1
        self.delivered += len(items) - len(failed)
        self.dead_lettered += len(failed)
        return {"delivered": len(items) - len(failed), "dead_lettered": len(failed)}

    def _has_waited(self, since: int) -> bool:
        return clock.now() - since >= self.config.retry_for * clock.SECOND

    def _give_up(self, shipment: Shipment, error: RemoteError) -> Mapping[int, str]:
        self._health.error = str(error)
        attempt = self._interrupted.pop((shipment.stream, shipment.purpose), None) or Attempt(shipment)
        return attempt.give_up(f"not delivered within retry_for: {error}")

    def _ship(self, shipment: Shipment, works: Callable[[], bool] | None) -> Mapping[int, str]:
        """If every event is refused alike, that is an outage, unless `works` finds otherwise or is not given."""
        slot, health = (shipment.stream, shipment.purpose), self._health
        attempt = self._interrupted.get(slot)
        if attempt is None or (attempt.key, attempt.size) != (shipment.key, len(shipment.bodies)):
            attempt = self._interrupted[slot] = Attempt(shipment)
        try:
            attempt.run(shipment, self.connection)
            if works and not attempt.taken and attempt.doubts and health.refused_in_a_row + attempt.doubts >= _ALIKE:
                if not works():
                    del self._interrupted[slot]
                    raise RemoteError(f"{attempt.refusal} to every event; `logweir destinations test` shows why")
                attempt.run(shipment, self.connection, to_the_end=True)
        except RemoteError:
            health.failing_since = health.failing_since or clock.now()
            raise
        del self._interrupted[slot]
        if attempt.taken:
            self._health = Health(delivered_at=clock.now())
        else:
            self._health = Health(
                delivered_at=health.delivered_at, refused_in_a_row=health.refused_in_a_row + attempt.doubts
            )
        return attempt.give_up(attempt.refusal)

    def _takes_a_later_event(self, stream: Stream, lane: Lane, parcel: Parcel, items: range) -> bool:
        """Without this witness, a few bad events could stop their stream for a day. It is sent again in its turn."""
        later = batches.pack(self.config, self.shaper, stream, batches.next_units(self.config, stream, lane.through))
        if not later.bodies:
            if items.stop == len(parcel.bodies):
                return False
            later = parcel
        try:
            return not self.connection.send(later.shipment(range(len(later.bodies))[-1:], "witness"))
        except Refused:
            return False

    def _replay(self, streams: Mapping[str, Stream]) -> None:
        """Letters that `dlq replay` has marked go to this destination alone."""
        for page in self._letters.pages(Selection(destination=self.name, statuses=["replaying"])):
            for (name, number), group in groupby(page, key=lambda letter: (letter.connector, letter.unit or 0)):
                if time.monotonic() > self._deadline:
                    return
                letters, parcel = {letter.frame: letter for letter in group}, Parcel(name, "replay")
                try:
                    (unit,) = streams[name].units(number - 1, 1)
                    loaded = streams[name].load(unit, with_rejected=True, live=False)
                    parcel.add(unit, self.shaper.shape(loaded, sorted(letters)))
                    # The destination's rules may have changed, and no longer want some.
                    left_out = None if loaded.lines else "the lake no longer holds it"
                except Exception as error:
                    left_out = f"cannot read {name}: {describe(error)}"
                for items in parcel.ranges(self.config):
                    self._resend(parcel, items, [letters.pop(parcel.positions[item]) for item in items])
                self._letters.settle([(letter.id, left_out) for letter in letters.values()])

    def _resend(self, parcel: Parcel, items: range, letters: list[Letter]) -> None:
        label = sha256(repr([(letter.id, letter.attempts) for letter in letters]).encode()).hexdigest()[:16]
        shipment = parcel.shipment(items, f"replay-{label}")
        try:
            refused = self._ship(shipment, None)
        except RemoteError as error:
            if not self._has_waited(self._health.failing_since or 0):
                raise
            refused = self._give_up(shipment, error)
        reasons = {item: reason[:LONGEST_REASON] for item, reason in refused.items()}
        self._letters.settle([(letter.id, reasons.get(item)) for item, letter in enumerate(letters)])
        self.delivered += len(letters) - len(refused)
        self._state.save(self.name, health=self._health, counts={"delivered": len(letters) - len(refused)})

    def _back_off(self, failure: Exception) -> None:
        health, cause = self._health, str(failure)
        if health.error != cause:
            log.warning("destination %s: %s", self.name, cause)
        health.error, health.failures = cause, health.failures + 1
        # The other connectors' events should not wait long for a store that is broken.
        pause = failure.retry_after or back_off_seconds(health.failures) if isinstance(failure, RemoteError) else 1
        health.retry_at = clock.now() + int(pause * clock.SECOND)
        self._state.save(self.name, health=health)


def back_off_seconds(failures: int) -> float:
    return min(2.0 ** min(failures - 1, 10), LONGEST_BACKOFF_SECONDS)
