"""The audit log: rejections, reconnects, replays, purges and compactions."""

import sqlite3
from collections.abc import Iterator
from typing import Any

import msgspec

from logweir.core import clock
from logweir.storage.database import Database

SCHEMA = "CREATE TABLE audit (number INTEGER PRIMARY KEY, at INTEGER, action TEXT, details TEXT)"
_PAGE = 1000


def record_in(connection: sqlite3.Connection, action: str, **details: Any) -> None:
    """Adds a row within the transaction that does the thing, so that each is recorded exactly once."""
    row = (clock.now(), action, msgspec.json.encode(details).decode())
    connection.execute("INSERT INTO audit (at, action, details) VALUES (?, ?, ?)", row)


class AuditLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, action: str, **details: Any) -> None:
        with self._database.writing() as connection:
            record_in(connection, action, **details)

    def rows(self, action: str | None = None, last: int | None = None) -> Iterator[dict[str, Any]]:
        """Oldest first."""
        chosen = "FROM audit WHERE (:action IS NULL OR action = :action) AND number > :after"
        query: dict[str, Any] = {"action": action, "after": 0, "last": last}
        if last is not None:
            with self._database.reading() as connection:
                skipped = connection.execute(f"SELECT number {chosen} ORDER BY number DESC LIMIT 1 OFFSET :last", query)
                (query["after"],) = skipped.fetchone() or (0,)
        while True:
            with self._database.reading() as connection:
                page = connection.execute(f"SELECT * {chosen} ORDER BY number LIMIT {_PAGE}", query).fetchall()
            if not page:
                return
            query["after"] = page[-1][0]
            for _, at, done, details in page:
                yield {"at": clock.iso(at), "action": done, **msgspec.json.decode(details)}
