"""Shares the transforming and shaping of a large backlog between a sender and the other processes of its host.

run/jobs/<destination>/<config digest>/<job>.offered  removed by whoever takes the job
run/jobs/<destination>/<config digest>/<job>.done     its result, until the sender has read it

A job only saves the sender time: it does any that no one has taken, or finished, by the time that it is needed.
"""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from logweir.config.model import Config
from logweir.outputs.job_results import take_result, write_result
from logweir.outputs.shaping import Shaped, Shaper
from logweir.outputs.streams import Entry, Stream

JOB_EVENTS = 2000
_ENTRIES_AHEAD = 500
_PATIENCE_SECONDS = 2
_POLL_SECONDS = 0.002

Offer = Callable[[str, str, str, int, int], object]
"""Has another process call `Jobs.take`. It is given the destination's name, then `take`'s arguments."""


class Jobs:
    def __init__(self, config: Config, destination: str) -> None:
        settings = config.destinations[destination]
        self.shaper = Shaper(settings, config.data_dir)
        self.offer: Offer | None = None
        self._destination = destination
        self._with_rejected = settings.with_rejected
        self._most_ahead = 2 * config.workers
        # A worker that goes by another config than the sender's finds no job.
        stages = config.rules, config.suppression, config.feeds, config.geoip, config.lookups
        digest = sha256(repr((settings, settings.hash_key and settings.hash_key.get_secret_value(), stages)).encode())
        self._folder = config.data_dir / "run" / "jobs" / destination / digest.hexdigest()[:16]
        self._offered: dict[tuple[str, int], Path] = {}
        """By stream and first entry."""
        self._offered_through: dict[str, int] = {}
        self._shaped: dict[tuple[str, int], Shaped] = {}

    def shape(self, stream: Stream, entries: list[Entry]) -> Iterator[Shaped]:
        if self.offer and sum(entry.size for entry in entries) >= JOB_EVENTS:
            self._offer_ahead(self.offer, stream, entries)
        for entry in entries:
            if job := self._offered.pop((stream.name, entry.number), None):
                for number, shaped in enumerate(self._collect(job), entry.number):
                    self._shaped[stream.name, number] = shaped
            ready = self._shaped.pop((stream.name, entry.number), None)
            yield ready or self._shape_here(stream, entry)

    def take(self, job: str, stream: Stream, first: int, count: int) -> int:
        """In another process. Returns how many events it has shaped."""
        path, shaped = self._folder / Path(job).name, list[Shaped]()
        if not _claim(path):
            return 0
        try:
            shaped = [self._shape_here(stream, entry) for entry in stream.entries(first - 1, count)]
        finally:  # with an empty result, the sender need not wait to meet the same fault
            with suppress(FileNotFoundError):  # the sender's turn is over
                write_result(path, shaped)
                path.rename(path.with_suffix(".done"))
        return sum(len(each.bodies) for each in shaped)

    def drop_all(self) -> None:
        """Those of a sender that was killed too."""
        self.offer, self._offered, self._offered_through, self._shaped = None, {}, {}, {}
        shutil.rmtree(self._folder.parent, ignore_errors=True)

    def _shape_here(self, stream: Stream, entry: Entry) -> Shaped:
        return self.shaper.shape(stream.load(entry, with_rejected=self._with_rejected))

    def _offer_ahead(self, offer: Offer, stream: Stream, entries: list[Entry]) -> None:
        """The rest of this export batch, and a few jobs beyond it."""
        after, run, size = self._offered_through.get(stream.name, entries[0].number), list[Entry](), 0
        for entry in stream.entries(max(after, entries[0].number), len(entries) + _ENTRIES_AHEAD):
            if not run and entry.number > entries[-1].number and len(self._offered) >= self._most_ahead:
                return
            run.append(entry)
            if (size := size + entry.size) >= JOB_EVENTS and entry.segment:
                job = self._folder / os.urandom(8).hex()
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                job.with_suffix(".offered").touch()
                self._offered[stream.name, run[0].number], self._offered_through[stream.name] = job, entry.number
                offer(self._destination, job.name, stream.name, run[0].number, len(run))
                run, size = [], 0

    def _collect(self, job: Path) -> list[Shaped]:
        result, give_up_at = job.with_suffix(".done"), time.monotonic() + _PATIENCE_SECONDS
        if _claim(job):
            return []
        while not result.exists():
            if time.monotonic() > give_up_at:
                return []
            time.sleep(_POLL_SECONDS)
        return take_result(result)


def _claim(job: Path) -> bool:
    try:
        job.with_suffix(".offered").unlink()
    except FileNotFoundError:
        return False
    return True
