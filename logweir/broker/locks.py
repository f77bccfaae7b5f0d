"""A lock across hosts that lapses soon after its holder dies."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from redis import Redis, RedisError

LAPSE_SECONDS = 15


def shorten_life(client: Redis, key: str, seconds: int) -> None:
    """Redis expires keys by its wall clock, so setting that back prolongs them."""
    if client.ttl(key) > seconds:
        client.expire(key, seconds)


@contextmanager
def held(client: Redis, key: str) -> Iterator[bool]:
    """Gives False at once if another has it."""
    lock = client.lock(key, timeout=LAPSE_SECONDS, blocking=False, thread_local=False)
    if not lock.acquire():
        shorten_life(client, key, LAPSE_SECONDS)
        yield False
        return
    done = threading.Event()

    def renew() -> None:
        while not done.wait(LAPSE_SECONDS / 4):
            with suppress(RedisError):
                lock.reacquire()

    threading.Thread(target=renew, name="lock", daemon=True).start()
    try:
        yield True
    finally:
        done.set()
        with suppress(RedisError):
            lock.release()
