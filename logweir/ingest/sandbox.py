"""A forked child that runs a parser in this process's place, so that only the child can die or hang of it."""

import mmap
import os
import resource
import signal
import threading
import time
import traceback
import weakref
from collections.abc import Callable
from multiprocessing.connection import Connection, Pipe
from typing import Any, Generic, NoReturn, TypeVar

from logweir.core.processes import die_with_parent
from logweir.ingest.watchdog import heartbeat

# The child's own watchdog handles slow Python. This is for code that no signal can interrupt.
STALL_SECONDS = 5.0
_POLL_SECONDS = 0.1
_forking = threading.Lock()
Result = TypeVar("Result")


class ChildLost(Exception):
    """The child died or hung. The next call starts another."""


def shared_number() -> memoryview:
    """One integer, at index 0, that forked children share."""
    return memoryview(mmap.mmap(-1, 8)).cast("q")


class Sandbox(Generic[Result]):
    """The child lasts from call to call, so what it has compiled is kept. It ends with this object."""

    def __init__(self, job: Callable[..., Result]) -> None:
        self._job = job
        self._heartbeat = shared_number()
        self._pipe: Connection | None = None
        self._end: Callable[[], object] = lambda: None
        self.stall_seconds = STALL_SECONDS
        self.seconds_left = float("inf")
        """For all calls together."""

    def call(self, *arguments: Any) -> Result:
        """The job's result or its exception."""
        pipe = self._pipe or self._fork()
        try:
            pipe.send(arguments)
            self._wait(pipe)
            result: Result
            result, error = pipe.recv()
        except (ChildLost, EOFError, OSError):
            self.close()
            raise ChildLost from None
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        self._end()
        self._pipe = None

    def _wait(self, pipe: Connection) -> None:
        """Polls are counted, not seconds, since this process may have been frozen along with the child."""
        seen, stalled = 0, 0.0
        while stalled < self.stall_seconds and self.seconds_left > 0:
            began = time.monotonic()
            answered = pipe.poll(_POLL_SECONDS)
            self.seconds_left -= min(time.monotonic() - began, _POLL_SECONDS)
            if answered:
                return
            beat = self._heartbeat[0]
            seen, stalled = beat, stalled + _POLL_SECONDS if beat and beat == seen else 0.0
        raise ChildLost

    def _fork(self) -> Connection:
        # A child that another thread forked meanwhile would hold this one's end open, and hide its death.
        with _forking:
            ours, theirs = Pipe()
            self._heartbeat[0] = 0
            child = os.fork()
            if child:
                theirs.close()
        if child == 0:
            ours.close()
            self._serve(theirs)
        self._pipe, self._end = ours, weakref.finalize(self, _kill, child, ours, os.getpid())
        return ours

    def _serve(self, pipe: Connection) -> NoReturn:
        try:
            die_with_parent()
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump is slow, and holds log text
            heartbeat.cell, heartbeat.exit_after = self._heartbeat, None
            while True:
                arguments = pipe.recv()
                try:
                    reply: tuple[Any, Exception | None] = self._job(*arguments), None
                except Exception as error:
                    error.add_note("".join(traceback.format_tb(error.__traceback__)))
                    reply = None, error
                pipe.send(reply)
        finally:
            os._exit(0)


def _kill(child: int, pipe: Connection, parent: int) -> None:
    if os.getpid() == parent:  # a later child has a copy of this finalizer
        pipe.close()
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
