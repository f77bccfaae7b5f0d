"""The default ledger: one SQLite file a connector."""

import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import astuple

from logweir.core import clock
from logweir.storage import sqlite_ids
from logweir.storage.database import Database
from logweir.storage.ledger import CommitRefused, Counts, Ledger, Mark, Marks, Pack, Segment, Span, first_epoch

_SCHEMA = [
    """
    CREATE TABLE state (
        one INTEGER PRIMARY KEY, epoch INTEGER, received INTEGER, accepted INTEGER, duplicate INTEGER,
        rejected INTEGER, forgetting INTEGER, compacted INTEGER, expired INTEGER, sealed INTEGER
    );
    CREATE TABLE packs (
        name TEXT PRIMARY KEY, first INTEGER, last INTEGER, count INTEGER, size INTEGER, oldest INTEGER, newest INTEGER
    ) WITHOUT ROWID;
    CREATE TABLE ids (id BLOB PRIMARY KEY, segment INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE cursors (follower TEXT PRIMARY KEY, segment INTEGER NOT NULL);
    CREATE TABLE segments (
        batch_id TEXT NOT NULL UNIQUE, received INTEGER, accepted INTEGER, duplicate INTEGER, rejected INTEGER,
        replay INTEGER, export INTEGER, earliest TEXT, latest TEXT, pack TEXT, offset INTEGER, length INTEGER,
        sha256 TEXT, number INTEGER PRIMARY KEY, committed_at INTEGER, supersedes TEXT, revised INTEGER,
        superseded_by INTEGER
    )
    """,
    """
    ALTER TABLE packs ADD gaps TEXT NOT NULL DEFAULT '';
    ALTER TABLE state ADD highest_archived TEXT NOT NULL DEFAULT '';
    CREATE TABLE spans (after INTEGER PRIMARY KEY, last INTEGER, lowest TEXT, highest TEXT, newest INTEGER, head TEXT);
    CREATE TABLE revised (batch_id TEXT PRIMARY KEY, revision INTEGER NOT NULL) WITHOUT ROWID
    """,
    """
    ALTER TABLE ids RENAME TO loose_ids;
    CREATE TABLE id_blocks (
        number INTEGER PRIMARY KEY AUTOINCREMENT, first TEXT NOT NULL UNIQUE, last TEXT, count INTEGER, oldest INTEGER,
        data BLOB
    )
    """,
]
_ADD_SEGMENT = f"INSERT INTO segments VALUES ({', '.join('?' * len(Segment.__struct_fields__))})"
_ADD_PACK = "INSERT INTO packs VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
_ADD_STATE = "INTO state VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, '')"


def _segments(connection: sqlite3.Connection, clause: str, *parameters: Any) -> list[Segment]:
    rows = connection.execute(f"SELECT * FROM segments {clause}", parameters)
    return [Segment(*row[:5], bool(row[5]), bool(row[6]), *row[7:]) for row in rows]  # type: ignore[call-arg]


def _is_open(connection: sqlite3.Connection) -> bool:
    """A ledger has no state while it is new, lost or being rebuilt."""
    return connection.execute("SELECT 1 FROM state").fetchone() is not None


