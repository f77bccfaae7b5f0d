"""A search's events in the order of their time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from logweir.core.errors import StoreError
from logweir.storage.evidence.events import Scan, sortable, with_placing
from logweir.storage.index.conditions import ANY


def by_time(scan: Scan, *, newest_first: bool, limit: int | None) -> Iterator[bytes]:
    """Chunks of NDJSON. Events of one moment stay in commit order, or its reverse."""
    direction, narrowed = "DESC" if newest_first else "ASC", ANY
    if limit and scan.is_exact:
        times = f"SELECT observed_at {scan.indexed()} ORDER BY 1 {direction} LIMIT {min(limit, 1 << 60)}"
        edge = f"SELECT {'min' if newest_first else 'max'}(observed_at)::VARCHAR FROM ({times})"
        ((time,),) = scan.database.connection.execute(edge).fetchall()
        narrowed = f"observed_at {'>=' if newest_first else '<='} '{time}'" if time else ANY
    rows = (
        (sortable(event.observed_at), line) for lines in scan.lines(narrowed) for event, line in with_placing(lines)
    )
    try:
        with closing(sqlite3.connect("")) as sorter:  # a temporary file takes what memory does not
            sorter.execute("CREATE TABLE events (time TEXT, line BLOB)")
            sorter.executemany("INSERT INTO events VALUES (?, ?)", rows)
            query = f"SELECT line FROM events ORDER BY time {direction}, rowid {direction} LIMIT ?"
            ordered = sorter.execute(query, [-1 if limit is None else min(limit, 1 << 60)])
            while page := ordered.fetchmany(1000):
                yield b"".join(line for (line,) in page)
    except sqlite3.OperationalError as error:
        raise StoreError(f"cannot sort in the temporary folder: {error}; set TMPDIR to a larger one") from None
