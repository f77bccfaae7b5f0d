"""Keeps a claimed batch from other workers for as long as this process is alive and responsive."""

import faulthandler
import os
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import cache

from redis import RedisError

from logweir.broker.spool import LEASE_SECONDS, Spool
from logweir.ingest.sandbox import STALL_SECONDS
from logweir.ingest.watchdog import heartbeat

_RENEWALS_A_LEASE = 4
STUCK_SECONDS = 15


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)


@contextmanager
def leased(spool: Spool, connectors: Collection[str], batch_id: str, *, exit_if_stuck: bool) -> Iterator[None]:
    """With `exit_if_stuck`, the process exits if a parser is beyond the watchdog's reach."""
    done = threading.Event()

    def postpone_exit(seconds: float) -> None:
        """For native code that holds the interpreter, which stops the thread below too."""
        if exit_if_stuck:
            faulthandler.dump_traceback_later(seconds, exit=True, file=_nowhere())

    def renew() -> None:
        seen, stalled, pause = 0, 0.0, LEASE_SECONDS / _RENEWALS_A_LEASE
        while not done.wait(pause):
            beat = heartbeat.cell[0]
            seen, stalled = beat, stalled + pause if beat and beat == seen else 0.0
            if exit_if_stuck and stalled >= STALL_SECONDS:
                os._exit(1)
            postpone_exit(3 * STUCK_SECONDS)  # Redis may take its whole timeout, twice
            with suppress(RedisError):
                spool.renew(list(connectors), batch_id)
            postpone_exit(STUCK_SECONDS)

    postpone_exit(STUCK_SECONDS)
    thread = threading.Thread(target=renew, name="lease", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        if exit_if_stuck:
            faulthandler.cancel_dump_traceback_later()
