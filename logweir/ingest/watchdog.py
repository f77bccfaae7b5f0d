"""Interrupts a parser that spends too long on one frame, and shows others when it cannot."""

import faulthandler
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

TICK_SECONDS = 0.05
FRAME_SECONDS = 2.0
QUICK_SECONDS = 0.25
"""After this, a worker sets a frame aside, so that other frames do not wait for it."""
# Each timeout halves the allowance, down to this, so that a batch of slow frames does not hold a worker for long.
LEAST_FRAME_SECONDS = 0.1
# A thread that used less processor time than this in a tick was waiting, not short of its turn.
_WAITING_SECONDS = 0.0005
_TICKS_A_POSTPONEMENT = 5
_EXCUSED_SHARE = 0.02


class FrameTimeout(BaseException):
    """Not an `Exception`, so that no parser swallows it."""


# What costs one frame its event. Not `SystemExit`, which is how a worker's process hears that it is to stop.
FAILURES = (Exception, FrameTimeout)


class Heartbeat:
    """0 outside parsing. During it, a number that changes with each tick while the watchdog has control."""

    def __init__(self) -> None:
        self.cell = memoryview(bytearray(8)).cast("q")
        """A child process puts memory here that its parent can read."""
        self.exit_after: float | None = None
        self._beats = 0

    def beat(self) -> None:
        if self.exit_after and not (self.cell[0] and self._beats % _TICKS_A_POSTPONEMENT):
            # This timer needs no interpreter, which native code may be holding.
            faulthandler.dump_traceback_later(self.exit_after, exit=True, file=_nowhere())
        self._beats += 1
        self.cell[0] = self._beats

    def rest(self) -> None:
        self.cell[0] = 0
        if self.exit_after:
            faulthandler.cancel_dump_traceback_later()


heartbeat = Heartbeat()


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)


@contextmanager
def exiting_if_stuck(seconds: float | None) -> Iterator[None]:
    """Within the block, the process exits if a parser stays beyond the watchdog's reach for this long."""
    heartbeat.exit_after = seconds
    try:
        yield
    finally:
        heartbeat.exit_after = None


@contextmanager
def watching(progress: Callable[[], object], seconds: float, is_excused: Callable[[], bool]) -> Iterator[None]:
    """Raises `FrameTimeout` in the block whenever `progress` stands still. Signals reach only the main thread.

    A frame is charged the processor time that it uses and the ticks that it sleeps through, so it is not blamed for
    a busy machine or a frozen process. While it `is_excused`, as when its connector is compiled, it is charged little.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    seen: object = None
    interrupted: object = None
    spent, allowance, clock = 0.0, seconds, time.thread_time()

    def tick(*_: object) -> None:
        nonlocal seen, interrupted, spent, allowance, clock
        used, clock = time.thread_time() - clock, time.thread_time()
        charge = (used if used > _WAITING_SECONDS else TICK_SECONDS) * (_EXCUSED_SHARE if is_excused() else 1)
        spent = spent + charge if progress() == seen else 0
        seen = progress()
        if seen != interrupted:  # else the parser caught the interruption and went on
            heartbeat.beat()
        if spent >= allowance:
            interrupted, spent, allowance = seen, 0, max(allowance / 2, LEAST_FRAME_SECONDS)
            raise FrameTimeout

    handler = signal.signal(signal.SIGALRM, tick)
    timer = signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    heartbeat.beat()
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
        signal.setitimer(signal.ITIMER_REAL, *timer)
        heartbeat.rest()
