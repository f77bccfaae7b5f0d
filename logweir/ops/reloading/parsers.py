"""An applied config's parsers as files: a folder for each version, so that a worker never reads half of a change."""

import errno
import fcntl
import os
import shutil
import weakref
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from logweir.core.durable import make_folder, write_durably


class UnpackedParsers:
    """Its folder stays while this object lives, in any process. Making one deletes the folders that none holds."""

    def __init__(self, parsers: dict[str, bytes], root: Path) -> None:
        self.folder = root / sha256(msgspec.msgpack.encode(parsers, order="sorted")).hexdigest()[:16]
        while (held := _lock(self.folder, fcntl.LOCK_SH)) is None:
            _write(parsers, self.folder)
        weakref.finalize(self, os.close, held)
        for other in root.glob("?" * len(self.folder.name)):
            if (unused := _lock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)) is not None:
                shutil.rmtree(other.rename(_draft_in(root)), ignore_errors=True)
                fcntl.flock(unused, fcntl.LOCK_UN)  # a child that was forked meanwhile shares the lock
                os.close(unused)


def _lock(folder: Path, how: int) -> int | None:
    """A descriptor that holds the lock. None if the folder is gone or taken."""
    with suppress(FileNotFoundError):
        descriptor = os.open(folder, os.O_RDONLY)
        with suppress(BlockingIOError, FileNotFoundError):
            fcntl.flock(descriptor, how)
            if os.path.samestat(os.fstat(descriptor), folder.stat()):
                return descriptor
        os.close(descriptor)
    return None


def _write(parsers: dict[str, bytes], folder: Path) -> None:
    make_folder(draft := _draft_in(folder.parent))
    for name, content in parsers.items():
        write_durably(draft / Path(name).name, [content])
    try:
        draft.rename(folder)
    except OSError as error:
        shutil.rmtree(draft, ignore_errors=True)
        if error.errno not in (errno.ENOTEMPTY, errno.EEXIST):  # those mean that another process has done the same
            raise


def _draft_in(root: Path) -> Path:
    return root / f"draft-{os.urandom(8).hex()}"
