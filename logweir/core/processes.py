"""Settings of the process itself."""

import ctypes
import gc
import os
import resource
import signal
import sys
from contextlib import suppress

_PR_SET_PDEATHSIG = 1
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MOST_OPEN_FILES = 65_536
_libc = ctypes.CDLL(None)


def raise_open_file_limit() -> None:
    """From the soft limit, which is often 1,024, to the hard one. Children inherit it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def die_with_parent() -> None:
    """Call it in the child. Only Linux offers this; elsewhere the child lives on."""
    if sys.platform == "linux":
        _libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def give_way(niceness: int = 5) -> None:
    """For a process that would use all the processor time that it can get, so that others' short steps go first."""
    with suppress(PermissionError):  # a sandbox may forbid it
        os.nice(niceness)


def tune_for_batches(*, parses: bool = True) -> None:
    """Call it once start-up is done, before forking."""
    # Children then share start-up's pages, and a batch's short-lived objects set off no collections.
    gc.freeze()
    gc.set_threshold(100_000, 20, 20)
    # glibc would hand each batch's buffers back to the kernel, and fault them in again for the next. Keeping the
    # largest is worth their memory only to a process that is busy all the time.
    if hasattr(_libc, "gnu_get_libc_version"):
        _libc.mallopt(_M_MMAP_THRESHOLD, (16 if parses else 2) << 20)
        _libc.mallopt(_M_TRIM_THRESHOLD, (32 if parses else 8) << 20)
