"""Tries out a source that senders connect to."""

import asyncio
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from logweir.broker.client import Broker
from logweir.config.model import Config
from logweir.core.errors import LogweirError
from logweir.frames.batch import Batch, Run
from logweir.inputs.polling.sampling import first_frames
from logweir.inputs.reader.contract import NetworkSource, ReaderSource
from logweir.inputs.reader.inlet import Inlet, Routed
from logweir.inputs.reader.intake import Intake, Receipt
from logweir.inputs.reader.streams import SOCKET_KINDS, bind
from logweir.inputs.sources import substrate, syslog
from normalizers.catalogue import Catalogue


def try_listener(
    config: Config,
    broker: Broker,
    name: str,
    source: ReaderSource,
    limit: int,
    wait: float,
    note: Callable[[str], None],
) -> list[Batch]:
    if isinstance(source, NetworkSource) and source.tls:
        source.tls.context()
    for reader in broker.membership.members("reader") if broker.is_up() else ():
        if health := reader.details["sources"].get(name):
            if health["state"] == "failing":
                raise LogweirError(health["error"])
            note(f"the running stack serves it, and has received {health['frames']:,} frames; see `logweir events`")
            return []
    note(_check_address(source))
    if not wait:
        note("to see what senders send, add --wait SECONDS")
        return []
    if isinstance(source, syslog.Config | substrate.Config):
        note("its senders wait for no acknowledgement, so they will not send again what arrives now")
    # What a source keeps about its senders goes to a folder that is thrown away.
    with tempfile.TemporaryDirectory() as folder:
        scratch = config.model_copy(update={"data_dir": Path(folder), "broker_url": None})
        return asyncio.run(_listen(_Onlooker(scratch, name, source, limit), source, wait, note))


def _check_address(source: ReaderSource) -> str:
    """Without listening, so that no sender is let in and then cut off."""
    if isinstance(source, substrate.Config):
        return _check_socket_path(source)
    assert isinstance(source, NetworkSource)
    for protocol in source.protocols:
        bind(source.listen, SOCKET_KINDS[protocol]).close()
    return f"{source.listen} is free to listen on{', and the TLS files load' if source.tls else ''}"


def _check_socket_path(source: substrate.Config) -> str:
    path = source.path
    if source.mode == "connect":
        if not (path.is_socket() and os.access(path, os.W_OK)):
            raise LogweirError(f"{path} is not a socket that this user may connect to; check `path`")
        return f"{path} is a socket that this user may connect to"
    folder = next(parent for parent in path.parents if parent.exists())
    if (path.exists() and not path.is_socket()) or not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise LogweirError(f"cannot make a socket at {path}; change `path`")
    return f"a socket can be made at {path}"


class _Onlooker(Inlet):
    """Its receipts are never fulfilled, so the source acknowledges nothing."""

    def __init__(self, config: Config, name: str, source: ReaderSource, limit: int) -> None:
        broker = Broker(config)
        super().__init__(config, Catalogue(config.parser_dirs), broker, Intake(config, broker), name, source)
        self.batches: list[Batch] = []
        self.has_enough = asyncio.Event()
        self._wanted = limit

    def add(self, runs: list[Run] | Routed, *, urgent: bool = False) -> list[Receipt]:
        for connector, its_runs in ({self.connector: runs} if isinstance(runs, list) else runs).items():
            if its_runs and self._wanted:
                self.batches.append(Batch(connector, list(first_frames(its_runs, self._wanted))))
                self._wanted -= self.batches[-1].count
        if not self._wanted:
            self.has_enough.set()
        return [asyncio.get_running_loop().create_future()]


async def _listen(inlet: _Onlooker, source: ReaderSource, wait: float, note: Callable[[str], None]) -> list[Batch]:
    # asyncio reports each connection whose handler is cancelled, as all are when this returns.
    asyncio.get_running_loop().set_exception_handler(lambda *_: None)
    serving = asyncio.create_task(source.serve(inlet))
    await asyncio.wait([serving, asyncio.create_task(inlet.started.wait())], return_when=asyncio.FIRST_COMPLETED)
    if not serving.done():
        note(f"waiting up to {wait:g} s for senders")
        enough = asyncio.create_task(inlet.has_enough.wait())
        await asyncio.wait([serving, enough], timeout=wait, return_when=asyncio.FIRST_COMPLETED)
    if serving.done():
        serving.result()
    if inlet.error and not inlet.batches:
        raise LogweirError(inlet.error)
    return inlet.batches
