"""Reads stored events: from the packs, guided by the index where there is one."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec
from propcache import cached_property

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.core.grouping import in_groups
from logweir.storage.evidence.search import Search
from logweir.storage.index.conditions import ANY, EVERYTHING, Condition, condition_of
from logweir.storage.index.coverage import coverage, numbers_of, records
from logweir.storage.index.engine import THREADS, Engine, engine, literal, parquet
from logweir.storage.index.files import IndexFile, index_files, open_sound, path_of
from logweir.storage.ledger import Ledger, Segment
from logweir.storage.stores import Stores

_EVENTS_A_TASK = 2000
_EVENTS_A_READ = 20
"""What a segment counts for, however few it holds."""
_NEARBY_SEGMENTS = 16


@dataclass(frozen=True)
class Selection:
    connector: str | None = None
    since: int | None = None
    until: int | None = None
    """Events are observed from `since` up to but not including this."""
    where: str | None = None
    contains: str | None = None


class Held(NamedTuple):
    """Some of a segment's events, as they now stand."""

    connector: str
    segment: Segment
    """The one that accepted them, which holds their frames."""
    lines: bytes


class _Piece(NamedTuple):
    home: str
    numbers: range
    file: IndexFile | None = None


class _Wanted(NamedTuple):
    home: str
    segment: Segment
    lines: list[int] | None = None
    """Where the index has told which."""


def stored_events(
    stores: Stores, connector: str | None = None, since: int | None = None, until: int | None = None
) -> Iterator[bytes]:
    """NDJSON, a segment at a time, in each connector's commit order. A reprocessed event comes in its latest form."""
    with Scan(stores, Selection(connector, since, until)) as scan:
        yield from scan.lines()


