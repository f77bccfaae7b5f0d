"""Follows which keys the vendor's record may have, so that a capture guards only against those."""

from collections.abc import Iterator
from contextlib import contextmanager


class RecordKeys:
    """As at the line of code being written. Until `empty` is called, the record may have any key."""

    def __init__(self) -> None:
        self._keys: frozenset[str] | None = None
        self._on_leaving: list[frozenset[str] | None] = []

    def may_have(self, key: str) -> bool:
        return self._keys is None or key in self._keys

    def empty(self) -> None:
        self._keys = frozenset()

    def add(self, *keys: str) -> None:
        self._keys = None if self._keys is None else self._keys.union(keys)

    def allow_any(self) -> None:
        self._keys = None

    @contextmanager
    def list_of_rules(self) -> Iterator[None]:
        """After it, the record may have what any of its rules left."""
        enclosing, self._on_leaving = self._on_leaving, []
        yield
        for keys in self._on_leaving:
            if keys is None:
                self.allow_any()
            else:
                self.add(*keys)
        self._on_leaving = enclosing

    @contextmanager
    def final_rule(self) -> Iterator[None]:
        """One that leaves its list if it changes the record, so the next rule finds the record as this one did."""
        before = self._keys
        yield
        self._on_leaving.append(self._keys)
        self._keys = before
