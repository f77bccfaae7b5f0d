"""The audit log: rejections, reconnects, replays, purges and compactions."""

import os
import pwd
import socket
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from logweir.core import clock
from logweir.storage.database import Database

SCHEMA = "CREATE TABLE audit (number INTEGER PRIMARY KEY, at INTEGER, action TEXT, details TEXT)"
_PAGE = 1000
ROWS_KEPT = 100_000
_ROWS_A_FOLD = 20_000
_SUMMED = {"rejected": "count", "expired": "events"}
"""The actions that traffic alone repeats, and what each counts."""


def record_in(connection: sqlite3.Connection, action: str, **details: Any) -> None:
    """Adds a row within the transaction that does the thing, so that each is recorded exactly once."""
    details |= {} if action in _SUMMED else {"by": _actor()}
    row = (clock.now(), action, msgspec.json.encode(details).decode())
    connection.execute("INSERT INTO audit (at, action, details) VALUES (?, ?, ?)", row)


def _actor() -> str:
    """The account and host, after whoever became that account through sudo."""
    try:
        account = pwd.getpwuid(os.getuid()).pw_name
    except KeyError:  # as in a container
        account = f"uid {os.getuid()}"
    caller = os.environ.get("SUDO_USER", account)
    return f"{'' if caller == account else f'{caller} as '}{account}@{socket.gethostname()}"


class AuditLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, action: str, **details: Any) -> None:
        with self._database.writing() as connection:
            record_in(connection, action, **details)

    def fold(self) -> None:
        """Before the latest `ROWS_KEPT` rows, sums each day's like rows of `_SUMMED` into the last of them."""
        ((end,),) = self._database.query("SELECT ifnull(max(number), 0) - ? FROM audit", (ROWS_KEPT,))
        query = f"SELECT * FROM audit WHERE number > ? AND number <= ? ORDER BY number LIMIT {_ROWS_A_FOLD}"
        after = 0
        while after < end:
            with self._database.writing() as connection:
                page = connection.execute(query, (after, end)).fetchall()
                _fold(connection, [row for row in page if row[2] in _SUMMED])
            after = page[-1][0] if page else end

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


def _fold(connection: sqlite3.Connection, rows: list[tuple[int, int, str, str]]) -> None:
    alike: dict[tuple[Any, ...], list[tuple[int, Any]]] = defaultdict(list)
    for number, at, action, text in rows:
        details = msgspec.json.decode(text)
        subject = (details.get(key) for key in ("connector", "destination", "reason"))
        alike[action, at // clock.DAY, *subject].append((number, details))
    for (action, *_), (*earlier, (number, details)) in alike.items():
        if earlier:
            details[_SUMMED[action]] += sum(each[_SUMMED[action]] for _, each in earlier)
            summed = msgspec.json.encode(details).decode()
            connection.execute("UPDATE audit SET details = ? WHERE number = ?", (summed, number))
            connection.executemany("DELETE FROM audit WHERE number = ?", [row[:1] for row in earlier])
