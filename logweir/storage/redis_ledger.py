"""The ledger for workers on several hosts. `redis_ledger.lua` has the keys and makes each operation atomic."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, astuple, replace
from redis import Redis, RedisError, ResponseError

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.ledger import CommitRefused, Counts, Ledger, Mark, Marks, Pack, Segment, Span, first_epoch

PREFIX = "lw:ledger:"
_CONNECTORS = f"{PREFIX}connectors"
_KEYS = ("state", "ids", "segments", "batches", "revisions", "packs", "cursors", "spans", "revised")


class _Absent(Exception):
    """The ledger is new, lost or being rebuilt."""


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        kind, _, detail = str(error).partition(" ") if isinstance(error, ResponseError) else ("", "", "")
        if kind == "ABSENT":
            raise _Absent from None
        if kind == "REFUSED":
            raise CommitRefused(detail) from None
        if kind == "NEWER":
            raise StoreError(f"the Redis ledger has format {detail}, from a newer logweir; upgrade this one") from None
        raise StoreError(f"the ledger's Redis: {error}") from error


def connectors(client: Redis) -> list[str]:
    with explained():
        names: Any = client.smembers(_CONNECTORS)
    return [name.decode() for name in names]


def _packed(event_ids: Sequence[str]) -> tuple[bytes, int]:
    return bytes.fromhex("".join(event_ids)), len(event_ids[0]) // 2 if event_ids else 1


def _encoded(segment: Segment) -> bytes:
    return msgspec.msgpack.encode(astuple(segment))


def _decoded(rows: list[Any]) -> list[Segment]:
    return [
        replace(Segment(*msgspec.msgpack.decode(record)), number=number, superseded_by=int(revision))
        for number, record, revision in rows
    ]


def _described(pack: Pack, skip: int = 1) -> str:
    return " ".join(map(str, astuple(pack)[skip:]))


def _pack(name: str, described: bytes) -> Pack:
    words = described.decode().split()
    return Pack(name, *map(int, words[:6]), *words[6:])  # type: ignore[arg-type]


def _pairs(flat: list[bytes]) -> Iterator[tuple[str, bytes]]:
    return zip(map(bytes.decode, flat[::2]), flat[1::2], strict=True)


class RedisLedger(Ledger):
    def __init__(self, client: Redis, connector: str, before_creating: Callable[[], None] = lambda: None) -> None:
        """The client must never retry: a commit sent twice is refused, and its caller then deletes a listed pack."""
        self._client, self._connector, self._prefix = client, connector, f"{PREFIX}{connector}:"
        self._before_creating = before_creating
        self._script = client.register_script(Path(__file__).with_suffix(".lua").read_text())

    def _call(self, *arguments: Any) -> Any:
        with explained():
            return self._script(args=(self._prefix, *arguments))

    def _run(self, *arguments: Any) -> Any:
        try:
            return self._call(*arguments)
        except _Absent:
            try:
                self._before_creating()
            except StoreError:
                with explained():  # another worker may have created it and written a pack meanwhile
                    if not self._client.exists(self._prefix + "state"):
                        raise
            self._create(first_epoch(), Counts(), Marks(), 0)
            return self._run(*arguments)

    def _create(self, epoch: int, counts: Counts, marks: Marks, last: int) -> None:
        with explained():
            self._client.sadd(_CONNECTORS, self._connector)
        self._call("create", *chain(*(asdict(counts) | asdict(marks) | {"epoch": epoch, "last": last}).items()))

    def epoch(self) -> int:
        return int(self._run("state", "epoch")[0])

    def raise_epoch(self) -> int:
        return int(self._run("raise_epoch"))

    def _listed_counters(self, batch_ids: Collection[str]) -> tuple[Counts, dict[str, Segment], str]:
        (*counts, highest), rows = self._run("counters", *batch_ids)
        records = {segment.batch_id: segment for segment in _decoded(rows)}
        return Counts(*map(int, counts)), records, (highest or b"").decode()

    def known(self, event_ids: Sequence[str]) -> set[str]:
        return set(map(bytes.hex, self._run("known", *_packed(event_ids)))) if event_ids else set()

    def commit(self, segment: Segment, event_ids: Sequence[str], epoch: int) -> Segment:
        segment = replace(segment, committed_at=segment.committed_at or clock.now())
        segment.number = self._run(
            *("commit", epoch, segment.batch_id, _encoded(segment), *_packed(event_ids)),
            *(segment.pack or "", _described(Pack.of([segment]), skip=3), segment.supersedes or ""),
            *astuple(segment.counts),
        )
        return segment

    def _listed(self, after: int, limit: int) -> list[Segment]:
        return _decoded(self._run("segments", after, limit))

    def spans(self) -> list[Span]:
        spans = (msgspec.json.decode(each, type=Span) for each in self._run("spans"))
        return sorted(spans, key=lambda span: span.after)

    def archive(self, span: Span, after: int, epoch: int) -> None:
        highest = max(span.highest, self._listed_counters(())[2])
        batch_ids = (each.batch_id for each in self._listed(after, span.last - after))
        self._run("archive", epoch, after, span.after, msgspec.json.encode(span), highest, *batch_ids)

    def _revisions(self, archived: Sequence[Segment]) -> list[int]:
        return list(map(int, self._run("revised", *(each.batch_id for each in archived))))

    def last_number(self) -> int:
        return int(self._run("state", "last")[0])

    def _numbers_of(self, event_ids: Sequence[str]) -> dict[str, int]:
        return {each: number for each in event_ids if (number := self._number_of(each))}

    def _number_of(self, event_id: str) -> int | None:
        return int(self._run("number_of", bytes.fromhex(event_id)) or 0) or None

    def _forget_through(self, through: int, *, dry_run: bool) -> int:
        forgotten, cursor = 0, None
        while cursor != b"0":
            cursor, count = self._run("forget", cursor or 0, through, "count" if dry_run else "delete")
            forgotten += count
        return forgotten

    def cursors(self) -> dict[str, int]:
        return {consumer: int(number) for consumer, number in _pairs(self._run("cursors"))}

    def advance(self, consumer: str, number: int) -> None:
        self._run("advance", consumer, number)

    def drop_cursor(self, consumer: str) -> None:
        self._run("drop_cursor", consumer)

    def marks(self) -> Marks:
        return Marks(*map(int, self._run("state", *Marks.__struct_fields__)))

    def raise_mark(self, name: Mark, number: int) -> None:
        self._run("raise_mark", name, number)

    def packs(self, first: int = 0, last: int = 1 << 52) -> list[Pack]:
        packs = (_pack(name, described) for name, described in _pairs(self._run("packs", first, last)))
        return sorted(packs, key=lambda pack: pack.first)

    def pack(self, name: str) -> Pack | None:
        described = self._run("pack", name)
        return _pack(name, described) if described else None

    def replace_packs(
        self, old: Collection[str], moved: Sequence[Segment], expired: Sequence[Segment], epoch: int
    ) -> None:
        changed = (*moved, *(replace(segment, pack=None, offset=0) for segment in expired))
        self._run(
            *("replace_packs", epoch, max((segment.number for segment in expired), default=0)),
            *((moved[0].pack, _described(Pack.of(moved))) if moved else ("", "")),
            *(len(old), *old),
            *chain.from_iterable((segment.number, _encoded(segment)) for segment in changed),
        )

    def clear(self) -> None:
        with explained():
            if self._client.exists(self._prefix + "state"):
                self.epoch()  # refuses a newer format
            self._client.unlink(*(self._prefix + key for key in _KEYS))

    def restore_ids(self, event_ids: Sequence[str], number: int) -> None:
        self._run("restore_ids", *_packed(event_ids), number)

    def restore_segments(self, segments: Sequence[Segment]) -> None:
        self._fill("segments", {each.number: _encoded(each) for each in segments})
        self._fill("batches", {each.batch_id: each.number for each in segments})
        self._fill("revisions", {each.number: each.superseded_by for each in segments if each.superseded_by})

    def reopen(self, epoch: int, counts: Counts, marks: Marks, packs: Sequence[Pack], cursors: dict[str, int]) -> None:
        self._fill("packs", {pack.name: _described(pack) for pack in packs})
        self._fill("cursors", cursors)
        with explained():
            last = self._client.hlen(self._prefix + "segments")
        self._create(epoch, counts, marks, last)

    def _fill(self, key: str, fields: dict[Any, Any]) -> None:
        if fields:
            with explained():
                self._client.hset(self._prefix + key, mapping=fields)
