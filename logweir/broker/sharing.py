"""Keeps one connector from taking all of a worker.

Beside its pool, a worker has a spare process. While a connector floods, hangs or waits for its ledger, the spare takes
the other connectors' batches straight from their queues.
"""

import time
from collections.abc import Callable, Collection
from contextlib import suppress

from redis import RedisError

from logweir.broker.queues import SendError
from logweir.broker.roster import LONG_SECONDS, Roster
from logweir.ingest.work import TURN_SECONDS, take_turn, work
from logweir.ops.runtime import Runtime
from logweir.storage.ledger import Counts

_LISTEN_SECONDS = 0.05
_DOZE_SECONDS = 0.2
_RECONNECT_SECONDS = 0.5


class Sharer:
    """One process's part. It exits if a parser is beyond the watchdog's reach, so something must start it again."""

    def __init__(self, roster: Roster, place: int, connectors: Collection[str]) -> None:
        self._roster = roster
        self._place = place
        self._connectors = list(connectors)
        self._serves = frozenset(connectors).__contains__
        roster.clear(place)  # the process that had this place may have died in a turn

    def take_turn(self, runtime: Runtime, connector: str, batch_id: str) -> Counts:
        """If the connector already has every other process, the spare included, this one stands in for the spare."""
        with self._roster.showing(self._place, connector):
            if not self._roster.holds_every_place(connector):
                return take_turn(runtime, connector, batch_id, self._serves, exit_if_stuck=True)
        counts, ends_at = Counts(), time.monotonic() + TURN_SECONDS
        with suppress(RedisError, SendError):  # the sweep makes up for it
            runtime.broker.queues.enqueue_again(connector, batch_id)
            while True:
                counts += self._serve_another(runtime, self._roster.long_held() | {hash(connector)})
                if time.monotonic() > ends_at or hash(connector) not in self._roster.long_held():
                    break
        return counts

    def stand_by(self, runtime: Callable[[], Runtime], is_wanted: Callable[[], bool]) -> None:
        """The spare's whole life. While the pool keeps up it leaves the queues to Celery, so that Flower sees them."""
        while is_wanted():
            try:
                if held := self._roster.long_held():
                    self._serve_another(runtime(), held)
                else:
                    time.sleep(LONG_SECONDS if self._roster.idle_seconds() < 2 * TURN_SECONDS else _DOZE_SECONDS)
            except RedisError:
                time.sleep(_RECONNECT_SECONDS)

    def _serve_another(self, runtime: Runtime, held: set[int]) -> Counts:
        others = [connector for connector in self._connectors if hash(connector) not in held]
        if (taken := runtime.broker.queues.wait_for_next(others, _LISTEN_SECONDS)) is None:
            return Counts()
        connector, batch_id = taken
        # Redis serves the first queue that has a message.
        self._connectors.sort(key=connector.__eq__)
        with self._roster.showing(self._place, connector):
            if not self._roster.holds_every_place(connector):
                return work(runtime, connector, batch_id, self._serves, exit_if_stuck=True)
        with suppress(SendError):
            runtime.broker.queues.enqueue_again(connector, batch_id)
        return Counts()
