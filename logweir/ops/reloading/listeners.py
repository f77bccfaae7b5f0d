"""Changes a running reader's sources. Those that have not changed keep their connections."""

import asyncio
from collections.abc import Callable, Mapping

from logweir.core.errors import LogweirError, describe
from logweir.core.settings import Address
from logweir.inputs.reader.contract import NetworkSource, ReaderSource
from logweir.inputs.reader.service import Reader
from logweir.inputs.reader.streams import SOCKET_KINDS, bind
from logweir.ops.runtime import Runtime

Choose = Callable[[Runtime], Mapping[str, ReaderSource]]


class SourceChanges:
    """Its methods are called from the thread that follows the config."""

    def __init__(self, reader: Reader, choose: Choose) -> None:
        self._reader = reader
        self._choose = choose
        self._loop = asyncio.get_running_loop()

    def check(self, old: Runtime, new: Runtime) -> None:
        """Tries what most often stops a new listener: its port, and its TLS files."""
        ours = {source.listen.port for source in self._choose(old).values() if isinstance(source, NetworkSource)}
        claimed: dict[tuple[Address, str], str] = {}
        for name, source in self._choose(new).items():
            if not isinstance(source, NetworkSource):
                continue
            try:
                if source.tls:
                    source.tls.context()
                for protocol in source.protocols:
                    if (other := claimed.setdefault((source.listen, protocol), name)) != name:
                        raise LogweirError(f"{other} also listens on {source.listen}")
                    if source.listen.port not in ours:
                        bind(source.listen, SOCKET_KINDS[protocol]).close()
            except LogweirError as error:
                raise LogweirError(f"source {name}: {describe(error)}") from None

    def take_up(self, _old: Runtime, new: Runtime) -> None:
        change = self._reader.change(new.config, new.catalogue, self._choose(new))
        asyncio.run_coroutine_threadsafe(change, self._loop).result()
