"""The spool: batches wait in Redis, and Celery's messages carry only their ids."""

from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from redis import Redis, ResponseError
from redis.exceptions import OutOfMemoryError

from logweir.config.model import SpoolLimits
from logweir.frames.batch import Batch

LEASE_SECONDS = 10
LONGEST_BACKOFF_SECONDS = 25
REST_SECONDS = 2
_SWEEP_LIMIT = 5000


class Claim(NamedTuple):
    payload: bytes
    attempts: int
    """This one included. Earlier ones ended with the worker's death."""
    routed: bool


class Spooled(NamedTuple):
    connector: str
    batch_id: str
    frames: int
    size: int
    age_seconds: float


class Spool:
    def __init__(self, client: Redis, limits: SpoolLimits) -> None:
        self._client = client
        self._limits = limits
        self._script = client.register_script(Path(__file__).with_suffix(".lua").read_text())

    @cached_property
    def bounds(self) -> tuple[int, int]:
        """For a connector and in all. Well under `maxmemory`, since a worker that meets it loses messages and exits."""
        memory = self._client.info("memory")["maxmemory"]
        total = min(self._limits.max_size, memory // 3) if memory else self._limits.max_size
        return int(min(self._limits.max_connector_size, total)), int(total)

    def put(self, batch: Batch) -> bool:
        """True once the batch is durable; False if there is no room. Putting a batch twice does no harm."""
        try:
            name = _name(batch.connector, batch.id)
            return bool(self._run("put", name, batch.payload, batch.count, LEASE_SECONDS * 1000, *self.bounds))
        except ResponseError as error:
            if isinstance(error, OutOfMemoryError) or "OOM" in str(error):
                return False
            raise

    def claim(self, connector: str, batch_id: str) -> Claim | None:
        """None if the batch is done, waiting out a back-off, or leased to a live worker."""
        reply = self._run("claim", _name(connector, batch_id), LEASE_SECONDS * 1000)
        return Claim(reply[0], reply[1], bool(reply[2])) if reply else None

    def renew(self, connectors: Iterable[str], batch_id: str) -> None:
        self._run("renew", LEASE_SECONDS * 1000, *(_name(connector, batch_id) for connector in connectors))

    def defer(self, connector: str, batch_id: str, *, store_failed: bool) -> None:
        """After `store_failed`, the connector's batches are tried one at a time until one commits."""
        rest = REST_SECONDS * 1000 if store_failed else 0
        self._run("defer", _name(connector, batch_id), LONGEST_BACKOFF_SECONDS * 1000, rest)

    def drop(self, connector: str, batch_id: str) -> None:
        self._run("drop", _name(connector, batch_id))

    def split(self, whole: Batch, parts: Iterable[Batch], keeping: Collection[str]) -> set[str]:
        """Replaces the batch with its parts, those of the connectors in `keeping` still leased to the caller.

        Returns the connectors whose parts are to be worked on now: none, if another caller came first.
        """
        described: list[Any] = []
        for part in parts:
            state = "claimed" if part.connector in keeping else "queued"
            described += [_name(part.connector, part.id), part.payload, part.count, state]
        taken = self._run("split", _name(whole.connector, whole.id), LEASE_SECONDS * 1000, *described)
        return {_parse(name)[0] for name in taken}

    def sweep(self) -> list[tuple[str, str]]:
        """The connector and id of each batch that needs a new message."""
        return [_parse(name) for name in self._run("sweep", LEASE_SECONDS * 1000, _SWEEP_LIMIT)]

    def has_rivals(self, connector: str) -> bool:
        """Whether any other connector has a message waiting."""
        return bool(self._run("rivals", connector))

    def in_flight(self) -> list[Spooled]:
        now, flat = self._run("flight")
        entries = []
        for name, described in zip(flat[::2], flat[1::2], strict=True):
            frames, spooled_at, size = map(int, described.split())
            entries.append(Spooled(*_parse(name), frames, size, (now - spooled_at) / 1000))
        return entries

    def _run(self, *arguments: Any) -> Any:
        return self._script(args=arguments)


def _name(connector: str, batch_id: str) -> str:
    return f"{connector}:{batch_id}"


def _parse(name: bytes) -> tuple[str, str]:
    connector, _, batch_id = name.decode().partition(":")
    return connector, batch_id
