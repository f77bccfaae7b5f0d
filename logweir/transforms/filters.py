"""The shared rules, as one generated loop over a batch."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from logweir.config.transforms import Filter
from logweir.core.rules import write_rule
from normalizers.engine.source_code import SourceCode


class Filters:
    def __init__(self, rules: Mapping[str, Filter]) -> None:
        self.fields: set[str] = set()
        """Those that events must have as attributes."""
        self._names = list(rules)
        code = SourceCode()
        with code.block("def sift(events, indexes, kept, dropped)"), code.block("for index in indexes"):
            code.add("event = events[index]")
            for number, rule in enumerate(rules.values()):
                for text, opening in ((rule.include, "if not"), (rule.exclude, "if")):
                    if text is not None:
                        with code.block(f"{opening} {write_rule(text, code, self._read)}"):
                            code.add(f"dropped[{number}].append(index)", "continue")
            code.add("kept.append(index)")
        self._sift: Callable[..., None] = code.run("<rules>")["sift"]

    def _read(self, name: str) -> str:
        self.fields.add(name)
        return f"event.{name}"

    def apply(self, events: Sequence[Any], indexes: Sequence[int]) -> tuple[Sequence[int], dict[str, list[int]]]:
        """Which of these indexes go on, and the others under the first rule that dropped each."""
        if not self._names:
            return indexes, {}
        kept: list[int] = []
        dropped: list[list[int]] = [[] for _ in self._names]
        self._sift(events, indexes, kept, dropped)
        return kept, {name: each for name, each in zip(self._names, dropped, strict=True) if each}
