"""Where each destination has got to, each segment's transform, and summaries that wait to be sent."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import msgspec
import zstandard

from logweir.core import clock
from logweir.storage.database import Database
from logweir.transforms.transformer import Transform

SUMMARIES = "summaries"
_SCHEMA = [
    """
    CREATE TABLE destinations (name TEXT PRIMARY KEY, health BLOB);
    CREATE TABLE lanes (
        destination TEXT, stream TEXT, began_after INTEGER, done INTEGER, through INTEGER, position INTEGER,
        accepted INTEGER, rejected INTEGER, failing_since INTEGER, PRIMARY KEY (destination, stream)
    );
    CREATE TABLE reviews (
        connector TEXT, segment INTEGER, at INTEGER, review BLOB, PRIMARY KEY (connector, segment)
    );
    CREATE TABLE summaries (
        number INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE, at INTEGER, size INTEGER, lines BLOB
    );
    CREATE TABLE counts (owner TEXT, name TEXT, count INTEGER, PRIMARY KEY (owner, name))
    """,
    "ALTER TABLE lanes ADD COLUMN request TEXT",
]
_SLOWEST = "SELECT min(ifnull(done, 0)) FROM destinations LEFT JOIN lanes ON destination = name AND stream ="
ALL_DESTINATIONS = "*"


class Cursor(msgspec.Struct):
    """One destination's way through one stream. Entries `done` + 1 to `through` are the export batch being sent."""

    destination: str
    stream: str
    began_after: int = 0
    done: int = 0
    through: int = 0
    position: int = 0
    """How many of the batch's frames are behind it."""
    accepted: int = 0
    rejected: int = 0
    """The stream's counts up to `done`, so that a backlog is known without reading it."""
    failing_since: int | None = None
    """A destination may refuse one stream, whose index is missing, while it takes the others."""
    request: str | None = None
    """The key of the request that the batch shares with other streams' batches."""


class Health(msgspec.Struct):
    error: str | None = None
    failures: int = 0
    failing_since: int | None = None
    retry_at: int = 0
    paused_at: int = 0
    delivered_at: int | None = None
    refused_in_a_row: int = 0
    """Events refused for no clear fault of their own, since the last that was taken."""
    works_in_part: bool = False
    """The failure lies with some streams, so the others' new events do not wait for `retry_at`."""

    @property
    def is_paused(self) -> bool:
        """A pause ends if the clock is set back to before it began."""
        return self.paused_at <= clock.now() < self.retry_at


