"""The connection to a destination, and the search for the events that make it refuse a request."""

import gc
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack

from logweir.core import clock
from logweir.core.errors import RemoteError, describe
from logweir.outputs.contract import DestinationConfig, PartlyTaken, Refused, Request, Send
from logweir.outputs.state import Health

# Servers and firewalls drop idle connections, often without a word.
_IDLE_SECONDS = 30
_BYTES_BETWEEN_COLLECTIONS = 64 << 20
_DOUBTS_BEFORE_SAMPLING = 3
_MOST_DOUBTS = 16
# This many events refused in a row are more likely the destination's fault than their own.
_ALIKE = 3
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

    def send(self, request: Request) -> Mapping[int, str]:
        """Raises only `RemoteError`."""
        if time.monotonic() - self._used_at > _IDLE_SECONDS:
            self.close()
        try:
            self._send = self._send or self._open.enter_context(self._config.connect())
            return self._send(request) or {}
        except (Refused, PartlyTaken):
            raise
        except Exception as error:
            self.close()
            raise RemoteError(describe(error), getattr(error, "retry_after", None)) from error
        finally:
            self._used_at = time.monotonic()
            self._collect_garbage(request.bodies.size())

    def _collect_garbage(self, sent: int) -> None:
        """Clients leave request bodies in reference cycles, and the collector counts objects, not their size."""
        self._uncollected += sent
        if self._uncollected >= _BYTES_BETWEEN_COLLECTIONS:
            self._uncollected = 0
            gc.collect()


class Attempt:
    """Sends one request, halving any part that is refused whole. After an outage it goes on where it stopped."""

    def __init__(self, request: Request) -> None:
        self.key, self.size = request.key, len(request.bodies)
        self.pending = [range(self.size)]
        self.refused: dict[int, str] = {}
        self.taken = 0
        self._stored: set[int] = set()
        self.doubts = 0
        """Single events that were refused for what may be the destination's own fault."""
        self.refusal = ""

    def run(self, request: Request, connection: Connection, *, to_the_end: bool = False) -> None:
        """Stops early if it seems that every event would be refused."""
        while self.pending and (self.taken or to_the_end or self.doubts < _MOST_DOUBTS):
            if not self.taken and self.doubts >= _DOUBTS_BEFORE_SAMPLING:
                self._sample()
            items = self.pending[-1]
            try:
                refused = connection.send(request.part(items))
            except PartlyTaken as partly:
                self._stored.update(items[item] for item in partly.taken)
                raise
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
        return self.refused | {item: reason for items in self.pending for item in items if item not in self._stored}

    def _sample(self) -> None:
        """Bad events come in runs, so the next to be tried is far from those that were."""
        self.pending.remove(longest := max(self.pending, key=len))
        middle = len(longest) // 2
        self.pending += filter(None, [longest[middle + 1 :], longest[:middle], longest[middle : middle + 1]])


class Narrowing:
    """Tells events that are at fault from a destination that is, and keeps the destination's health."""

    def __init__(self, connection: Connection) -> None:
        self.health = Health()
        self._connection = connection
        self._interrupted: dict[tuple[str, str], Attempt] = {}

    def send(self, request: Request, works: Callable[[], bool] | None) -> Mapping[int, str]:
        """If every event is refused alike, that is an outage, unless `works` finds otherwise or is not given."""
        slot = request.stream, request.purpose
        attempt = self._interrupted.get(slot)
        if attempt is None or (attempt.key, attempt.size) != (request.key, len(request.bodies)):
            attempt = self._interrupted[slot] = Attempt(request)
        try:
            attempt.run(request, self._connection)
            doubts = self.health.refused_in_a_row + attempt.doubts
            if works and not attempt.taken and attempt.doubts and doubts >= _ALIKE:
                if not works():
                    del self._interrupted[slot]
                    raise RemoteError(f"{attempt.refusal} to every event; `logweir destinations test` shows why")
                attempt.run(request, self._connection, to_the_end=True)
        except RemoteError:
            self.note_failure()
            raise
        del self._interrupted[slot]
        self.note_answer(attempt.taken, attempt.doubts)
        return attempt.give_up(attempt.refusal)

    def note_failure(self) -> None:
        self.health.failing_since = self.health.failing_since or clock.now()

    def note_answer(self, taken: int, doubts: int = 0) -> None:
        doubted = Health(delivered_at=self.health.delivered_at, refused_in_a_row=self.health.refused_in_a_row + doubts)
        self.health = Health(delivered_at=clock.now()) if taken else doubted

    def give_up(self, request: Request, error: RemoteError) -> Mapping[int, str]:
        self.health.error = str(error)
        attempt = self._interrupted.pop((request.stream, request.purpose), None) or Attempt(request)
        return attempt.give_up(f"not delivered within retry_for: {error}")
