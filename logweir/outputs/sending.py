"""The connection to a destination, and the search for the events that make it refuse a request."""

import gc
import logging
import time
from collections.abc import Mapping
from contextlib import ExitStack

from logweir.core.errors import RemoteError, describe
from logweir.outputs.contract import DestinationConfig, Refused, Send, Shipment

# Servers and firewalls drop idle connections, often without a word.
_IDLE_SECONDS = 30
_BYTES_BETWEEN_COLLECTIONS = 64 << 20
_DOUBTS_BEFORE_SAMPLING = 3
_MOST_DOUBTS = 16
log = logging.getLogger(__name__)


class Connection:
    def __init__(self, name: str, config: DestinationConfig) -> None:
        self._name = name
        self._config = config
        self._open = ExitStack()
        self._send: Send | None = None
        self._used_at = 0.0
        self._uncollected = 0

    def close(self) -> None:
        self._send = None
        try:
            self._open.close()
        except Exception as error:
            log.info("destination %s did not close cleanly: %s", self._name, describe(error))

    def send(self, shipment: Shipment) -> Mapping[int, str]:
        """Raises only `RemoteError`."""
        if time.monotonic() - self._used_at > _IDLE_SECONDS:
            self.close()
        try:
            self._send = self._send or self._open.enter_context(self._config.connect())
            return self._send(shipment) or {}
        except Refused:
            raise
        except Exception as error:
            self.close()
            raise RemoteError(describe(error), getattr(error, "retry_after", None)) from error
        finally:
            self._used_at = time.monotonic()
            self._collect_garbage(shipment.bodies.size())

    def _collect_garbage(self, sent: int) -> None:
        """Clients leave request bodies in reference cycles, and the collector counts objects, not their size."""
        self._uncollected += sent
        if self._uncollected >= _BYTES_BETWEEN_COLLECTIONS:
            self._uncollected = 0
            gc.collect()


class Attempt:
    """Sends one shipment, halving any part that is refused whole. After an outage it goes on where it stopped."""

    def __init__(self, shipment: Shipment) -> None:
        self.key, self.size = shipment.key, len(shipment.bodies)
        self.pending = [range(self.size)]
        self.refused: dict[int, str] = {}
        self.taken = 0
        self.doubts = 0
        """Single events that were refused for what may be the destination's own fault."""
        self.refusal = ""

    def run(self, shipment: Shipment, connection: Connection, *, to_the_end: bool = False) -> None:
        """Stops early if it seems that every event would be refused."""
        while self.pending and (self.taken or to_the_end or self.doubts < _MOST_DOUBTS):
            if not self.taken and self.doubts >= _DOUBTS_BEFORE_SAMPLING:
                self._sample()
            items = self.pending[-1]
            try:
                refused = connection.send(shipment.part(items))
            except Refused as refusal:
                self.pending.pop()
                if half := len(items) // 2:
                    self.pending += [items[half:], items[:half]]
                else:
                    self.refused[items.start], self.refusal = refusal.reason, str(refusal)
                    self.doubts += not refusal.too_large
            else:
                self.pending.pop()
                self.refused |= {items[item]: reason for item, reason in refused.items()}
                self.taken += len(items) - len(refused)

    def give_up(self, reason: str) -> dict[int, str]:
        return self.refused | {item: reason for items in self.pending for item in items}

    def _sample(self) -> None:
        """Bad events come in runs, so the next to be tried is far from those that were."""
        self.pending.remove(longest := max(self.pending, key=len))
        middle = len(longest) // 2
        self.pending += filter(None, [longest[middle + 1 :], longest[:middle], longest[middle : middle + 1]])
