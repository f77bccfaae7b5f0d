"""The reader as a process: its signals, and its following of the config."""

import asyncio
import os
import signal
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from redis import RedisError

from logweir.core.errors import LogweirError
from logweir.core.processes import tune_for_batches
from logweir.inputs.reader.contract import ReaderSource
from logweir.inputs.reader.service import Reader
from logweir.ops.reloading.applying import apply_on_hangup
from logweir.ops.reloading.following import Following
from logweir.ops.reloading.listeners import SourceChanges
from logweir.ops.runtime import Runtime
from logweir.ops.stack.roles import OWN_READERS_VARIABLE, reader_sources, with_own_readers


def run(runtime: Runtime, file: Path | None, only: Collection[str], *, shared: bool) -> None:
    """A `shared` reader leaves out the sources that `up` gave readers of their own when it started."""
    known = reader_sources(runtime.config)
    own_readers = os.environ.get(OWN_READERS_VARIABLE, " ".join(with_own_readers(runtime.config))).split()
    apart = own_readers if shared else []
    following = Following(runtime, file)
    with suppress(RedisError):
        following.catch_up()
    for name in set(only).difference(own_readers, known, reader_sources(following.runtime.config)):
        raise LogweirError(f"the reader has no source {name!r}; it has {', '.join(known) or 'none'}")

    def choose(current: Runtime) -> dict[str, ReaderSource]:
        sources = reader_sources(current.config)
        return {name: source for name, source in sources.items() if name not in apart and (not only or name in only)}

    async def serve() -> None:
        current = following.runtime
        reader = Reader(current.config, current.catalogue, current.broker, choose(current))
        changes = SourceChanges(reader, choose)
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, reader.stopping.set)

        def on_ready() -> None:
            following.start("reader", changes.take_up, changes.check)
            tune_for_batches(parses=False)

        await reader.run(on_ready)

    apply_on_hangup(file)
    asyncio.run(serve())
