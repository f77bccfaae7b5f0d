"""Locks between the processes and threads of one host."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from logweir.core.durable import make_folder


@contextmanager
def locked(data_dir: Path, name: str, *, wait: bool, patience: float = 0) -> Iterator[bool]:
    """Gives whether it was taken. It ends with its holder. Without `wait`, it is tried for `patience` seconds."""
    make_folder(data_dir / "run")
    lock = FileLock(data_dir / "run" / f"{name}.lock", -1 if wait else patience, poll_interval=0.005)
    with ExitStack() as held:
        with suppress(Timeout):
            held.enter_context(lock)
        yield lock.is_locked
