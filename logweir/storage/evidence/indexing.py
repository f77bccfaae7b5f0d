"""Keeps the column index in step with the ledgers. Any step may be cut short or repeated."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

import msgspec

from logweir.core.durable import make_folder
from logweir.core.errors import LogweirError, StoreError
from logweir.core.file_locks import locked
from logweir.storage.evidence.events import latest_form
from logweir.storage.index import files
from logweir.storage.index.columns import COLUMNS, PLACE, typed
from logweir.storage.index.coverage import coverage, numbers_of, records, still_stored
from logweir.storage.index.engine import Engine, engine, literal, parquet
from logweir.storage.index.files import IndexFile
from logweir.storage.ledger import Segment
from logweir.storage.stores import Stores

EVENTS_A_FILE = 1_000_000
SEGMENTS_A_FILE = 1_000_000
_MEGABYTES = 128
_PARQUET = "FORMAT parquet, COMPRESSION zstd, PARQUET_VERSION v2, ROW_GROUP_SIZE 61440, WRITE_BLOOM_FILTER false"
_Row = msgspec.defstruct("_Row", [(name, object, None) for name in (*PLACE, *COLUMNS)], omit_defaults=True, gc=False)
_decode_rows = msgspec.json.Decoder(_Row).decode_lines


def update_index(
    stores: Stores, progress: Callable[[int], None] = lambda _: None, *, checking: bool = True
) -> tuple[int, dict[str, str]]:
    """Indexes all that is sealed. Returns how many events that added, and the error of each connector that had one.

    `checking` first reads every file, to find any that is damaged.
    """
    added, errors = 0, dict[str, str]()
    with locked(stores.config.data_dir, "index", wait=True):
        scratch = stores.config.data_dir / "run" / "index"
        shutil.rmtree(scratch, ignore_errors=True)
        make_folder(scratch)
        for connector in stores.connectors():
            try:
                with engine(_MEGABYTES, 1, scratch) as database:
                    indexer = _Indexer(stores, connector, database, progress)
                    indexer.run(checking=checking)
                added += indexer.added
                if indexer.unread:
                    errors[connector] = indexer.unread
            except LogweirError as error:
                errors[connector] = str(error)
        for gone in files.index_files(stores.lake.packs).keys() - set(stores.connectors()):
            files.drop_index(stores.lake.packs, gone)
    return added, errors


class _Indexer:
    def __init__(self, stores: Stores, connector: str, database: Engine, progress: Callable[[int], None]) -> None:
        self._lake, self._ledger, self._connector = stores.lake, stores.ledger(connector), connector
        self._database, self._progress = database, progress
        self.added, self.unread = 0, ""

    def run(self, *, checking: bool) -> None:
        packs = self._lake.packs
        names = set(filter(files.is_index_file, packs.names(files.folder_of(self._connector))))
        marks = self._ledger.marks()
        self._found = found = coverage(self._ledger, list(filter(None, map(files.parse_name, names))))
        self._packs = self._ledger.packs()
        found.files = [file for file in found.files if not checking or self._is_sound(file)]
        packs.each(packs.delete, names.difference(file.name for file in found.files))
        kept = [each for file in found.files for each in (self._trimmed(file) if file in found.outlived else [file])]
        for gap in found.gaps():
            start, stop = gap.start, min(gap.stop, marks.sealed + 1)  # only these keep their numbers for good
            while start < stop:
                file, start = self._indexed(range(start, min(stop, start + SEGMENTS_A_FILE)))
                kept += filter(None, [file])
        for group in plan(sorted(kept), marks.expired):
            joined = group[0]._replace(last=group[-1].last, arrivals=sum(each.arrivals for each in group))
            self._rewritten(group, [joined])

    def _is_sound(self, file: IndexFile) -> bool:
        if opened := files.open_sound(self._lake.packs, file):
            opened.close()
        return opened is not None

    def _indexed(self, numbers: range) -> tuple[IndexFile | None, int]:
        """A file for the first of these segments, and the number to go on from. An unreadable one is left out."""
        file = IndexFile(self._connector, numbers.start, numbers.stop - 1, 0, 0, 0, 0, 0, 0, 0)
        following = numbers.stop

        def rows() -> Iterator[bytes]:
            nonlocal file, following
            events = arrivals = 0
            for segment in records(self._ledger, numbers):
                try:
                    yield self._rows_of(segment)
                except StoreError as error:
                    self.unread, following = str(error), segment.number + 1
                    file = file._replace(last=segment.number - 1)
                    break
                arrivals += "/" in (segment.supersedes or "")
                if (events := events + (segment.accepted if segment.pack else 0)) >= EVENTS_A_FILE:
                    file, following = file._replace(last=segment.number), segment.number + 1
                    break
            file = file._replace(arrivals=arrivals)

        source = self._database.staged(rows(), typed(COLUMNS) | PLACE)
        written = self._written(file, f"FROM {source}") if file.first <= file.last else None
        self.added += written.events if written else 0
        for staged in list(self._database.folder.glob("*.ndjson.zst")):
            staged.unlink()
        return written, following

    def _rows_of(self, segment: Segment) -> bytes:
        if not (segment.accepted and (contents := self._lake.read(self._ledger, latest_form(self._ledger, segment)))):
            return b""
        rows = _decode_rows(contents.events)
        for line, row in enumerate(rows):
            row.segment, row.line = segment.number, line  # type: ignore[attr-defined]
        self._progress(len(rows))
        return msgspec.json.Encoder().encode_lines(rows)

    def _trimmed(self, file: IndexFile) -> list[IndexFile]:
        """Without the events that have expired. Those that go next get a small file, which is cheap to rewrite."""
        oldest = file.first + still_stored(self._packs, numbers_of(file)).find(1)
        cut = oldest + (file.last - oldest) // 16
        if file.events <= EVENTS_A_FILE // 10 or not file.first <= oldest < file.last:
            return self._rewritten([file], [file])
        return self._rewritten([file], [file._replace(last=cut), file._replace(first=cut + 1)])

    def _rewritten(self, old: Sequence[IndexFile], new: Sequence[IndexFile]) -> list[IndexFile]:
        """Moves the rows that have not expired to files with the ranges of `new`."""
        packs, paths, written = self._lake.packs, [], []
        with ExitStack() as stack:
            for file in old:
                if not (opened := files.open_sound(packs, file)):
                    packs.delete(file.name)
                    raise StoreError(f"{file.name} could not be read, and will be built again")
                paths.append(files.path_of(stack.enter_context(opened)))
            for file in new:
                flags, place = still_stored(self._packs, numbers_of(file)).hex()[1::2], f"segment - {file.first}"
                is_inside = f"segment BETWEEN {file.first} AND {file.last}"
                is_live = f"CASE WHEN {is_inside} THEN get_bit('{flags}'::BIT, ({place})::INTEGER) END"
                written.append(self._written(file, f"FROM {parquet(paths)} WHERE {is_live} = 1"))
        packs.each(packs.delete, [file.name for file in old if file not in written])
        return written

    def _written(self, file: IndexFile, query: str) -> IndexFile:
        draft, run = self._database.folder / "draft.parquet", self._database.connection.execute
        run(f"COPY ({query}) TO {literal(str(draft))} ({_PARQUET})")
        ends = (f"ifnull(strftime({end}(observed_at), '%Y%m%d%H%M%S')::BIGINT, 0)" for end in ("min", "max"))
        ((events, earliest, latest),) = run(
            f"SELECT count(*), {', '.join(ends)} FROM {parquet([str(draft)])}"
        ).fetchall()
        with draft.open("rb") as opened:
            file = file._replace(events=events, earliest=earliest, latest=latest, checksum=files.checksum_of(opened))
        stored = still_stored(self._packs, numbers_of(file)).count(1)
        file = file._replace(as_of=self._found.last, stored=stored, lineage=self._found.lineage)
        self._lake.packs.write(file.name, [draft.read_bytes()])
        draft.unlink()
        return file


def plan(ordered: Sequence[IndexFile], expired: int) -> Iterator[list[IndexFile]]:
    """Neighbours to join. A file waits until a quarter as much again follows it, so no row is rewritten often.

    One that retention has begun on stays small.
    """
    group: list[IndexFile] = []
    for file in reversed(ordered):
        events = sum(each.events for each in group)
        if group and (
            file.last + 1 != group[0].first
            or file.events > max(4 * events, EVENTS_A_FILE // 50)
            or (file.first <= expired and (file.events > 0 or group[0].first > expired))
            or file.events + events > EVENTS_A_FILE
            or group[-1].last - file.first >= SEGMENTS_A_FILE
        ):
            if len(group) > 1:
                yield group
            group = []
        group.insert(0, file)
    if len(group) > 1:
        yield group