class Scan(ExitStack):
    """One search of the lake, as it stands at first use.

    A ledger or pack that cannot be read keeps nothing else back. `StoreError` names each when the block ends.
    """

    def __init__(self, stores: Stores, selection: Selection, progress: Callable[[int], None] = lambda _: None) -> None:
        super().__init__()
        self.stores, self.selection, self._progress = stores, selection, progress
        self._search = Search(selection.where, selection.contains)
        self._start, self._end = (None if at is None else clock.iso(at) for at in (selection.since, selection.until))
        self._unread: list[str] = []

    def __exit__(self, *raised: Any) -> bool | None:
        super().__exit__(*raised)
        if self._unread and raised[0] is None:
            raise StoreError("\n".join(dict.fromkeys(self._unread)))
        return None

    def lines(self, narrowed: str = ANY) -> Iterator[bytes]:
        return (each.lines for each in self.held(narrowed))

    def held(self, narrowed: str = ANY) -> Iterator[Held]:
        """`narrowed` is SQL on the index's columns. Events that fail it may be left out."""
        is_guided = narrowed != ANY or self.condition.possible != ANY
        return self._read(self._guided(narrowed) if is_guided and self.paths else self._all_of(self._pieces))

    def unindexed(self) -> Iterator[bytes]:
        """The matches that `indexed` has no rows for."""
        wanted = self._all_of(piece for piece in self._pieces if piece not in self.paths)
        return (each.lines for each in self._read(wanted))

    def indexed(self) -> str:
        """SQL, from FROM to the end of WHERE, for the index's rows that may match. There must be `paths`."""
        return f"{self._in_scope} AND {self.condition.possible}"

    @property
    def is_exact(self) -> bool:
        """Whether there are `indexed` rows, and they are just those that match."""
        return self.selection.contains is None and bool(self.paths) and self.condition.is_exact

    @cached_property
    def database(self) -> Engine:
        return self.enter_context(engine())

    @cached_property
    def paths(self) -> dict[_Piece, str]:
        """The index files that can be used."""
        packs, pieces = self.stores.lake.packs, [piece for piece in self._pieces if piece.file]
        opened = zip(pieces, packs.each(lambda each: each.file and open_sound(packs, each.file), pieces), strict=True)
        return {piece: path_of(self.enter_context(file)) for piece, file in opened if file}

    @cached_property
    def condition(self) -> Condition:
        def values_of(column: str, among: str, limit: int) -> list[Any]:
            query = f"SELECT DISTINCT {column} {self._in_scope} AND {among} LIMIT {limit}" if self.paths else None
            return [value for (value,) in self.database.connection.execute(query).fetchall()] if query else []

        return EVERYTHING if self.selection.where is None else condition_of(self.selection.where, values_of)

    @property
    def _in_scope(self) -> str:
        limits = {"source_connector =": self.selection.connector, "observed_at >=": self._start}
        tests = [f"{test} {literal(value)}" for test, value in (limits | {"observed_at <": self._end}).items() if value]
        return f"FROM {parquet(self.paths.values())} WHERE {' AND '.join(tests) or ANY}"

    @cached_property
    def _pieces(self) -> list[_Piece]:
        listed: dict[str, list[IndexFile]] = {}
        with suppress(StoreError):
            listed = index_files(self.stores.lake.packs)
        only, pieces = self.selection.connector, []
        homes = self.stores.connectors(only)
        for home in homes:
            with self._noting_errors():
                ledger = self.stores.ledger(home)
                found = coverage(ledger, listed.get(home, []))
                for piece in found.pieces():
                    numbers = piece if isinstance(piece, range) else numbers_of(piece)
                    if isinstance(piece, range) or piece in found.outlived:
                        pieces.append(_Piece(home, numbers))
                    elif piece.overlaps(self._start, self._end):
                        pieces.append(_Piece(home, numbers, piece))
                    if home == only and (isinstance(piece, range) or piece.arrivals):
                        others = {(each.supersedes or "").rpartition("/")[0] for each in records(ledger, numbers)}
                        homes += sorted(others - {"", *homes})
        return pieces

    def _all_of(self, pieces: Iterable[_Piece]) -> Iterator[_Wanted]:
        for home, numbers, _ in pieces:
            with self._noting_errors():
                for segment in records(self.stores.ledger(home), numbers):
                    is_ours = segment.superseded_by or self.selection.connector in (None, home)
                    is_in_time = segment.superseded_by or segment.overlaps(self._start, self._end)
                    if segment.accepted and segment.pack and is_ours and is_in_time:
                        yield _Wanted(home, segment)

    def _guided(self, narrowed: str) -> Iterator[_Wanted]:
        result = self.database.connection.execute(f"SELECT file_index, segment, line {self.indexed()} AND {narrowed}")
        by_file = groupby(chain.from_iterable(iter(lambda: result.fetchmany(10_000), [])), itemgetter(0))
        places, (place, rows) = {piece: at for at, piece in enumerate(self.paths)}, next(by_file, (None, iter(())))
        for piece in self._pieces:
            if piece not in places:
                yield from self._all_of([piece])
            elif places[piece] == place:
                with self._noting_errors():
                    yield from self._found_in(piece.home, rows)
                place, rows = next(by_file, (None, iter(())))

    def _found_in(self, home: str, rows: Iterator[tuple[int, ...]]) -> Iterator[_Wanted]:
        ledger = self.stores.ledger(home)
        found = ((number, [row[2] for row in group]) for number, group in groupby(rows, itemgetter(1)))
        for _, group in groupby(found, lambda each: each[0] // _NEARBY_SEGMENTS):
            lines = dict(group)
            for segment in records(ledger, range(min(lines), max(lines) + 1)):
                if segment.number in lines:
                    yield _Wanted(home, segment, lines[segment.number])

    def _read(self, wanted: Iterator[_Wanted]) -> Iterator[Held]:
        """In order. Threads read a little ahead, since unpacking and looking for text let others run."""
        tasks = in_groups(wanted, lambda each: max(each.segment.accepted, _EVENTS_A_READ), _EVENTS_A_TASK)
        running = deque[tuple[Future[list[Held]], int]]()
        pool = self.enter_context(ThreadPoolExecutor(THREADS))
        while True:
            for task in islice(tasks, THREADS + 1 - len(running)):
                running.append((pool.submit(self._matches_in, task), sum(each.segment.accepted for each in task)))
            if not running:
                return
            future, events = running.popleft()
            yield from future.result()
            self._progress(events)

    def _matches_in(self, task: list[_Wanted]) -> list[Held]:
        found = []
        for home, segment, chosen in task:
            with self._noting_errors():
                if lines := self._lines_of(self.stores.ledger(home), segment, chosen):
                    found.append(Held(home, segment, lines))
        return found

    def _lines_of(self, ledger: Ledger, segment: Segment, chosen: list[int] | None) -> bytes:
        latest, start, end = latest_form(ledger, segment), self._start, self._end
        if not (latest.overlaps(start, end) and (contents := self.stores.lake.read(ledger, latest))):
            return b""
        lines = self._search.matches(contents.events if chosen is None else _picked(contents.events, chosen))
        if (start and start[:19] >= str(latest.earliest)) or (end and str(latest.latest) >= end[:19]):
            low, high = sortable(start) if start else "", sortable(end) if end else "~"
            lines = _kept(lines, lambda event: low <= sortable(event.observed_at) < high)
        if (connector := self.selection.connector) and segment.superseded_by:
            lines = _kept(lines, lambda event: event.source_connector == connector)
        return lines

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self._unread.append(str(error))


def _picked(lines: bytes, chosen: list[int]) -> bytes:
    return b"".join(map(list(islice(BytesIO(lines), chosen[-1] + 1)).__getitem__, chosen))


class Placing(msgspec.Struct, gc=False):
    observed_at: str
    source_connector: str


def with_placing(lines: bytes) -> Iterator[tuple[Placing, bytes]]:
    return zip(_decode_placing(lines), BytesIO(lines), strict=True)


_decode_placing = msgspec.json.Decoder(Placing).decode_lines


def _kept(lines: bytes, test: Callable[[Placing], bool]) -> bytes:
    return b"".join(line for event, line in with_placing(lines) if test(event))


def sortable(time: str) -> str:
    """Times have 0, 3 or 6 decimals."""
    return time[:19] + time[20:-1].ljust(6, "0")


def segments_of(stores: Stores, connector: str, *, with_moved: bool) -> Iterator[tuple[str, Segment]]:
    """Those with events, as of now, each with the connector whose lake holds it.

    `with_moved` adds other connectors' segments from which `reprocess` has moved events to this one.
    """
    ledger, followed = stores.ledger(connector), set()
    for segment in records(ledger, range(1, ledger.last_number() + 1)):
        home, _, batch_id = (segment.supersedes or "").rpartition("/")
        if segment.accepted and segment.pack:
            yield connector, segment
        elif home and with_moved and segment.supersedes not in followed:
            followed.add(segment.supersedes)
            if (original := stores.ledger(home).commit_record(batch_id)) and original.pack and original.superseded_by:
                yield home, original


def latest_form(ledger: Ledger, segment: Segment) -> Segment:
    """The segment's latest revision, or else itself."""
    return (ledger.segment(segment.superseded_by) if segment.superseded_by else None) or segment
