"""Hands what a source's senders have lately sent from one reader to the next."""

import asyncio
import json
import logging
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from logweir.core.durable import DRAFT_SUFFIX, make_folder
from logweir.frames.senders import Senders

# After a longer stop, a line that comes again is more likely a resend than the rest of a burst.
LONGEST_STOP_SECONDS = 60
_NOTE_SECONDS = 1
# In frames. A sender that floods outweighs it, and so costs nothing.
_MOST_NOTED = 2048
log = logging.getLogger(__name__)


class Handover:
    def __init__(self, senders: Senders, data_dir: Path) -> None:
        self._senders, self._folder = senders, data_dir / "repeats"

    def take(self, source: str) -> None:
        """The file serves once, since it is out of date as soon as a sender is heard."""
        try:
            text = self._path(source).read_bytes()
            self._path(source).unlink()
            saved = json.loads(text)
            if abs(time.time() - saved["at"]) <= LONGEST_STOP_SECONDS:
                self._senders.restore(source, saved["senders"])
        except FileNotFoundError:
            pass
        except (OSError, ValueError, LookupError, TypeError) as error:
            log.warning("source %s: its senders' repeat numbers were not read: %s", source, error)

    def give(self, source: str) -> None:
        try:
            self._write(source, self._senders.export(source))
        except OSError as error:
            log.warning("source %s: its senders' repeat numbers were not saved: %s", source, error)

    async def keep_notes(self, sources: Callable[[], Iterable[str]], *, until: asyncio.Event) -> None:
        """In case of a kill. It is only for sources whose senders never retry, or a retry would be numbered on."""
        while not until.is_set():
            heard, self._senders.heard = self._senders.heard, set()
            for source in heard.intersection(sources()):
                with suppress(OSError):
                    await asyncio.to_thread(self._write, source, self._senders.export(source, _MOST_NOTED))
            with suppress(TimeoutError):
                await asyncio.wait_for(until.wait(), _NOTE_SECONDS)

    def _write(self, source: str, senders: dict[str, Any]) -> None:
        """Not synced: a machine takes about as long to start as the file is of use."""
        path = self._path(source)
        draft = path.with_name(f"{path.name}{DRAFT_SUFFIX}")
        if senders:
            make_folder(self._folder)
            with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(json.dumps({"at": time.time(), "senders": senders}))
        path.unlink(missing_ok=True)  # a rename over it would make ext4 write the draft out
        if senders:
            draft.rename(path)

    def _path(self, source: str) -> Path:
        return self._folder / f"{source}.senders.v1"