class ExportState:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self._database = Database(data_dir / "exports.sqlite", _SCHEMA)

    def register(self, destination: str, cursors: Sequence[Cursor]) -> None:
        """The first call for a name fixes where it starts. Streams that appear later are sent from their start."""
        with self._database.writing() as connection:
            fresh = "INSERT OR IGNORE INTO destinations VALUES (?, ?)"
            if connection.execute(fresh, (destination, msgspec.json.encode(Health()))).rowcount:
                (summaries,) = connection.execute("SELECT ifnull(max(number), 0) FROM summaries").fetchone()
                _save_cursors(connection, [*cursors, Cursor(destination, SUMMARIES, summaries, summaries, summaries)])

    def forget(self, destination: str) -> None:
        with self._database.writing() as connection:
            for table, column in (("destinations", "name"), ("lanes", "destination"), ("counts", "owner")):
                connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (destination,))

    def healths(self) -> dict[str, Health]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT name, health FROM destinations")
            return {name: msgspec.json.decode(health, type=Health) for name, health in rows}

    def cursors(self, destination: str) -> dict[str, Cursor]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT * FROM lanes WHERE destination = ?", (destination,))
            return {row[1]: Cursor(*row) for row in rows}

    def save(
        self,
        destination: str,
        cursors: Iterable[Cursor] = (),
        health: Health | None = None,
        counts: Mapping[str, int] | None = None,
    ) -> None:
        """All in one transaction, so that nothing is counted twice."""
        with self._database.writing() as connection:
            _save_cursors(connection, cursors)
            if health is not None:
                update = "UPDATE destinations SET health = ? WHERE name = ?"
                connection.execute(update, (msgspec.json.encode(health), destination))
            _count(connection, destination, counts or {})

    def counts(self, owner: str) -> dict[str, int]:
        with self._database.reading() as connection:
            return dict(connection.execute("SELECT name, count FROM counts WHERE owner = ?", (owner,)))

    def transform(self, connector: str, segment: int) -> Transform | None:
        with self._database.reading() as connection:
            query = "SELECT review FROM reviews WHERE connector = ? AND segment = ?"
            row = connection.execute(query, (connector, segment)).fetchone()
        return msgspec.msgpack.decode(zstandard.decompress(row[0]), type=Transform) if row else None

    def add_transform(self, connector: str, segment: int, transform: Transform) -> bool:
        """The first to be stored stands. Returns whether this is it. The `save` before each request syncs it."""
        with self._database.writing_unsynced() as connection:
            row = (connector, segment, clock.now(), zstandard.compress(msgspec.msgpack.encode(transform), 1))
            if first := connection.execute("INSERT OR IGNORE INTO reviews VALUES (?, ?, ?, ?)", row).rowcount:
                _count(connection, ALL_DESTINATIONS, {name: len(each) for name, each in transform.dropped.items()})
        return bool(first)

    def sync_transforms(self) -> None:
        with self._database.writing() as connection:
            connection.execute("REPLACE INTO destinations SELECT * FROM destinations")  # any change will do

    def add_summaries(self, key: str, lines: Sequence[bytes]) -> None:
        """Adding the same key again does nothing."""
        with self._database.writing() as connection:
            row = (key, clock.now(), len(lines), b"".join(line + b"\n" for line in lines))
            connection.execute("INSERT OR IGNORE INTO summaries (key, at, size, lines) VALUES (?, ?, ?, ?)", row)

    def summaries(self, after: int, limit: int) -> list[tuple[int, int, bytes]]:
        """Number, when added, and NDJSON."""
        with self._database.reading() as connection:
            query = "SELECT number, at, lines FROM summaries WHERE number > ? ORDER BY number LIMIT ?"
            return connection.execute(query, (after, limit)).fetchall()

    def count_summaries(self, after: int) -> int:
        with self._database.reading() as connection:
            return int(connection.execute("SELECT total(size) FROM summaries WHERE number > ?", (after,)).fetchone()[0])

    def prune_transforms(self, before: int) -> None:
        """Those that every destination is done with."""
        with self._database.writing() as connection:
            connection.execute(f"DELETE FROM reviews WHERE at < ? AND segment <= ({_SLOWEST} connector)", (before,))

    def spent_summaries(self, before: int) -> set[int]:
        """The numbers of those that every destination is done with."""
        with self._database.reading() as connection:
            query = f"SELECT number FROM summaries WHERE at < ? AND number <= ({_SLOWEST} ?)"
            return {number for (number,) in connection.execute(query, (before, SUMMARIES))}

    def drop_summaries(self, numbers: Iterable[int]) -> None:
        with self._database.writing() as connection:
            connection.executemany("DELETE FROM summaries WHERE number = ?", zip(numbers))


def _save_cursors(connection: sqlite3.Connection, cursors: Iterable[Cursor]) -> None:
    rows = map(msgspec.structs.astuple, cursors)
    connection.executemany("REPLACE INTO lanes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def _count(connection: sqlite3.Connection, owner: str, counts: Mapping[str, int]) -> None:
    connection.executemany(
        "INSERT INTO counts VALUES (?1, ?2, ?3) ON CONFLICT (owner, name) DO UPDATE SET count = count + ?3",
        [(owner, name, count) for name, count in counts.items() if count],
    )
