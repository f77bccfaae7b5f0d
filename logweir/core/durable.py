"""Files and folders that are private, and on disk when a call returns."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

DRAFT_SUFFIX = ".draft"


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    """Creates it and its parents, private and durable."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(0o700, exist_ok=True)
        sync_folder(folder.parent)


def write_durably(path: Path, parts: Iterable[bytes]) -> None:
    """The file appears whole or not at all, and is on disk when this returns."""
    make_folder(path.parent)
    draft = path.with_name(path.name + DRAFT_SUFFIX)
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)
