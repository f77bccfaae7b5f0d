"""All the destinations of one config."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import cached_property, partial
from typing import Any, cast

from logweir.core import clock
from logweir.core.errors import LogweirError, RemoteError, StoreError
from logweir.core.file_locks import locked
from logweir.ops.runtime import Runtime
from logweir.outputs import batches
from logweir.outputs.backfill import History, Progress, Request
from logweir.outputs.contract import DestinationConfig
from logweir.outputs.sender import Sender, back_off_seconds
from logweir.outputs.state import ALL_DESTINATIONS, SUMMARIES, ExportState, Health, Lane
from logweir.outputs.streams import ConnectorStream, Stream, SummaryStream
from logweir.outputs.transformed import Reviews
from logweir.storage.ledger import consumer_name
from logweir.storage.letters import Selection
from logweir.transforms.transformer import Reviewer

TURN_SECONDS = 20
REVIEW_DAYS = 30
SUMMARY_DAYS = 1
log = logging.getLogger(__name__)


class Exports:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._destinations = cast(dict[str, DestinationConfig], runtime.config.destinations)
        self._senders: dict[str, Sender] = {}
        self.state = ExportState(runtime.config.data_dir)

    @cached_property
    def reviewer(self) -> Reviewer:
        return Reviewer(self._runtime)

    def register(self) -> None:
        """Call before anything is ingested under this config: a new destination starts from then."""
        for name in self._destinations.keys() - self.state.healths().keys() if self._destinations else ():
            lanes = []
            for stream in self._connector_streams():
                try:
                    lanes.append(stream.lane_from_now(name))
                except StoreError as error:
                    log.warning("destination %s will be sent %s from its start: %s", name, stream.name, error)
            self.state.register(name, lanes)

    def departed(self) -> list[str]:
        """Destinations that have left the config, and for which retention still keeps events."""
        stores, prefix, known = self._runtime.stores, consumer_name(""), set(self.state.healths())
        for connector in stores.connectors():
            with suppress(StoreError):
                cursors = stores.ledger(connector).cursors()
                known |= {consumer.removeprefix(prefix) for consumer in cursors if consumer.startswith(prefix)}
        return sorted(known - self._destinations.keys())

    def forget(self, name: str) -> int:
        """Gives up what a departed destination is owed. Returns how many dead letters went with it."""
        if name in self._destinations:
            raise LogweirError(f"destination {name!r} is still in the config; remove it, restart, then forget it")
        if name not in (departed := self.departed()):
            raise LogweirError(
                f"no destination {name!r} has left the config; these have: {', '.join(departed) or 'none'}"
            )
        stores = self._runtime.stores
        with self._turn(name, wait=True):
            letters = stores.letters.purge(Selection(destination=name))
            for connector in stores.connectors():
                stores.ledger(connector).drop_cursor(consumer_name(name))
            self.state.forget(name)
        stores.audit.record("destination_forgotten", destination=name)
        return letters

    def streams(self) -> list[Stream]:
        return [*self._connector_streams(), SummaryStream(self.state)]

    def _connector_streams(self) -> list[ConnectorStream]:
        connectors = self._runtime.stores.connectors()
        return [ConnectorStream(self._runtime, self.reviews(name), name) for name in connectors]

    def reviews(self, connector: str) -> Reviews:
        return Reviews(self._runtime, self.state, self.reviewer, connector)

    def _turn(self, name: str, *, wait: bool) -> AbstractContextManager[bool]:
        return locked(self._runtime.config.data_dir, f"export-{name}", wait=wait)

    def sender(self, name: str) -> Sender:
        if name not in self._destinations:
            raise LogweirError(
                f"there is no destination {name!r}; the config has {', '.join(self._destinations) or 'none'}"
            )
        if name not in self._senders:
            self._senders[name] = Sender(name, self._destinations[name], self.state, self._runtime.stores.letters)
        return self._senders[name]

    def deliver(self, name: str, *, hurry: bool = False) -> int | None:
        """One turn; with `hurry`, all that is owed. Returns how many events, or None if another worker has the turn."""
        with self._turn(name, wait=hurry) as ours:
            if not ours or name not in self._destinations:
                return None
            self.register()
            return self.sender(name).run(self.streams(), float("inf") if hurry else TURN_SECONDS, hurry=hurry)

    def deliver_all(self) -> None:
        """For when no stack is running. Side by side, so that one that hangs delays no other."""
        self.register()
        with ThreadPoolExecutor(len(self._destinations) or 1) as pool:
            list(pool.map(partial(self.deliver, hurry=True), self._destinations))
        self.close()

    def backfill(self, name: str, request: Request, patience: float, progress: Progress) -> dict[str, int]:
        """Takes turns with live delivery. Raises `RemoteError` once the destination has failed for `patience`."""
        sender, label = self.sender(name), request.label()
        self.register()
        totals = Counter[str](delivered=0, dead_lettered=0)
        for stream, live_lane in self._lanes(name):
            if isinstance(stream, ConnectorStream) and request.connector in (None, stream.name):
                history = History(stream, live_lane, request)
                for counts in self._send_history(sender, history, f"{stream.name}-{label}", patience):
                    totals.update(counts)
                    progress(counts["delivered"])
                    # The stack's worker seldom finds the lock free meanwhile, so its turn is taken for it.
                    if self._runtime.broker.is_up() and self.is_due(name):
                        self.deliver(name)
        self._runtime.stores.audit.record("backfilled", destination=name, since=clock.iso(request.since), **totals)
        return dict(totals)

    def _send_history(
        self, sender: Sender, history: History, lane_name: str, patience: float
    ) -> Iterator[dict[str, int]]:
        """Gives each turn's counts."""
        more, failures, give_up_at = True, 0, time.monotonic() + patience
        while more:
            pause = 0.0
            with self._turn(sender.name, wait=True):
                sender.begin_turn(TURN_SECONDS)
                lane = self.state.lanes(sender.name).get(lane_name, Lane(sender.name, lane_name))
                try:
                    more = sender.next_parcel(history, lane, hurry=True)
                except RemoteError as error:
                    failures += 1
                    pause = error.retry_after or back_off_seconds(failures)
                    if not sender.delivered and time.monotonic() + pause > give_up_at:
                        raise
            progressed = sender.delivered or not pause
            yield {"delivered": sender.delivered, "dead_lettered": sender.dead_lettered}
            if progressed:
                failures, give_up_at = 0, time.monotonic() + patience
            time.sleep(pause)

    def is_due(self, name: str) -> bool:
        """Whether a turn now would have something to do."""
        if name not in self._destinations or clock.now() < self.state.healths().get(name, Health()).retry_at:
            return False
        for stream, lane in self._lanes(name):
            with suppress(StoreError):
                if batches.is_ready(self._destinations[name], stream, lane):
                    return True
        return any(self._runtime.stores.letters.pages(Selection(destination=name, statuses=["replaying"])))

    def prune(self) -> None:
        if not self._destinations:
            return
        self.state.prune_reviews(clock.now() - REVIEW_DAYS * clock.DAY)
        # Letters are read second, since a destination writes them before it moves on.
        spent = self.state.spent_summaries(clock.now() - SUMMARY_DAYS * clock.DAY)
        pages = self._runtime.stores.letters.pages(Selection(connector=SUMMARIES))
        self.state.drop_summaries(spent.difference(letter.unit for page in pages for letter in page))

    def close(self) -> None:
        for name, sender in self._senders.items():
            with self._turn(name, wait=True):
                sender.connection.close()

    def report(self) -> dict[str, dict[str, Any]]:
        healths, report = self.state.healths() if self._destinations else {}, {}
        for name, config in self._destinations.items():
            health = healths.get(name, Health())
            owed = list(self._owed(name)) if name in healths else []
            report[name] = {
                "type": config.type,
                "delivered": 0,
                "filtered": 0,
                "dead_lettered": 0,
                **self.state.counts(name),
                "backlog": sum(size for _, size in owed),
                "lag_seconds": max(((clock.now() - at) / clock.SECOND for at, _ in owed), default=0),
                "last_delivered": health.delivered_at and clock.iso(health.delivered_at),
                "error": health.error,
            }
        return report

    def dropped(self) -> dict[str, int]:
        """By the rule or suppression that dropped them."""
        return self.state.counts(ALL_DESTINATIONS) if self._destinations else {}

    def _owed(self, name: str) -> Iterator[tuple[int, int]]:
        """For each stream that is behind: when its oldest waiting unit was committed, and how many events wait."""
        for stream, lane in self._lanes(name):
            with suppress(StoreError):
                for oldest in stream.units(lane.done, 1):
                    yield oldest.at, batches.backlog(self._destinations[name], stream, lane)

    def _lanes(self, name: str) -> list[tuple[Stream, Lane]]:
        lanes = self.state.lanes(name)
        return [(stream, lanes.get(stream.name, Lane(name, stream.name))) for stream in self.streams()]
