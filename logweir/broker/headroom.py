"""Keeps the last of each disk from senders, so that what is already spooled can still be committed."""

import os
from pathlib import Path

from logweir.config.model import Config

LARGEST_RESERVE = 512 << 20
RESERVED_SHARE = 10
_FEWEST_FILES = 64


def shortage(config: Config) -> str | None:
    """Why this host's disks should take no more frames. A folder that this host does not have is not its concern."""
    lake, broker = config.lake.path or config.data_dir / "lake", config.data_dir / "broker"
    for folder in (lake, config.data_dir / "ledger", broker):
        if problem := _shortage_at(folder):
            return problem
    return None


def _shortage_at(folder: Path) -> str | None:
    try:
        disk = os.statvfs(folder)
    except OSError:
        return None
    if disk.f_flag & os.ST_RDONLY:
        return f"the disk of {folder} is read-only"
    reserve = min(disk.f_blocks * disk.f_frsize // RESERVED_SHARE, LARGEST_RESERVE)
    if disk.f_bavail * disk.f_frsize < reserve:
        return f"the disk of {folder} is nearly full; senders wait until {reserve / (1 << 20):,.1f} MiB is free"
    if disk.f_files and disk.f_favail < _FEWEST_FILES:
        return f"the disk of {folder} has no inodes left"
    return None
