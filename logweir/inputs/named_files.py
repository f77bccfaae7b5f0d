"""Files named on the command line, as batches."""

import os
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from logweir.config.model import Config
from logweir.config.source import Multiline, SourceConfig
from logweir.core.errors import LogweirError
from logweir.frames.batch import Run
from logweir.frames.files import read_runs
from logweir.frames.origin import Origin


class Files:
    """A damaged file gives what it can and does not stop the others; `problems` then says what was wrong."""

    def __init__(
        self,
        config: Config,
        source: SourceConfig,
        names: Sequence[str],
        multiline: Multiline | None = None,
        **said: Any,
    ) -> None:
        self._origin = Origin(config, source.type, source)
        self._names, self._multiline = names, multiline
        self._said = said
        self.problems: list[str] = []

    def runs(self) -> Iterator[Run]:
        for name in self._names:
            try:
                with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
                    status = os.fstat(file.fileno())
                    modified_at = status.st_mtime_ns // 1000 if stat.S_ISREG(status.st_mode) else None
                    sender = name if name == "-" else str(Path(name).absolute())
                    delivery = self._origin.delivery(sender, is_file=True, modified_at=modified_at, **self._said)
                    yield from read_runs(file, name, delivery, self._multiline)
            except LogweirError as error:
                self.problems.append(str(error))
            except OSError as error:
                self.problems.append(f"{name}: {error.strerror}")
