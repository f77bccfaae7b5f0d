"""A versioned SQLite file that threads and processes share."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from logweir.core.durable import make_folder, sync_folder
from logweir.core.errors import StoreError

BUSY_SECONDS = 5


class Database:
    """`steps[n]` holds the statements that take the file from version n to n + 1."""

    def __init__(self, path: Path, steps: list[str]) -> None:
        self.path = path
        self._steps = steps
        self._local = threading.local()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk when the block ends."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            connection = self._connection()
            with connection:
                connection.execute(begin)
                yield connection
        except sqlite3.DatabaseError as error:
            if not getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                self.close()
            raise StoreError(f"{self.path}: {error}") from error

    def remove_if_damaged(self) -> None:
        """A file that is only busy, unreachable or newer raises instead."""
        try:
            with self.reading() as connection:
                if connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
                    return
        except StoreError as error:
            if not getattr(error.__cause__, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise
        self.close()
        for suffix in ("-wal", "-shm", ""):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    def close(self) -> None:
        if (connection := self._local.__dict__.pop("connection", None)) and self._local.opened[0] == os.getpid():
            connection.close()

    def _connection(self) -> sqlite3.Connection:
        # Writes through a connection whose file was deleted or replaced would vanish, so the file is checked each time.
        try:
            identity = (os.getpid(), self.path.stat().st_ino)
        except FileNotFoundError:
            identity = None
        if not hasattr(self._local, "connection") or self._local.opened != identity:
            self.close()
            self._local.connection = self._open()
            self._local.opened = (os.getpid(), self.path.stat().st_ino)
        connection: sqlite3.Connection = self._local.connection
        return connection

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists():
            make_folder(self.path.parent)
            self.path.touch(0o600)
            sync_folder(self.path.parent)
        connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            _use_wal(connection)
            connection.execute("PRAGMA synchronous = FULL")
            if self._version(connection) < len(self._steps):
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    for statement in ";".join(self._steps[self._version(connection) :]).split(";"):
                        connection.execute(statement)
                    connection.execute(f"PRAGMA user_version = {len(self._steps)}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._steps):
            raise StoreError(f"{self.path} has format {version}, from a newer logweir; upgrade this one")
        return version


def _use_wal(connection: sqlite3.Connection) -> None:
    """Switching a new file to WAL does not wait for a lock, as other statements do."""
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
