"""A rule as a condition on the index's columns. It is read off the rule's compiled form."""

import ast
from collections.abc import Callable, Iterable, Iterator
from ipaddress import IPv4Address, summarize_address_range
from typing import Any, NamedTuple

from logweir.core.address_ranges import AddressRanges
from logweir.core.rules import write_rule
from logweir.storage.index.columns import COLUMNS, TYPES
from logweir.storage.index.engine import listed, literal, quoted
from normalizers.engine.source_code import SourceCode

_MOST_VALUES = 50_000
_MOST_RANGES = 100
_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


class Condition(NamedTuple):
    """SQL that is never null. What meets the rule passes `possible`, and all that pass `certain` meet it."""

    possible: str
    certain: str

    @property
    def is_exact(self) -> bool:
        return self.possible == self.certain


ANY = "true"
EVERYTHING, _UNKNOWN = Condition(ANY, ANY), Condition(ANY, "false")


def compiled(rule: str) -> tuple[ast.expr, dict[str, Any]]:
    """The expression, in which a field is `event.NAME`, and the values that it names."""
    code = SourceCode()
    expression = ast.parse(write_rule(rule, code, lambda name: f"event.{name}"), mode="eval").body
    return expression, code.run("<rule>")


def fields_in(node: ast.expr) -> set[str]:
    return {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}


def condition_of(rule: str, values_of: Callable[[str, str, int], list[Any]]) -> Condition:
    """`values_of(column, condition, limit)` gives a column's distinct values in the index."""
    expression, bound = compiled(rule)
    return _Translator(bound, values_of).whole(expression)


def _joined(word: str, parts: Iterable[str]) -> str:
    neutral, decisive = (ANY, "false") if word == "AND" else ("false", ANY)
    kept = [part for part in parts if part != neutral]
    return decisive if decisive in kept else f"({f' {word} '.join(kept)})" if kept else neutral


def _negated(sql: str) -> str:
    return {ANY: "false", "false": ANY}.get(sql, f"(NOT {sql})")


class _Translator:
    def __init__(self, bound: dict[str, Any], values_of: Callable[[str, str, int], list[Any]]) -> None:
        self._bound, self._values_of = bound, values_of

    def whole(self, node: ast.expr) -> Condition:
        match node:
            case ast.BoolOp(ast.And(), [ast.Compare(ast.NamedExpr(value=ast.Attribute(attr=field))), test]):
                return self._if_present(field, lambda: self._test(field, test))
            case ast.BoolOp(operator, parts):
                word, both = "AND" if isinstance(operator, ast.And) else "OR", list(map(self.whole, parts))
                return Condition(*(_joined(word, side) for side in zip(*both, strict=True)))
            case ast.UnaryOp(ast.Not(), operand):
                inner = self.whole(operand)
                return Condition(_negated(inner.certain), _negated(inner.possible))
            case ast.Compare(ast.Attribute(attr=field), [ast.IsNot()]):
                return self._if_present(field, lambda: ANY)
            case ast.Compare(ast.Attribute(attr=field), [ast.In()], [ast.Name(values)]):
                return self._if_present(field, lambda: _among(field, self._bound[values]))
        return _UNKNOWN

    def _if_present(self, field: str, test: Callable[[], str | None]) -> Condition:
        try:
            # Rules see a time as text, and the index does not keep its spelling.
            sql = test() if field in COLUMNS and TYPES[field] != "TIMESTAMPTZ" else None
        except UnicodeEncodeError:  # an argument that was not UTF-8
            sql = None
        if sql is None:
            return _UNKNOWN
        return Condition(exact := _joined("AND", [f"{quoted(field)} IS NOT NULL", sql]), exact)

    def _test(self, field: str, test: ast.expr) -> str | None:
        column = quoted(field)
        match test:
            case ast.Compare(ast.Name(part), [ast.In()], [ast.Name("value")]):
                return f"contains({column}, {literal(self._bound[part])})"
            case ast.Compare(ast.Name("value"), [sign], [ast.Name(limit)]) if _is_whole(self._bound[limit]):
                return f"{column} {_SIGNS[type(sign)]} {int(self._bound[limit])}"
            case ast.Call(ast.Name(function)):
                ranges = getattr(self._bound.get(function), "__self__", None)
                if isinstance(ranges, AddressRanges) and len(ranges.v4) <= 2 * _MOST_RANGES:
                    parts = [self._by_trial(field, test, f"contains({column}, ':')") if ranges.v6 else "false"]
                    if ranges.v4:
                        parts.append(f"regexp_matches({column}, '^(?:{'|'.join(_patterns(ranges.v4))})')")
                    return None if None in parts else _joined("OR", map(str, parts))
        return self._by_trial(field, test, f"{column} IS NOT NULL")

    def _by_trial(self, field: str, test: ast.expr, among: str) -> str | None:
        """The rule's own code judges each value that the column has, so a pattern means the same as anywhere else."""
        values = self._values_of(quoted(field), among, _MOST_VALUES)
        if len(values) == _MOST_VALUES:
            return None
        code = compile(ast.Expression(test), "<rule>", "eval")
        return _among(field, [value for value in values if eval(code, self._bound, {"value": value})])


def _is_whole(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) < 1 << 63 and value == int(value)


def _among(field: str, values: Iterable[Any]) -> str:
    is_text = TYPES[field] == "VARCHAR"
    kept = [each for each in values if isinstance(each, str)] if is_text else map(int, filter(_is_whole, values))
    return f"{quoted(field)} IN ({items})" if (items := listed(kept)) else "false"


def _patterns(edges: list[bytes]) -> Iterator[str]:
    """For IPv4 addresses as events spell them."""
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        for network in summarize_address_range(IPv4Address(start), IPv4Address(end[:4])):
            low, high, at = network[0].packed, network[-1].packed, max(network.prefixlen - 1, 0) // 8
            choices = "|".join(map(str, range(low[at], high[at] + 1)))
            yield "".join(rf"{octet}\." for octet in low[:at]) + f"(?:{choices})" + ("$" if at == 3 else r"\.")
