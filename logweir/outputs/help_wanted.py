"""The sign that a connector's reviews are behind. It is a file, so only workers that share the export state see it."""

import time
from pathlib import Path

LASTS_SECONDS = 10


def ask(data_dir: Path, connector: str) -> None:
    _sign(data_dir, connector).touch()


def is_asked(data_dir: Path, connector: str) -> bool:
    try:
        return abs(time.time() - _sign(data_dir, connector).stat().st_mtime) < LASTS_SECONDS
    except OSError:
        return False


def _sign(data_dir: Path, connector: str) -> Path:
    return data_dir / "run" / f"review-{connector}.behind"
