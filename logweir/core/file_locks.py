"""Locks between the processes and threads of one host."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from logweir.core.durable import make_folder

_POLL_SECONDS = 0.002


@contextmanager
def locked(data_dir: Path, name: str, *, wait: bool, patience: float = 0) -> Iterator[bool]:
    """Gives whether it was taken. It needs no Redis, and ends with its holder.

    Without `wait`, it is tried for `patience` seconds.
    """
    make_folder(data_dir / "run")
    with (data_dir / "run" / f"{name}.lock").open("w") as file:
        give_up_at = time.monotonic() + patience
        while not (ours := _take(file, wait=wait)) and time.monotonic() < give_up_at:
            time.sleep(_POLL_SECONDS)
        yield ours


def _take(file: TextIO, *, wait: bool) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except BlockingIOError:
        return False
    return True
