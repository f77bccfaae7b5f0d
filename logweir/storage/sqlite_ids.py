"""The ids of a SQLite ledger. A function that is given a connection works within its caller's transaction.

An id is either in a block or loose, in a row of its own. Blocks never overlap, so a look-up reads at most one of them.
Ids stay loose until there are enough to be worth rewriting the block that they fall in, or follow.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from sqlite3 import Connection
from typing import Any, NamedTuple

from logweir.storage import id_block
from logweir.storage.database import Database
from logweir.storage.event_ids import ID_LENGTH
from logweir.storage.id_block import Block

FEWEST_TO_PACK = 64
_PACKED_FOR_EACH_LOOSE = 8
"""Rewriting this many of a block's ids costs what one loose id does."""
_MOST_LOOSE_AT_ONCE = 2048
"""In a ledger of an earlier format all ids are loose, and no commit may wait for them all."""
_LOOSE_A_STEP, _BLOCKS_A_STEP = 50_000, 50
_MOST_BYTES_LEFT_BOUND = 4096
# A batch's ids go to SQLite as one blob, which it slices itself: several times quicker than a row at a time.
_EACH_ID = """
    WITH RECURSIVE starts(start) AS (
        SELECT 1 WHERE :size UNION ALL SELECT start + :width FROM starts WHERE start + :width <= :size
    ), given(id) AS (SELECT substr(:ids, start, :width) FROM starts)
"""
_AROUND = f"""
    SELECT ifnull(first, ''), ifnull(last, ''), ifnull(count, 0), iif(last >= ?1, data, NULL),
        ifnull((SELECT min(first) FROM id_blocks WHERE first > ?1), '{"ff" * ID_LENGTH}')
    FROM (SELECT 1) LEFT JOIN id_blocks ON first = (SELECT max(first) FROM id_blocks WHERE first <= ?1)
"""


class _Stretch(NamedTuple):
    """From one block's first id up to the next one's. The stretch before all blocks has a `size` of 0."""

    event_ids: Sequence[str]
    first: str
    last: str
    size: int
    data: bytes | None
    """Read only if an id may be in it."""
    end: str

    def held(self) -> dict[str, int]:
        within = self.event_ids[: bisect_right(self.event_ids, self.last)]
        return Block(self.size, self.data).find(within) if self.data else {}


def known(connection: Connection, event_ids: Sequence[str]) -> set[str]:
    found = _known_loose(connection, event_ids)
    for stretch in _stretches(connection, event_ids):
        found.update(stretch.held())
    return found


def numbers_of(connection: Connection, event_ids: Sequence[str]) -> dict[str, int]:
    """The segment of each of these sorted ids that is known."""
    numbers, of_loose = {}, "SELECT segment FROM loose_ids WHERE id = ?"
    for each in _known_loose(connection, event_ids):
        (numbers[each],) = connection.execute(of_loose, (bytes.fromhex(each),)).fetchone()
    for stretch in _stretches(connection, event_ids):
        if stretch.data:
            block = Block(stretch.size, stretch.data)
            numbers |= {each: block.number_at(place) for each, place in stretch.held().items()}
    return numbers


def add(connection: Connection, event_ids: Sequence[str], number: int) -> bool:
    """False if one of these sorted ids is known, and the transaction must then be rolled back."""
    if _known_loose(connection, event_ids):
        return False
    loose: list[str] = []
    for stretch in _stretches(connection, event_ids):
        if stretch.held():
            return False
        if _is_worth_packing(connection, stretch):
            _pack(connection, stretch, number)
        else:
            loose += stretch.event_ids
    if loose:
        _for_each_id(connection, "INSERT OR FAIL INTO loose_ids SELECT id, :segment FROM given", loose, segment=number)
    return True


def remove(connection: Connection, event_ids: Sequence[str]) -> None:
    if event_ids:
        _for_each_id(connection, "DELETE FROM loose_ids WHERE id IN given", event_ids)
    leaving = set(event_ids)
    for stretch in _stretches(connection, event_ids):
        _sift(connection, stretch.first, lambda record: id_block.id_in(record) not in leaving, dry_run=False)


def forget(database: Database, through: int, *, dry_run: bool) -> int:
    """Drops the ids of segments up to this one, in short transactions of its own. Returns how many.

    Loose ids go first, since a commit meanwhile may move them into a block, and never the other way.
    """
    forgotten, low = 0, b""
    while low != b"\xff":
        with database.reading() as connection:
            step = "SELECT id FROM loose_ids WHERE id >= ? LIMIT 1 OFFSET ?"
            (high,) = connection.execute(step, (low, _LOOSE_A_STEP)).fetchone() or (b"\xff",)
            old = "FROM loose_ids WHERE id >= ? AND id < ? AND segment <= ?"
            (count,) = connection.execute(f"SELECT count(*) {old}", (low, high, through)).fetchone()
        if count and not dry_run:
            with database.writing() as connection:
                count = connection.execute(f"DELETE {old}", (low, high, through)).rowcount
        forgotten, low = forgotten + count, high

    def is_kept(record: bytes) -> bool:
        return id_block.number_in(record) > through

    # A block that is rewritten meanwhile gets a higher rowid, so it is still to come.
    following, after = "SELECT rowid FROM id_blocks WHERE rowid > ? AND oldest <= ? ORDER BY rowid LIMIT ?", 0
    while page := database.query(following, (after, through, _BLOCKS_A_STEP)):
        with (database.reading if dry_run else database.writing)() as connection:
            for (after,) in page:
                for (first,) in connection.execute("SELECT first FROM id_blocks WHERE rowid = ?", (after,)).fetchall():
                    forgotten += _sift(connection, first, is_kept, dry_run=dry_run)
    return forgotten


