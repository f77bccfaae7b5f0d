"""Gives a worker with a pool of processes its spare one. `logweir.broker.sharing` says what it is for."""

import logging
import signal
from functools import cache
from typing import Any

from billiard import get_context
from billiard.process import current_process
from celery import bootsteps, signals
from celery.concurrency import prefork

from logweir.broker.roster import Roster
from logweir.broker.sharing import Sharer
from logweir.core.processes import die_with_parent, give_way
from logweir.ingest.observing import flush_all
from tasks.application import app, runtime
from tasks.lifecycle import served_connectors

_TEND_SECONDS = 1
_STOP_SECONDS = 10
_forks = get_context("fork")
log = logging.getLogger(__name__)


class Spare(bootsteps.StartStopStep):
    """A step of the consumer, which stops and starts with each connection to the broker. The spare outlasts them."""

    roster: Roster | None = None
    """The pool's processes have its places by their indexes, and the spare has the last."""

    def include_if(self, consumer: Any) -> bool:
        return isinstance(consumer.pool, prefork.TaskPool) and len(served_connectors()) > 1

    def create(self, consumer: Any) -> None:
        Spare.roster = Roster(consumer.pool.limit + 1)
        self._is_wanted = _forks.RawValue("b", False)
        self._process: Any = None
        self._tending: Any = None

    def start(self, consumer: Any) -> None:
        self._tend()
        self._tending = consumer.timer.call_repeatedly(_TEND_SECONDS, self._tend)

    def stop(self, _consumer: Any) -> None:
        if self._tending is not None:
            self._tending.cancel()

    def shutdown(self, consumer: Any) -> None:
        self.stop(consumer)
        if self._process is not None:
            self._is_wanted.value = False
            self._process.join(_STOP_SECONDS)
            self._process.terminate()

    def _tend(self) -> None:
        if self._process is None or not self._process.is_alive():
            if self._process and self._process.exitcode:
                log.warning("the spare process ended with status %s; starting it again", self._process.exitcode)
            self._fork()
        elif served_connectors() != self._connectors:  # a config was applied
            self._is_wanted.value = False

    def _fork(self) -> None:
        self._connectors, self._is_wanted.value = served_connectors(), True
        self._process = _forks.Process(target=self._stand_by, name="Spare", daemon=True)
        self._process.start()

    def _stand_by(self) -> None:
        assert self.roster is not None
        die_with_parent()
        for number in (signal.SIGTERM, signal.SIGQUIT):
            signal.signal(number, signal.SIG_DFL)
        for number in (signal.SIGINT, signal.SIGHUP):  # they are for the parent
            signal.signal(number, signal.SIG_IGN)
        Sharer(self.roster, self.roster.places - 1, self._connectors).stand_by(runtime, lambda: self._is_wanted.value)
        flush_all()


@cache
def pool_sharer() -> Sharer | None:
    """This process's, if it is in a pool that has a spare."""
    roster, place = Spare.roster, getattr(current_process(), "index", None)
    if roster is None or place is None or place >= roster.places - 1:
        return None
    return Sharer(roster, place, served_connectors())


@signals.worker_process_init.connect
def _join_the_pool(**_: object) -> None:
    give_way()
    pool_sharer()


app.steps["consumer"].add(Spare)
