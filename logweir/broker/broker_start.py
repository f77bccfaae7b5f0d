"""Readies the private Redis's folder, then becomes the server: `python -m … FOLDER PROGRAM ARGUMENT…`."""

import fcntl
import os
import sys
from pathlib import Path

DRAINED = "drained"
"""A file that says that the stack stopped with nothing in its spool."""
_BLOCK = 1 << 16


def main(folder: Path, command: list[str]) -> None:
    # Two servers on one append-only file would ruin it, so a second waits here. The server inherits the lock.
    lock = os.open(folder, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    os.set_inheritable(lock, True)
    for unfinished in folder.glob("temp-*"):  # from a rewrite that was killed
        unfinished.unlink()
    (folder / DRAINED).unlink(missing_ok=True)
    for log in folder.glob("*/*.incr.aof"):
        _drop_final_zeros(log)
    os.execv(command[0], command)


def _drop_final_zeros(log: Path) -> None:
    """A power cut can leave zeros for a write that was never acknowledged. Redis loads a cut file, but not that."""
    with log.open("r+b") as file:
        size = end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(end - _BLOCK, 0))
            end = start + len(file.read(end - start).rstrip(b"\0"))
            if end > start:
                break
        if end < size:
            file.truncate(end)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.argv[2:])
    except OSError as error:
        sys.exit(f"logweir: the broker cannot start: {error.filename}: {error.strerror}")