def _stretches(connection: Connection, event_ids: Sequence[str]) -> Iterator[_Stretch]:
    start = 0
    while start < len(event_ids):
        (row,) = connection.execute(_AROUND, (event_ids[start],)).fetchall()
        end = bisect_left(event_ids, row[-1], start + 1)
        yield _Stretch(event_ids[start:end], *row)
        start = end


def _known_loose(connection: Connection, event_ids: Sequence[str]) -> set[str]:
    if not event_ids:
        return set()
    # Ids begin with their time, so fresh traffic overlaps few stored ids, and reading those is the short way.
    span = bytes.fromhex(event_ids[0]), bytes.fromhex(event_ids[-1]), len(event_ids)
    nearby = "FROM (SELECT id FROM loose_ids WHERE id BETWEEN ? AND ? LIMIT ?)"
    (count,) = connection.execute(f"SELECT count(*) {nearby}", span).fetchone()
    if not count:
        return set()
    if count < len(event_ids):
        (found,) = connection.execute(f"SELECT lower(group_concat(hex(id))) {nearby}", span).fetchone()
        return set(found.split(",")).intersection(event_ids)
    query = "SELECT lower(group_concat(hex(loose_ids.id))) FROM given CROSS JOIN loose_ids USING (id)"
    (found,) = _for_each_id(connection, query, event_ids)
    return set(found.split(",")) if found else set()


def _for_each_id(connection: Connection, statement: str, event_ids: Sequence[str], **others: int) -> Any:
    """The first row. It is run again on no ids, since a cached statement keeps a copy of its last parameters."""
    ids = bytes.fromhex("".join(event_ids))
    given = {"ids": ids, "size": len(ids), "width": ID_LENGTH // 2, **others}
    row = connection.execute(f"{_EACH_ID} {statement}", given).fetchone()
    if len(ids) > _MOST_BYTES_LEFT_BOUND:
        connection.execute(f"{_EACH_ID} {statement}", given | {"ids": b"", "size": 0}).fetchone()
    return row


def _is_worth_packing(connection: Connection, stretch: _Stretch) -> bool:
    lacking = max(FEWEST_TO_PACK, stretch.size // _PACKED_FOR_EACH_LOOSE) - len(stretch.event_ids)
    enough = "SELECT 1 FROM loose_ids WHERE id >= ? AND id < ? LIMIT 1 OFFSET ?"
    bounds = bytes.fromhex(stretch.first), bytes.fromhex(stretch.end)
    return lacking <= 0 or bool(connection.execute(enough, (*bounds, lacking - 1)).fetchall())


def _pack(connection: Connection, stretch: _Stretch, number: int) -> None:
    """The stretch's block, its loose ids and its new ids become one block or several."""
    low, waiting = bytes.fromhex(stretch.first), "SELECT * FROM loose_ids WHERE id >= ? AND id < ? ORDER BY id LIMIT ?"
    if loose := connection.execute(waiting, (low, bytes.fromhex(stretch.end), _MOST_LOOSE_AT_ONCE)).fetchall():
        connection.execute("DELETE FROM loose_ids WHERE id BETWEEN ? AND ?", (low, loose[-1][0]))
    records = [*_records(connection, stretch.first), *starmap(id_block.record, loose)]
    _replace(connection, stretch.first, id_block.merged(records, stretch.event_ids, number))


def _sift(connection: Connection, first: str, is_kept: Callable[[bytes], bool], *, dry_run: bool) -> int:
    """Returns how many of the block's ids are not kept."""
    records = _records(connection, first)
    kept = list(filter(is_kept, records))
    if len(kept) < len(records) and not dry_run:
        _replace(connection, first, b"".join(kept))
    return len(records) - len(kept)


def _records(connection: Connection, first: str) -> list[bytes]:
    row = connection.execute("SELECT count, data FROM id_blocks WHERE first = ?", (first,)).fetchone()
    return Block(*row).records() if row else []


def _replace(connection: Connection, first: str, records: bytes) -> None:
    connection.execute("DELETE FROM id_blocks WHERE first = ?", (first,))
    adding = "INSERT INTO id_blocks (first, last, count, oldest, data) VALUES (?, ?, ?, ?, ?)"
    connection.executemany(adding, id_block.rows(records))
