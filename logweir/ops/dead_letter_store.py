"""A data folder's dead letters as a Python object."""

from pathlib import Path
from typing import Any

from logweir.config.model import Config
from logweir.dlq.store import DeadLetters
from logweir.ops.runtime import Runtime


class DeadLetterStore(DeadLetters):
    def __init__(self, data_dir: str | Path = "data", **settings: Any) -> None:
        """`settings` are top-level config keys, such as `parser_dirs`."""
        runtime = Runtime(Config(data_dir=Path(data_dir), **settings))
        super().__init__(runtime.config, runtime.stores, runtime.broker, runtime.normalizing, runtime.exports)
