"""A polled source's cursors and health.

lw:poll:<source>               JSON: `Progress`
lw:poll:<source>:seen          sorted set: the hash of a stored file's name -> when
lw:poll:<source>:requests      list: the times of the latest requests, newest first
lw:poll:<source>:did:<action>  set while an action may not be repeated
lw:poll:<source>:lock          held by the one poll that is running
"""

import time
from collections.abc import Sequence
from copy import deepcopy
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import msgspec

from logweir.core.errors import StoreError
from logweir.inputs.polling.contract import RateLimit

if TYPE_CHECKING:
    from redis import Redis

FORMAT_VERSION = 2
_EVERY_STREAM = "*"


class Cursor(msgspec.Struct):
    """One stream's. Times are seconds since the epoch. A round reads from `position` to `round_end`, by windows."""

    covered_from: int | None = None
    covered_to: int | None = None
    rechecked_at: int | None = None
    position: int | None = None
    round_end: int = 0
    window_end: int | None = None
    resume: Any = None
    clock: float = 0
    """The time, when it was last looked at."""
    leaps: list[tuple[float, int]] = []
    """Times that the clock leapt to, each with how far the stream had been read before."""

    began_at: float = 0
    not_before: float = 0
    failures: int = 0
    """Since a window was last finished."""
    failures_here: int = 0
    """Since a page was last stored."""
    error: str | None = None
    problem: str | None = None

    def restart_window(self) -> None:
        self.window_end, self.resume = None, None


class Progress(msgspec.Struct):
    format: int = FORMAT_VERSION
    settings: str = ""
    """A hash of the config that each cursor's `resume` belongs to."""
    cursors: dict[str, Cursor] = {}
    retired: dict[str, Cursor] = {}
    """Of streams that have left the config, and may come back."""
    postponed: dict[str, str] = {}
    """Files that could not be fetched, and why."""
    vendor_time: float = 0
    """The date of the vendor's latest reply."""
    waiting_for: str | None = None
    frames: int = 0
    last_seen: int | None = None
    """Microseconds."""

    @property
    def error(self) -> str | None:
        return next((cursor.error for cursor in self.cursors.values() if cursor.error), None)

    @property
    def problem(self) -> str | None:
        return next((cursor.problem for cursor in self.cursors.values() if cursor.problem), None)

    def follow(self, streams: Sequence[str]) -> None:
        known = self.retired | self.cursors
        first = known.pop(_EVERY_STREAM, Cursor())
        self.cursors = {stream: known.pop(stream, deepcopy(first)) for stream in dict.fromkeys(streams)}
        self.retired = known


def decode(stored: bytes | str) -> Progress:
    progress = msgspec.json.decode(stored, type=Progress)
    if progress.format > FORMAT_VERSION:
        raise StoreError("a poll's cursor was written by a newer logweir; upgrade this one")
    if progress.format == 1:  # it had one cursor for all streams, among its own keys
        shared = msgspec.json.decode(stored, type=Cursor)
        shared.clock = shared.began_at
        progress.format, progress.settings, progress.cursors = FORMAT_VERSION, "", {_EVERY_STREAM: shared}
    return progress


class ProgressStore:
    def __init__(self, client: "Redis", source: str) -> None:
        self._client = client
        self._key = f"lw:poll:{source}"
        self.lock_key = f"{self._key}:lock"

    def load(self) -> Progress:
        stored = self._client.get(self._key)
        return decode(stored) if stored else Progress()

    def save(self, progress: Progress, stored_file: str | None = None) -> None:
        with self._client.pipeline() as transaction:
            transaction.set(self._key, msgspec.json.encode(progress))
            if stored_file is not None:
                transaction.zadd(f"{self._key}:seen", {_short(stored_file): time.time()})
            transaction.execute()

    def has_seen(self, name: str) -> bool:
        return self._client.zscore(f"{self._key}:seen", _short(name)) is not None

    def forget_seen(self, before: float) -> None:
        self._client.zremrangebyscore(f"{self._key}:seen", "-inf", before)

    def may(self, action: str, seconds: int) -> bool:
        key = f"{self._key}:did:{action}"
        self.shorten(key, seconds)
        return bool(self._client.set(key, 1, nx=True, ex=seconds))

    def shorten(self, key: str, seconds: int) -> None:
        """A key that was set while the clock was ahead would last until that time comes."""
        if self._client.ttl(key) > seconds:
            self._client.expire(key, seconds)

    def book_request(self, limit: RateLimit) -> float:
        """Counts a request and returns 0, or returns the seconds until the limit has room for one."""
        key, now = f"{self._key}:requests", time.time()
        oldest = self._client.lindex(key, limit.requests - 1)
        if oldest is not None and 0 < (wait := float(oldest) + limit.per - now) <= limit.per:
            return wait
        self._client.lpush(key, now)
        self._client.ltrim(key, 0, limit.requests - 1)
        return 0


def _short(name: str) -> bytes:
    return sha256(name.encode()).digest()[:16]
