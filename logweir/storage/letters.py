"""The dead-letter index. The bytes themselves stay in the lake, in the segment that rejected them."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from ipaddress import ip_address, ip_network
from itertools import chain, starmap
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from logweir.core import clock
from logweir.frames.batch import Context
from logweir.storage import audit
from logweir.storage.database import Database, widen_cache
from logweir.storage.lake import evidence_key

OPEN = ("pending", "replaying")
_SCHEMA = [
    f"""
    CREATE TABLE letters (
        number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, status TEXT, connector TEXT, reason TEXT,
        detail TEXT, raw_sha256 TEXT, size INTEGER, batch_id TEXT, frame INTEGER, context BLOB, failed_at INTEGER,
        attempts INTEGER, replay_batch TEXT, replay_connector TEXT, destination TEXT, unit INTEGER, event_id TEXT
    );
    CREATE INDEX replaying ON letters (replay_batch) WHERE replay_batch IS NOT NULL;
    CREATE INDEX undelivered ON letters (destination, status) WHERE destination IS NOT NULL;
    CREATE TABLE cursors (connector TEXT PRIMARY KEY, segment INTEGER);
    {audit.SCHEMA}
    """
]
_PAGE = 2000
_ROWS_A_STATEMENT = 50
_OF_A_REJECTION = (
    "id",
    "connector",
    "reason",
    "detail",
    "raw_sha256",
    "size",
    "batch_id",
    "frame",
    "context",
    "failed_at",
)
_values_of = attrgetter(*_OF_A_REJECTION)
_LISTED = "(SELECT value FROM json_each(?))"


def _listed(values: Iterable[object]) -> str:
    """The parameter of `_LISTED`."""
    return json.dumps(list(values))


class Letter(msgspec.Struct, gc=False):
    number: int | None
    id: str
    status: Literal["pending", "replaying", "replayed"]
    connector: str
    reason: str
    detail: str
    raw_sha256: str
    size: int
    batch_id: str
    frame: int
    context: bytes
    failed_at: int
    attempts: int = 1
    replay_batch: str | None = None
    replay_connector: str | None = None
    destination: str | None = None
    """Set for an event that this destination did not take. `frame` is then its position in segment `unit`."""
    unit: int | None = None
    event_id: str | None = None

    @property
    def evidence(self) -> str:
        return evidence_key(self.connector, self.batch_id, self.raw_sha256)

    @property
    def received(self) -> Context:
        return msgspec.msgpack.decode(self.context, type=Context)

    def describe(self) -> dict[str, Any]:
        """The form that `dlq list --json` prints."""
        context = msgspec.to_builtins(_context(self.context))
        context |= {key: _iso(context[key]) for key in ("received_at", "modified_at") if key in context}
        shown: tuple[str, ...] = (
            "id",
            "status",
            "connector",
            "reason",
            "detail",
            "raw_sha256",
            "size",
            "evidence",
            "attempts",
        )
        shown += ("destination", "event_id") if self.destination else ()
        return {key: getattr(self, key) for key in shown} | {"failed_at": _iso(self.failed_at), "context": context}


_EVERY_COLUMN = ", ".join("?" * len(Letter.__struct_fields__))


class Reservation(NamedTuple):
    """The letters that are bound to one replay batch."""

    batch_id: str
    connector: str | None
    letters: Sequence[Letter]


class Selection(msgspec.Struct, frozen=True):
    """Which letters. An empty part does not narrow."""

    ids: Sequence[str] = ()
    reason: str | None = None
    connector: str | None = None
    statuses: Sequence[str] = ()
    destination: str | None = None
    source: str | None = None
    sender: str | None = None
    """An address, a network or a file."""
    since: int | None = None
    until: int | None = None
    """Both are compared with when the frame was received; `until` is not included."""

    def clause(self) -> tuple[str, list[Any]]:
        lists = {"id": self.ids, "status": self.statuses}
        singles = {"reason": self.reason, "connector": self.connector, "destination": self.destination}
        tests: dict[str, Any] = {f"{key} IN {_LISTED}": _listed(values) for key, values in lists.items() if values}
        tests |= {f"{key} = ?": value for key, value in singles.items() if value}
        by_receipt = {
            "receipt(context, 'source') = ?": self.source,
            "is_sender(receipt(context, 'sender'), ?)": self.sender,
            "receipt(context, 'received_at') >= ?": self.since,
            "receipt(context, 'received_at') < ?": self.until,
        }
        tests |= {test: value for test, value in by_receipt.items() if value is not None}
        return " AND ".join(tests) or "1", list(tests.values())

    def describe(self) -> dict[str, Any]:
        """The parts that narrow, for the audit log."""
        parts = {key: value for key, value in msgspec.structs.asdict(self).items() if value}
        return parts | {key: clock.iso(parts[key]) for key in ("since", "until") if key in parts}


# Neighbouring letters share these.
_context = lru_cache(maxsize=256)(msgspec.msgpack.Decoder(Context).decode)
_iso = lru_cache(maxsize=256)(clock.iso)


def _receipt(context: bytes, key: str) -> Any:
    return getattr(_context(context), key)


@lru_cache(maxsize=256)
def _is_sender(sender: str | None, wanted: str) -> bool:
    try:
        return ip_address(sender or "") in ip_network(wanted, strict=False)
    except ValueError:
        return sender == wanted


class LetterIndex:
    def __init__(self, path: Path) -> None:
        self._database = Database(path, _SCHEMA, {"receipt": _receipt, "is_sender": _is_sender})
        self.audit = audit.AuditLog(self._database)

    def cursor(self, connector: str) -> int:
        """The last segment of this connector that has been indexed."""
        with self._database.reading() as connection:
            return _cursor(connection, connector)

    def advance(
        self, connector: str, start: int, end: int, failed: Sequence[Letter], settled: Mapping[str, Sequence[str]]
    ) -> None:
        """Records what segments `start` + 1 to `end` said, unless another process already has.

        `settled` has, for each replay's batch, the ids of its letters that did not fail again.
        """
        # Passing over segments with nothing to record can simply be done again after a power cut.
        with (self._database.writing if failed or settled else self._database.writing_unsynced)() as connection:
            if _cursor(connection, connector) != start:
                return
            connection.execute("REPLACE INTO cursors VALUES (?, ?)", (connector, end))
            if len(failed) > _PAGE:  # ids are random, so these reach every page of their index, again and again
                widen_cache(connection)
            for first in range(0, len(failed), _ROWS_A_STATEMENT):
                _record(connection, failed[first : first + _ROWS_A_STATEMENT])
            for batch_id, ids in settled.items():
                _mark_replayed(connection, batch_id, ids)
            for reason, count in Counter(letter.reason for letter in failed).items():
                audit.record_in(connection, "rejected", connector=connector, reason=reason, count=count)

    def add(self, undelivered: Sequence[Letter]) -> None:
        """One destination's letters. Adding them again does nothing."""
        if undelivered:
            with self._database.writing() as connection:
                rows = map(msgspec.structs.astuple, undelivered)
                count = connection.executemany(f"INSERT OR IGNORE INTO letters VALUES ({_EVERY_COLUMN})", rows).rowcount
                first = undelivered[0]
                audit.record_in(connection, "rejected", destination=first.destination, reason=first.reason, count=count)

    def redeliver(self, undelivered: Sequence[Letter], chosen_by: Selection) -> None:
        """Marks them for their destinations' next turn."""
        with self._database.writing() as connection:
            marking = "UPDATE letters SET status = 'replaying' WHERE id = ? AND status = 'pending'"
            if count := connection.executemany(marking, [(letter.id,) for letter in undelivered]).rowcount:
                audit.record_in(
                    connection, "replayed", count=count, reason=undelivered[0].reason, filters=chosen_by.describe()
                )

    def settle(self, results: Sequence[tuple[str, str | None]]) -> None:
        """Each redelivered letter's id, with why it failed again, if it did."""
        if results:
            with self._database.writing() as connection:
                connection.executemany(
                    "UPDATE letters SET status = iif(?2 IS NULL, 'replayed', 'pending'), detail = ifnull(?2, detail),"
                    " attempts = attempts + (?2 IS NOT NULL) WHERE id = ?1",
                    results,
                )

    def pages(self, selection: Selection, *, newest_first: bool = False, size: int = _PAGE) -> Iterator[list[Letter]]:
        clause, parameters = selection.clause()
        beyond, order, edge = ("<", "DESC", 1 << 62) if newest_first else (">", "ASC", 0)
        query = f"SELECT * FROM letters WHERE {clause} AND number {beyond} ? ORDER BY number {order} LIMIT {size}"
        while True:
            with self._database.reading() as connection:
                rows = connection.execute(query, [*parameters, edge]).fetchall()
            if not rows:
                return
            yield list(starmap(Letter, rows))
            edge = rows[-1][0]

    def counts(self, selection: Selection) -> list[tuple[str, str, str, int]]:
        """Connector, reason, status and how many."""
        clause, parameters = selection.clause()
        query = f"SELECT connector, reason, status, count(*) FROM letters WHERE {clause} GROUP BY 1, 2, 3"
        with self._database.reading() as connection:
            return connection.execute(query, parameters).fetchall()

    def reserve(self, letters: Sequence[Letter], batch_id: str, connector: str, chosen_by: Selection) -> Reservation:
        """Binds those still pending to one replay batch, for good: sending that batch twice does no harm."""
        by_attempts: dict[int, list[int | None]] = defaultdict(list)
        for letter in letters:
            by_attempts[letter.attempts].append(letter.number)
        with self._database.writing() as connection:
            count = connection.executemany(
                "UPDATE OR FAIL letters SET status = 'replaying', replay_batch = ?, replay_connector = ?"
                f" WHERE number IN {_LISTED} AND status = 'pending' AND attempts = ?",
                [(batch_id, connector, _listed(numbers), attempts) for attempts, numbers in by_attempts.items()],
            ).rowcount
            if count:
                audit.record_in(connection, "replayed", count=count, connector=connector, filters=chosen_by.describe())
        return Reservation(batch_id, connector, letters) if count == len(letters) else self.reserved(batch_id)

    def reserved(self, batch_id: str) -> Reservation:
        rows = self._database.query("SELECT * FROM letters WHERE replay_batch = ? ORDER BY number", (batch_id,))
        letters = list(starmap(Letter, rows))
        return Reservation(batch_id, letters[0].replay_connector if letters else None, letters)

    def purge(self, selection: Selection) -> int:
        clause, parameters = selection.clause()
        with self._database.writing() as connection:
            count = connection.execute(f"DELETE FROM letters WHERE {clause}", parameters).rowcount
            audit.record_in(
                connection, "purged", count=count, **{"statuses": selection.statuses, **selection.describe()}
            )
        return count

    def purge_replayed(self, failed_before: int) -> None:
        """A page at a time, so that recording is never held up."""
        old = "FROM letters WHERE status = 'replayed' AND failed_at < ?1 AND number > ?2"
        after = purged = 0
        while page := self._database.query(
            f"SELECT number {old} ORDER BY number LIMIT {_PAGE}", (failed_before, after)
        ):
            with self._database.writing() as connection:
                purged += connection.execute(
                    f"DELETE {old} AND number <= ?3", (failed_before, after, *page[-1])
                ).rowcount
            (after,) = page[-1]
        if purged:
            self.audit.record("purged", count=purged, statuses=["replayed"])


