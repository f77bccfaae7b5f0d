"""Finds the events that meet a rule, decoding as few as it can."""

import ast
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from logweir.core.rules import Event, compile_rule, write_rule
from logweir.storage.segment import bare_lines
from normalizers.engine.source_code import SourceCode

Choice = frozenset[bytes]
"""Byte strings of which an event's line holds at least one."""
_MOST_CHOICES = 16
_decode = msgspec.json.Decoder(Event).decode


class Search:
    def __init__(self, rule: str | None) -> None:
        self._rule = None if rule is None else compile_rule(rule)
        self._needs = [] if rule is None else needed_text(rule)

    def matches(self, lines: bytes) -> bytes:
        """Of a segment's NDJSON, the lines that meet the rule."""
        if self._rule is None:
            return lines
        if not all(any(text in lines for text in choice) for choice in self._needs):
            return b""
        candidates = _lines_with(lines, self._needs[0]) if self._needs else bare_lines(lines)
        return b"".join(line + b"\n" for line in candidates if self._rule(_decode(line)))


def first(chunks: Iterable[bytes], limit: int | None) -> Iterator[bytes]:
    """The chunks that hold lines, up to `limit` lines. No chunk is asked for after that."""
    for chunk in filter(None, chunks if limit != 0 else ()):
        if limit is not None and (limit := limit - chunk.count(b"\n")) <= 0:
            yield chunk.rsplit(b"\n", 1 - limit)[0] + b"\n"
            return
        yield chunk


def _lines_with(lines: bytes, choice: Choice) -> list[bytes]:
    spans = set()
    for text in choice:
        end = 0
        while (found := lines.find(text, end)) >= 0:
            end = lines.index(b"\n", found)
            spans.add((lines.rfind(b"\n", 0, found) + 1, end))
    return [lines[start:end] for start, end in sorted(spans)]


def needed_text(rule: str) -> list[Choice]:
    """What every matching line holds, the most telling first. It is read off the rule's compiled form.

    Only top-level fields count. `fields` may keep the vendor's own JSON, in which a value has many spellings.
    """
    code = SourceCode()
    expression = ast.parse(write_rule(rule, code, lambda name: f"event.{name}"), mode="eval").body
    return _needs(expression, code.run("<needs>"))


def _needs(node: ast.expr, bound: dict[str, Any]) -> list[Choice]:
    match node:
        case ast.BoolOp(ast.And(), parts):
            needs = [choice for part in parts for choice in _needs(part, bound)]
            return sorted(needs, key=lambda choice: -min(map(len, choice), default=0))
        case ast.BoolOp(ast.Or(), parts):
            branches = [_needs(part, bound) for part in parts]
            return _choice(text for branch in branches for text in branch[0]) if all(branches) else []
        case ast.Compare(ast.Attribute(attr=field), [ast.In()], [ast.Name(values)]):  # == and in
            return _choice(_as_stored({field: _whole(value)})[1:-1] for value in bound[values])
        case ast.Compare(ast.Name(part), [ast.In()], [ast.Name("value")]) if bound[part]:  # contains
            return _choice([_as_stored(bound[part])[1:-1]])
    return []


def _choice(texts: Iterable[bytes]) -> list[Choice]:
    choice = frozenset(texts)
    return [choice] if len(choice) <= _MOST_CHOICES and all(choice) else []


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _as_stored(value: Any) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # an argument that was not UTF-8
        return b""
