"""DuckDB, which is imported only once it is needed, and the pieces of SQL that it is given."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import zstandard

from logweir.core.errors import LogweirError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

THREADS = min(os.cpu_count() or 1, 4)


class QueryError(LogweirError):
    pass


class Engine(NamedTuple):
    connection: "DuckDBPyConnection"
    folder: Path
    """Private and temporary. It also takes what does not fit in memory."""

    def staged(self, chunks: Iterable[bytes], columns: Mapping[str, str]) -> str:
        """Writes NDJSON to the folder, and gives SQL that reads it. It is one file, as DuckDB keeps memory for each."""
        descriptor, path = tempfile.mkstemp(".ndjson.zst", dir=self.folder)
        with zstandard.ZstdCompressor(level=1).stream_writer(os.fdopen(descriptor, "wb")) as file:
            for chunk in chunks:
                file.write(chunk)
        types = ", ".join(f"{literal(name)}: {literal(kind)}" for name, kind in columns.items())
        return f"read_ndjson({literal(path)}, columns = {{{types}}}, hive_partitioning = false)"


@contextmanager
def engine(megabytes: int = 256, threads: int = THREADS, parent: Path | None = None) -> Iterator[Engine]:
    import duckdb

    with tempfile.TemporaryDirectory(prefix="logweir-", dir=parent) as folder:
        settings: dict[str, str | bool | int | float | list[str]] = {
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "enable_external_file_cache": False,
            "memory_limit": f"{megabytes}MB",
            "threads": threads,
            "temp_directory": folder,
        }
        try:
            with duckdb.connect(config=settings) as connection:
                connection.execute("SET TimeZone = 'UTC'; SET enable_progress_bar_print = false")
                yield Engine(connection, Path(folder))
        except duckdb.Error as error:
            raise QueryError(str(error).partition("\n\nLINE ")[0].strip()) from None
        except RuntimeError as error:
            if isinstance(error.__cause__, KeyboardInterrupt):  # this is how DuckDB passes on Ctrl-C
                raise error.__cause__ from None
            raise


def literal(value: str | int) -> str:
    if isinstance(value, int):
        return str(value)
    return (
        "'{}'".format(value.replace("'", "''")) if value.isprintable() else f"decode(unhex('{value.encode().hex()}'))"
    )


def listed(values: Iterable[str | int]) -> str:
    return ", ".join(map(literal, values))


def quoted(*names: str) -> str:
    """For names of our own, which hold no quotes."""
    return ", ".join(f'"{name}"' for name in names)


def parquet(paths: Iterable[str]) -> str:
    return f"read_parquet([{listed(paths)}], hive_partitioning = false)"