def _record(connection: sqlite3.Connection, failed: Sequence[Letter]) -> None:
    """Many rows to a statement, and no value that is the same for all: either costs more than storing the row.

    OR FAIL spares SQLite a journal for each statement.
    """
    row = f"('pending', 1{', ?' * len(_OF_A_REJECTION)})"
    connection.execute(
        f"INSERT OR FAIL INTO letters (status, attempts, {', '.join(_OF_A_REJECTION)})"
        f" VALUES {', '.join([row] * len(failed))}"
        " ON CONFLICT (id) DO UPDATE SET status = 'pending', attempts = attempts + 1, replay_batch = NULL,"
        " replay_connector = NULL, (connector, reason, detail, batch_id, frame, failed_at) = ("
        " excluded.connector, excluded.reason, excluded.detail, excluded.batch_id, excluded.frame, excluded.failed_at)",
        list(chain.from_iterable(map(_values_of, failed))),
    )


def _mark_replayed(connection: sqlite3.Connection, batch_id: str, ids: Sequence[str]) -> None:
    """Those bound to the batch, then any bound to none, as in an index that is being rebuilt."""
    marking, listed = "UPDATE OR FAIL letters SET status = 'replayed', replay_batch = NULL WHERE", _listed(ids)
    # The plus makes SQLite go by the batch, whose rows lie together, and not all over the index of random ids.
    if connection.execute(f"{marking} replay_batch = ? AND +id IN {_LISTED}", (batch_id, listed)).rowcount < len(ids):
        connection.execute(f"{marking} replay_batch IS NULL AND id IN {_LISTED}", (listed,))


def _cursor(connection: sqlite3.Connection, connector: str) -> int:
    row = connection.execute("SELECT segment FROM cursors WHERE connector = ?", (connector,)).fetchone()
    return int(row[0]) if row else 0
