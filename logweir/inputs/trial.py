"""Tries a source out: a few of its frames, with nothing stored, acknowledged or moved on."""

import asyncio
import glob
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from logweir.broker.client import Broker
from logweir.config.model import Config
from logweir.core.errors import LogweirError
from logweir.frames.batch import Batch, Run
from logweir.frames.files import read_runs
from logweir.frames.origin import Origin
from logweir.inputs.polling.contract import PolledSource
from logweir.inputs.polling.sampling import first_frames, sample
from logweir.inputs.reader.contract import ReaderSource
from logweir.inputs.sources import file
from logweir.inputs.trial_listening import try_listener

Note = Callable[[str], None]


def try_source(config: Config, broker: Broker, name: str, limit: int, wait: float, note: Note) -> Iterator[Batch]:
    """Raises `LogweirError` if the source cannot work as it is set up."""
    source = config.sources[name]
    origin = Origin(config, name, source)
    runs: Iterator[Run]
    if isinstance(source, PolledSource):
        runs = sample(source, origin, limit, note)
    elif isinstance(source, file.Config):
        runs = first_frames(_file_runs(source, origin, note), limit)
    elif hasattr(source, "peek"):
        runs = first_frames(asyncio.run(source.peek(origin, limit)), limit)
    else:
        assert isinstance(source, ReaderSource)
        yield from try_listener(config, broker, name, source, limit, wait, note)
        return
    yield from (Batch(source.connector, [run]) for run in runs)


def _file_runs(source: file.Config, origin: Origin, note: Note) -> Iterator[Run]:
    matches = chain.from_iterable(glob.glob(str(pattern), recursive=True) for pattern in source.paths)  # noqa: PTH207
    paths = sorted(path for path in map(Path, set(matches)) if path.is_file())
    if not paths:
        raise LogweirError(f"no file matches {', '.join(map(str, source.paths))}; check `paths`")
    for path in paths:
        path.open("rb").close()
    note(f"readable files that match: {len(paths):,}")
    for path in paths:
        delivery = origin.delivery(str(path), is_file=True, modified_at=path.stat().st_mtime_ns // 1000)
        try:
            with path.open("rb") as opened:
                yield from read_runs(opened, str(path), delivery, source.multiline)
        except LogweirError as damage:
            note(str(damage))
