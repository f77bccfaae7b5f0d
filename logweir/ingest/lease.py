"""Keeps a claimed batch from other workers for as long as this process is alive."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from redis import RedisError

from logweir.broker.spool import LEASE_SECONDS, Spool

_RENEWALS_A_LEASE = 4


@contextmanager
def leased(spool: Spool, connectors: Collection[str], batch_id: str) -> Iterator[None]:
    done = threading.Event()

    def renew() -> None:
        while not done.wait(LEASE_SECONDS / _RENEWALS_A_LEASE):
            with suppress(RedisError):
                spool.renew(list(connectors), batch_id)

    thread = threading.Thread(target=renew, name="lease", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
