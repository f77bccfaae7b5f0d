"""A versioned SQLite file that threads and processes share."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from logweir.core.durable import make_folder, write_durably
from logweir.core.errors import StoreError
from logweir.storage.connections import Opened, pool

BUSY_SECONDS = 5
_HEAP_BYTES = 8 << 20
"""For the whole process. Beyond it, SQLite's page caches stop growing."""
_WIDE_CACHE_BYTES = 16 << 20
_LOG_BYTES = 8 << 20
"""What a log that one large transaction has stretched is cut back to."""


class Database:
    """`steps[n]` holds the statements that take the file from version n to n + 1."""

    def __init__(self, path: Path, steps: list[str], functions: Mapping[str, Callable[..., Any]] = {}) -> None:
        self._functions = functions
        self.path, self._name = path, str(path)
        self._steps, self._is_checked = steps, False

    def query(self, statement: str, parameters: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
        """The rows of one statement, which is a consistent view by itself."""
        with self._connection() as connection:
            return connection.execute(statement, parameters).fetchall()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view."""
        with self._connection() as connection, connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk when the block ends."""
        with self._connection() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def writing_unsynced(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk only once a later `writing`, by any process, has changed something."""
        with self._connection() as connection:
            connection.execute("PRAGMA synchronous = NORMAL")
            try:
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    yield connection
            finally:
                connection.execute("PRAGMA synchronous = FULL")

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            opened, is_sound = pool.borrow(self._name, self._open), True
            try:
                if not self._is_checked:  # the connection may be older than this object
                    self._migrate(opened.connection)
                    self._is_checked = True
                yield opened.connection
            except sqlite3.DatabaseError as error:
                is_sound = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                raise
            finally:
                if not (is_sound := is_sound and not opened.connection.in_transaction):
                    opened.connection.close()
                pool.give_back(self._name, opened if is_sound else None)
        except sqlite3.DatabaseError as error:
            raise StoreError(f"{self.path}: {error}") from error

    def remove_if_damaged(self) -> None:
        """A file that is only busy, unreachable or newer raises instead."""
        try:
            if self.query("PRAGMA quick_check(1)") == [("ok",)]:
                return
        except StoreError as error:
            if not getattr(error.__cause__, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise
        self.close()
        self._unlink("-wal", "-shm", "")

    def close(self) -> None:
        pool.close(self._name)

    def _unlink(self, *suffixes: str) -> None:
        for suffix in suffixes:
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    def _open(self) -> Opened:
        if not self.path.exists():
            try:
                self._create()
            except OSError as error:
                raise StoreError(f"{self.path}: cannot be written to its disk: {error.strerror}") from error
        inode = self.path.stat().st_ino
        connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            for name, function in self._functions.items():
                connection.create_function(name, -1, function, deterministic=True)
            _use_wal(connection)
            connection.executescript(
                f"PRAGMA synchronous = FULL; PRAGMA soft_heap_limit = {_HEAP_BYTES};"
                f" PRAGMA journal_size_limit = {_LOG_BYTES}"
            )
            self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        return Opened(connection, inode)

    def _create(self) -> None:
        """Written whole, with its tables, which takes a third of the syncs that SQLite would make."""
        image = _empty_file(tuple(self._steps))
        make_folder(self.path.parent)
        folder = os.open(self.path.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            if not self.path.exists():
                self._unlink("-wal", "-shm")  # of a file that was deleted
                write_durably(self.path, [image[:18], b"\2\2", image[20:]])  # the header's two bytes that mean WAL
        finally:
            os.close(folder)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) < len(self._steps):
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                _upgrade(connection, self._steps, self._version(connection))

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._steps):
            raise StoreError(f"{self.path} has format {version}, from a newer logweir; upgrade this one")
        return version


def _upgrade(connection: sqlite3.Connection, steps: Sequence[str], version: int) -> None:
    for statement in ";".join(steps[version:]).split(";"):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(steps)}")


def widen_cache(connection: sqlite3.Connection) -> None:
    """For writes that reach every page of a large index. The process's limit stands until it next opens a file."""
    connection.execute(f"PRAGMA cache_size = -{_WIDE_CACHE_BYTES >> 10}")
    connection.execute(f"PRAGMA soft_heap_limit = {_HEAP_BYTES + _WIDE_CACHE_BYTES}")


@cache
def _empty_file(steps: tuple[str, ...]) -> bytes:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        _upgrade(connection, steps, 0)
        return connection.serialize()


def _use_wal(connection: sqlite3.Connection) -> None:
    """For a file restored in another mode. Switching does not wait for a lock, as other statements do."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return
