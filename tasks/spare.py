"""Gives a worker with a pool of processes its spare one. `logweir.cluster.sharing` says what it is for."""

import logging
import signal
from functools import cache
from typing import Any

from billiard import get_context
from billiard.process import current_process
from celery import bootsteps, signals
from celery.concurrency import prefork

from logweir.cluster.board import Board
from logweir.cluster.sharing import Sharer
from logweir.monitoring.observing import flush_all
from logweir.processes import die_with_parent, give_way
from tasks.application import app, runtime
from tasks.lifecycle import served_connectors

_TEND_SECONDS = 1
_STOP_SECONDS = 10
_forks = get_context("fork")
log = logging.getLogger(__name__)


class Spare(bootsteps.StartStopStep):
    requires = ("celery.worker.components:Timer",)
    board: Board | None = None
    """The pool's processes have its places by their indexes, and the spare has the last."""

    def include_if(self, worker: Any) -> bool:
        return issubclass(worker.pool_cls, prefork.TaskPool) and len(served_connectors()) > 1

    def create(self, worker: Any) -> None:
        Spare.board = Board(worker.concurrency + 1)
        self._is_wanted = _forks.RawValue("b", False)
        self._process: Any = None
        self._tending: Any = None

    def start(self, worker: Any) -> None:
        self._fork()
        self._tending = worker.timer.call_repeatedly(_TEND_SECONDS, self._tend)

    def stop(self, _worker: Any, patience: float = _STOP_SECONDS) -> None:
        if self._tending is not None:
            self._tending.cancel()
            self._is_wanted.value = False
            self._process.join(patience)
            self._process.terminate()

    def terminate(self, worker: Any) -> None:
        self.stop(worker, 0)

    def _tend(self) -> None:
        if not self._process.is_alive():
            if self._process.exitcode:
                log.warning("the spare process ended with status %s; starting it again", self._process.exitcode)
            self._fork()
        elif served_connectors() != self._connectors:  # a config was applied
            self._is_wanted.value = False

    def _fork(self) -> None:
        self._connectors, self._is_wanted.value = served_connectors(), True
        self._process = _forks.Process(target=self._stand_by, name="Spare", daemon=True)
        self._process.start()

    def _stand_by(self) -> None:
        assert self.board is not None
        die_with_parent()
        for number in (signal.SIGTERM, signal.SIGQUIT):
            signal.signal(number, signal.SIG_DFL)
        for number in (signal.SIGINT, signal.SIGHUP):  # they are for the parent
            signal.signal(number, signal.SIG_IGN)
        Sharer(self.board, self.board.places - 1, self._connectors).stand_by(runtime, lambda: self._is_wanted.value)
        flush_all()


@cache
def pool_sharer() -> Sharer | None:
    """This process's, if it is in a pool that has a spare."""
    board, place = Spare.board, getattr(current_process(), "index", None)
    if board is None or place is None or place >= board.places - 1:
        return None
    return Sharer(board, place, served_connectors())


@signals.worker_process_init.connect
def _join_the_pool(**_: object) -> None:
    give_way()
    pool_sharer()


app.steps["worker"].add(Spare)