class DedupeIndex(Ledger):
    def __init__(self, path: str | Path, before_creating: Callable[[], None] = lambda: None) -> None:
        """`before_creating` may raise, to refuse that a missing ledger be made anew."""
        self._database = Database(Path(path).absolute(), _SCHEMA)
        self._before_creating = before_creating

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        while True:
            with self._database.reading() as connection:
                if _is_open(connection):
                    yield connection
                    return
            self._create()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        while True:
            with self._database.writing() as connection:
                if _is_open(connection):
                    yield connection
                    return
            self._create()

    def _create(self) -> None:
        with self._database.writing() as connection:
            if not _is_open(connection):
                self._before_creating()
                connection.execute(f"INSERT {_ADD_STATE}", (first_epoch(), *astuple(Counts()), *astuple(Marks())))

    def _state(self, columns: str, *parameters: Any) -> Any:
        while not (rows := self._database.query(f"SELECT {columns} FROM state", parameters)):
            self._create()
        return rows[0]

    def epoch(self) -> int:
        return int(self._state("epoch")[0])

    def raise_epoch(self) -> int:
        with self._writing() as connection:
            connection.execute("UPDATE state SET epoch = epoch + 1")
            return int(connection.execute("SELECT epoch FROM state").fetchone()[0])

    def _listed_counters(self, batch_ids: Collection[str]) -> tuple[Counts, dict[str, Segment], str]:
        columns = "received, accepted, duplicate, rejected, highest_archived"
        if not batch_ids:
            *counts, highest = self._state(columns)
            return Counts(*counts), {}, highest
        listed = msgspec.json.encode(list(batch_ids)).decode()
        with self._reading() as connection:
            *counts, highest = connection.execute(f"SELECT {columns} FROM state").fetchone()
            records = _segments(connection, "WHERE batch_id IN (SELECT value FROM json_each(?))", listed)
        return Counts(*counts), {segment.batch_id: segment for segment in records}, highest

    def commit_record(self, batch_id: str) -> Segment | None:
        may_exist = "?1 <= highest_archived OR EXISTS (SELECT 1 FROM segments WHERE batch_id = ?1)"
        return super().commit_record(batch_id) if self._state(may_exist, batch_id)[0] else None

    def known(self, event_ids: Sequence[str]) -> set[str]:
        with self._database.reading() as connection:
            return sqlite_ids.known(connection, event_ids)

    def commit(self, segment: Segment, event_ids: Sequence[str], epoch: int) -> Segment:
        with self._writing() as connection:
            (last,) = connection.execute("SELECT ifnull(max(number), 0) FROM segments").fetchone()
            segment = msgspec.structs.replace(
                segment, number=last + 1, committed_at=segment.committed_at or clock.now()
            )
            counted = connection.execute(
                "UPDATE state SET received = received + ?, accepted = accepted + ?, duplicate = duplicate + ?,"
                " rejected = rejected + ? WHERE epoch = ?",
                (*astuple(segment.counts), epoch),
            )
            if not counted.rowcount:
                raise CommitRefused("the epoch has moved")
            try:
                connection.execute(_ADD_SEGMENT, astuple(segment))
                if segment.pack:
                    connection.execute(_ADD_PACK, astuple(Pack.of([segment])))
                if segment.supersedes:
                    revise = "UPDATE segments SET superseded_by = ? WHERE batch_id = ?"
                    if not connection.execute(revise, (segment.number, segment.supersedes)).rowcount:
                        connection.execute("REPLACE INTO revised VALUES (?, ?)", (segment.supersedes, segment.number))
            except sqlite3.IntegrityError:
                raise CommitRefused("another attempt came first") from None
            if not sqlite_ids.add(connection, event_ids, segment.number):
                raise CommitRefused("another attempt came first")
        return segment

    def _listed(self, after: int, limit: int) -> list[Segment]:
        with self._reading() as connection:
            return _segments(connection, "WHERE number > ? ORDER BY number LIMIT ?", after, limit)

    def spans(self) -> list[Span]:
        return [Span(*row) for row in self._database.query("SELECT * FROM spans ORDER BY after")]

    def archive(self, span: Span, after: int, epoch: int) -> None:
        with self._writing() as connection:
            marking = (
                "UPDATE state SET highest_archived = max(highest_archived, ?)"
                " WHERE epoch = ? AND (SELECT ifnull(max(last), 0) FROM spans) = ?"
            )
            if not connection.execute(marking, (span.highest, epoch, after)).rowcount:
                raise CommitRefused("the epoch or the archive has moved")
            connection.execute("REPLACE INTO spans VALUES (?, ?, ?, ?, ?, ?)", astuple(span))
            leaving = "FROM segments WHERE number <= ?"
            revised = f"REPLACE INTO revised SELECT batch_id, superseded_by {leaving} AND superseded_by"
            connection.execute(revised, (span.last,))
            connection.execute(f"DELETE {leaving}", (span.last,))

    def _revisions(self, archived: Sequence[Segment]) -> list[int]:
        ids = [each.batch_id for each in archived]
        query = "SELECT * FROM revised WHERE batch_id IN (SELECT value FROM json_each(?))"
        revisions = dict(self._database.query(query, (msgspec.json.encode(ids).decode(),)))
        return [revisions.get(each, 0) for each in ids]

    def last_number(self) -> int:
        return int(self._state("(SELECT ifnull(max(number), 0) FROM segments)")[0])

    def _numbers_of(self, event_ids: Sequence[str]) -> dict[str, int]:
        with self._reading() as connection:
            return sqlite_ids.numbers_of(connection, event_ids)

    def cursors(self) -> dict[str, int]:
        with self._reading() as connection:
            return dict(connection.execute("SELECT follower, segment FROM cursors"))

    def advance(self, consumer: str, number: int) -> None:
        with self._writing() as connection:
            connection.execute(
                "INSERT INTO cursors VALUES (?1, ?2) ON CONFLICT (follower) DO UPDATE SET segment = max(segment, ?2)",
                (consumer, number),
            )

    def drop_cursor(self, consumer: str) -> None:
        with self._writing() as connection:
            connection.execute("DELETE FROM cursors WHERE follower = ?", (consumer,))

    def _forget_through(self, through: int, *, dry_run: bool) -> int:
        return sqlite_ids.forget(self._database, through, dry_run=dry_run)

    def marks(self) -> Marks:
        return Marks(*self._state("forgetting, compacted, expired, sealed"))

    def raise_mark(self, name: Mark, number: int) -> None:
        with self._writing() as connection:
            connection.execute(f"UPDATE state SET {name} = max({name}, ?)", (number,))

    def packs(self, first: int = 0, last: int = 1 << 52) -> list[Pack]:
        with self._reading() as connection:
            rows = connection.execute(
                "SELECT * FROM packs WHERE last >= ? AND first <= ? ORDER BY first", (first, last)
            )
            return [Pack(*row) for row in rows]

    def pack(self, name: str) -> Pack | None:
        with self._reading() as connection:
            row = connection.execute("SELECT * FROM packs WHERE name = ?", (name,)).fetchone()
        return Pack(*row) if row else None

    def replace_packs(
        self, old: Collection[str], moved: Sequence[Segment], expired: Sequence[Segment], epoch: int
    ) -> None:
        places = [(each.pack, each.offset, each.number) for each in moved]
        places += [(None, 0, each.number) for each in expired]
        with self._writing() as connection:
            mark = "UPDATE state SET expired = max(expired, ?) WHERE epoch = ?"
            if not connection.execute(mark, (max((each.number for each in expired), default=0), epoch)).rowcount:
                raise CommitRefused("the epoch has moved")
            if connection.executemany("DELETE FROM packs WHERE name = ?", zip(old)).rowcount != len(old):
                raise CommitRefused("a pack has already been replaced")
            connection.executemany("UPDATE segments SET pack = ?, offset = ? WHERE number = ?", places)
            if moved:
                connection.execute(_ADD_PACK, astuple(Pack.of(moved)))

    def clear(self) -> None:
        self._database.remove_if_damaged()
        with self._database.writing() as connection:
            for table in ("state", "packs", "loose_ids", "id_blocks", "cursors", "segments", "spans", "revised"):
                connection.execute(f"DELETE FROM {table}")

    def restore_ids(self, event_ids: Sequence[str], number: int) -> None:
        with self._database.writing() as connection:
            # An id that was forgotten and then accepted again belongs to the later segment.
            sqlite_ids.remove(connection, sorted(sqlite_ids.known(connection, event_ids)))
            sqlite_ids.add(connection, event_ids, number)

    def restore_segments(self, segments: Sequence[Segment]) -> None:
        with self._database.writing() as connection:
            connection.executemany(_ADD_SEGMENT, map(astuple, segments))

    def reopen(self, epoch: int, counts: Counts, marks: Marks, packs: Sequence[Pack], cursors: dict[str, int]) -> None:
        with self._database.writing() as connection:
            connection.executemany(_ADD_PACK, map(astuple, packs))
            connection.executemany("INSERT INTO cursors VALUES (?, ?)", cursors.items())
            connection.execute(f"REPLACE {_ADD_STATE}", (epoch, *astuple(counts), *astuple(marks)))
