"""A small writer for generated Python."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from normalizers.engine.record_keys import RecordKeys


class SourceCode:
    """Lines of code and the objects that they name. Text from a definition enters only through `repr` or `bind`."""

    def __init__(self, **names: Any) -> None:
        self._lines: list[str] = []
        self._names = names
        self._depth = 0
        self.fields: set[str] = set()
        """The event's fields that the code has named since this was last emptied."""
        self.keys = RecordKeys()

    def bind(self, value: Any) -> str:
        name = f"_{len(self._names)}"
        self._names[name] = value
        return name

    def add(self, *lines: str) -> None:
        self._lines += ("    " * self._depth + line for line in lines)

    def rebind(self, name: str, value: Any) -> None:
        self._names[name] = value

    @property
    def depth(self) -> int:
        return self._depth

    @contextmanager
    def block(self, opening: str) -> Iterator[None]:
        self.add(f"{opening}:")
        self._depth += 1
        start = len(self._lines)
        yield
        if len(self._lines) == start:
            self.add("pass")
        self._depth -= 1

    def run(self, label: str) -> dict[str, Any]:
        """Executes the code, which tracebacks and profilers name by `label`."""
        exec(compile("\n".join(self._lines), label, "exec"), self._names)
        return self._names
