"""The substrate reader as a Python object."""

import asyncio
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from logweir.broker.client import Broker
from logweir.config.model import Config
from logweir.core.errors import LogweirError
from logweir.inputs.reader.service import Reader
from logweir.inputs.sources import substrate
from normalizers.catalogue import Catalogue


class SyslogIngestConsumer:
    """Reads NDJSON from one Unix socket and enqueues it for the workers of the stack that `settings` describe."""

    def __init__(self, socket_path: str | Path, mode: str = "listen", connector: str = "auto", **settings: Any) -> None:
        """`settings` are top-level config keys, such as `data_dir` or `broker_url`."""
        table = {"type": "substrate", "path": socket_path, "mode": mode, "connector": connector}
        self._source = substrate.Config.model_validate(table)
        self._config = Config(**settings)
        self._catalogue, self._broker = Catalogue(self._config.parser_dirs), Broker(self._config)
        self._catalogue.check_name(connector)
        self._stop: Callable[[], object] | None = None
        self._stopped = False
        self.ready = threading.Event()

    def run(self) -> None:
        """Blocks until `stop` is called from another thread or a signal handler, then drains."""
        if not self._broker.is_up():
            raise LogweirError("the broker is not running; start `logweir up`, or pass broker_url")
        asyncio.run(self._run())

    def stop(self) -> None:
        self._stopped = True
        if self._stop is not None:
            self._stop()

    async def _run(self) -> None:
        reader = Reader(self._config, self._catalogue, self._broker, {"substrate": self._source})
        loop = asyncio.get_running_loop()
        self._stop = lambda: loop.call_soon_threadsafe(reader.stopping.set)
        try:
            if not self._stopped:
                await reader.run(self.ready.set)
        finally:
            self._stop = None
