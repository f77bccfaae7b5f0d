"""Interrupts a parser that spends too long on one frame, and shows others when it cannot."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TICK_SECONDS = 0.05
FRAME_SECONDS = 2.0
# Each timeout halves the allowance, down to this, so that a batch of slow frames does not hold a worker for long.
LEAST_FRAME_SECONDS = 0.1
# A thread that used less processor time than this in a tick was waiting, not short of its turn.
_WAITING_SECONDS = 0.0005


class FrameTimeout(BaseException):
    """Not an `Exception`, so that no parser swallows it."""


class Heartbeat:
    """0 outside parsing. During it, a number that changes with each tick while the watchdog has control."""

    def __init__(self) -> None:
        self.cell = memoryview(bytearray(8)).cast("q")
        """A child process puts memory here that its parent can read."""
        self._beats = 0

    def beat(self) -> None:
        self._beats += 1
        self.cell[0] = self._beats

    def rest(self) -> None:
        self.cell[0] = 0


heartbeat = Heartbeat()


@contextmanager
def watching(progress: Callable[[], object]) -> Iterator[None]:
    """Raises `FrameTimeout` in the block whenever `progress` stands still. Signals reach only the main thread.

    A frame is charged the processor time that it uses and the ticks that it sleeps through, so it is not blamed for
    a busy machine or a frozen process.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    seen: object = None
    interrupted: object = None
    spent, allowance, clock = 0.0, FRAME_SECONDS, time.thread_time()

    def tick(*_: object) -> None:
        nonlocal seen, interrupted, spent, allowance, clock
        used, clock = time.thread_time() - clock, time.thread_time()
        spent = spent + (used if used > _WAITING_SECONDS else TICK_SECONDS) if progress() == seen else 0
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
