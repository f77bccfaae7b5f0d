"""Events, one an item. Those that came as NDJSON are split only for a caller that wants them one by one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import overload

from logweir.storage.segment import bare_lines


class Lines(Sequence[bytes]):
    def __init__(self, items: Iterable[bytes] = ()) -> None:
        self._items = list(items)
        self._texts: list[bytes] = []
        """What follows the items, yet to be split."""
        self._count = len(self._items)

    @classmethod
    def of_ndjson(cls, ndjson: bytes, count: int) -> "Lines":
        lines = cls()
        lines._texts, lines._count = [ndjson], count
        return lines

    def extend(self, more: "Lines") -> None:
        if more._items:
            self.items().extend(more._items)
        self._texts += more._texts
        self._count += len(more)

    def items(self) -> list[bytes]:
        for text in self._texts:
            self._items += bare_lines(text)
        self._texts = []
        return self._items

    def part(self, indexes: range) -> "Lines":
        return self if len(indexes) == len(self) else Lines(self.items()[indexes.start : indexes.stop])

    def size(self) -> int:
        """In bytes, without line breaks."""
        return sum(map(len, self._items)) + sum(map(len, self._texts)) - (self._count - len(self._items))

    def text(self) -> bytes:
        """Each item, and a line break."""
        return b"".join([b"\n".join([*self._items, b""]), *self._texts] if self._items else self._texts)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[bytes]:
        return iter(self.items())

    @overload
    def __getitem__(self, index: int) -> bytes: ...
    @overload
    def __getitem__(self, index: slice) -> list[bytes]: ...
    def __getitem__(self, index: int | slice) -> bytes | list[bytes]:
        return self.items()[index]
