"""Finds the events that meet a rule, decoding as few as it can."""

import ast
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

import msgspec

from logweir.core.rules import Event, RuleError, compile_rule
from logweir.storage.index.conditions import compiled, fields_in
from logweir.storage.segment import bare_lines

Choice = frozenset[bytes]
"""Byte strings of which an event's line holds at least one."""
_MOST_CHOICES = 16
_decode = msgspec.json.Decoder(Event).decode


class Search:
    def __init__(self, rule: str | None, contains: str | None = None) -> None:
        if rule is not None and "enrichment" in fields_in(compiled(rule)[0]):
            raise RuleError("enrichment is added on the way to a destination, so no stored event has any")
        self._rule = None if rule is None else compile_rule(rule)
        self._needs = [] if rule is None else needed_text(rule)
        self._text = None if contains is None else _Text(contains)

    def matches(self, lines: bytes) -> bytes:
        """Of a segment's NDJSON, the lines that meet the rule and hold the text."""
        if self._text:
            lines = self._text.matches(lines)
        if self._rule is None:
            return lines
        if not all(any(text in lines for text in choice) for choice in self._needs):
            return b""
        candidates = _lines_with(lines, self._needs[0]) if self._needs else bare_lines(lines)
        return b"".join(line + b"\n" for line in candidates if self._rule(_decode(line)))


class _Text:
    """Part of any value of an event, at any depth."""

    def __init__(self, text: str) -> None:
        from ahocorasick_rs import BytesAhoCorasick

        if not (stored := _as_stored(text)[1:-1]):
            raise RuleError("the text to look for is empty, or is not UTF-8")
        # `fields` may keep the vendor's own JSON, in which any character may be an escape.
        codes = {f"{int.from_bytes(each.encode('utf-16-be')[:2]):04x}"[:3] for each in text}
        escapes = {b"\\u" + spelled.encode() for code in codes for spelled in _in_any_case(code)}
        # Two passes are several times quicker than one for patterns that begin differently.
        self._finders = [BytesAhoCorasick([stored]), BytesAhoCorasick([*escapes, *[b"\\/"] * ("/" in text)])]
        self._text = text

    def matches(self, lines: bytes) -> bytes:
        found, end = [], 0
        for start in sorted(at for finder in self._finders for _, at, _ in finder.find_matches_as_indexes(lines)):
            if start >= end:
                end = lines.index(b"\n", start) + 1
                if self._is_in(_decode(line := lines[lines.rfind(b"\n", 0, start) + 1 : end])):
                    found.append(line)
        return b"".join(found)

    def _is_in(self, event: Event) -> bool:
        values: list[Any] = [event]
        for value in values:
            if type(value) is dict or type(value) is list:
                values += value.values() if type(value) is dict else value
            elif value is not None and self._text in (value if type(value) is str else _as_stored(value).decode()):
                return True
        return False


def _in_any_case(digits: str) -> set[str]:
    return set(map("".join, product(*zip(digits, digits.upper(), strict=True))))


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
    return _needs(*compiled(rule))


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
