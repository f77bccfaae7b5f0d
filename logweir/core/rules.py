"""The rule language of filters, `events --where` and `tap`. A rule can only read an event; it cannot run code.

rule       := term (("||" | "or") term)*
term       := factor (("&&" | "and") factor)*
factor     := ("!" | "not") factor | "(" rule ")" | "exists" "(" field ")" | field operator value
operator   := "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in" | "=~" | "!~" | "contains" | "cidr"
"""

import operator
import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import lru_cache
from ipaddress import ip_network
from typing import Annotated, Any, get_args

from pydantic import AfterValidator
from pydantic_core import SchemaError, SchemaValidator, core_schema

from logweir.core import clock
from logweir.core.address_ranges import AddressRanges
from logweir.core.errors import LogweirError
from normalizers.engine.paths import Step, look_up, parse_path, take_step
from normalizers.engine.source_code import SourceCode
from normalizers.event import KINDS, Severity, fields_of_kind
from normalizers.values import to_address, to_number, to_text

Event = dict[str, Any]
Rule = Callable[[Event], bool]
Test = Callable[[Any], bool]

MOST_CHARACTERS = 100_000
MOST_NESTING = 50
SEVERITY_ORDER: tuple[str, ...] = get_args(Severity)
_NESTED = ("fields", "labels", "enrichment")
_ADDRESSES = fields_of_kind("address")
_TIMES = fields_of_kind("time")
_NUMBERS = fields_of_kind("integer", "port")
_LISTS = tuple(name for name, kind in KINDS.items() if kind.is_list)
_MOST_WORDS_SHOWN = 20
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TOKEN = re.compile(
    r"""\s*+(?:("(?>(?:[^"\\]|\\.)*)"|'(?>(?:[^'\\]|\\.)*)')|(-?\d++(?:\.\d++)?)(?![\w.:/])"""
    r"""|([A-Za-z_](?>(?:[\w@-]|\.(?:"[^"]++"|[\w@-]))*))|(\|\||&&|[=!<>]=|[=!]~|[!<>()\[\],])|(\S+))""",
    re.DOTALL,
)


class RuleError(LogweirError, ValueError):
    """Also a `ValueError`, so that config models report it under their key."""


@lru_cache(maxsize=512)
def compile_rule(text: str) -> Rule:
    code = SourceCode()
    with code.block("def rule(event)"):
        code.add(f"return {write_rule(text, code, lambda name: f'event.get({name!r})')}")
    rule: Rule = code.run("<rule>")["rule"]
    return rule


def write_rule(text: str, code: SourceCode, read: Callable[[str], str]) -> str:
    """The rule as a Python expression, given how to `read` a top-level field.

    Of the rule's own text, only checked field names enter it; values are bound as objects.
    """
    return _Parser(text, code, read).parse()


def _checked(text: str) -> str:
    compile_rule(text)
    return text


RuleText = Annotated[str, AfterValidator(_checked)]


def check_field(path: str) -> str:
    head, dot, rest = path.partition(".")
    if head not in KINDS:
        close = get_close_matches(head.lower(), KINDS, n=1)
        advice = f"did you mean {close[0]}?" if close else f"a vendor's own field is written fields.{path}"
        raise RuleError(f"there is no field {head!r}; {advice}")
    if dot and head not in _NESTED:
        raise RuleError(f"{head} has no parts; only {', '.join(_NESTED)} do")
    if dot:
        _steps(rest)
    return path


def field_reader(path: str) -> Callable[[Event], Any]:
    head, dot, rest = check_field(path).partition(".")
    if not dot:
        return operator.methodcaller("get", head)
    steps, flat = _steps(rest)
    return lambda event: look_up(event.get(head) or {}, flat, steps)


def _steps(path: str) -> tuple[list[Step], str]:
    try:
        return list(parse_path(path)), path.replace('"', "")
    except ValueError as error:
        raise RuleError(str(error)) from None


class _Parser:
    def __init__(self, text: str, code: SourceCode, read: Callable[[str], str]) -> None:
        if len(text) > MOST_CHARACTERS:
            raise RuleError(f"a rule may have {MOST_CHARACTERS:,} characters at most")
        self._tokens = [(match.lastindex, match[match.lastindex or 0]) for match in _TOKEN.finditer(text.strip())]
        self._tokens.reverse()
        self._depth = 0
        self._bind = code.bind
        self._read = read

    def parse(self) -> str:
        rule = self._either()
        if self._tokens:
            raise self._expected("&&, || or the end")
        return rule

    def _either(self) -> str:
        rules = [self._both()]
        while self._take("||", "or"):
            rules.append(self._both())
        return f"({' or '.join(rules)})"

    def _both(self) -> str:
        rules = [self._factor()]
        while self._take("&&", "and"):
            rules.append(self._factor())
        return " and ".join(rules)

    def _factor(self) -> str:
        self._depth += 1
        if self._depth > MOST_NESTING:
            raise RuleError(f"a rule may nest {MOST_NESTING} deep at most")
        if self._take("!", "not"):
            rule = f"not {self._factor()}"
        elif self._take("("):
            rule = self._either()
            self._need(")")
        elif self._take("exists"):
            self._need("(")
            rule = self._exists(self._field())
            self._need(")")
        else:
            rule = self._comparison(self._field())
        self._depth -= 1
        return rule

    def _exists(self, path: str) -> str:
        return self._applied(path, lambda _: True) if "." in path else f"{self._read(path)} is not None"

    def _comparison(self, path: str) -> str:
        if path in _NESTED:
            advice = f"name one, as in {path}.NAME, or search all text with `logweir events --contains`"
            raise RuleError(f"{path} holds other fields, so a comparison with it can never match; {advice}")
        if self._take("not"):
            self._need("in")
            return f"not {self._among(path, self._values())}"
        sign = self._take("==", "!=", "in", "=~", "!~", "matches", "contains", "cidr", *_ORDERINGS)
        if sign is None:
            raise self._expected(f"a comparison such as == after {path}")
        if sign in ("==", "!=", "in"):
            rule = self._among(path, self._values() if sign == "in" else [self._value()])
        elif sign in _ORDERINGS:
            rule = self._ordered(path, sign, self._value())
        elif sign == "cidr":
            rule = self._within(path, self._values())
        elif sign == "contains":
            rule = self._containing(path, str(self._value()))
        else:
            found = _matching(str(self._value()))
            rule = self._applied(path, found if _is_text(path) else lambda value: found(_spelled(value)))
        return f"not {rule}" if sign in ("!=", "!~") else rule

    def _among(self, path: str, values: list[Any]) -> str:
        if path in _ADDRESSES and any("/" in str(value) for value in values):
            return self._within(path, values)
        if path.startswith(_NESTED):  # vendors write numbers as text as often as not
            spelled = set(map(_spelled, values))
            return self._applied(path, lambda value: _spelled(value) in spelled)
        wanted = frozenset(_canonical(path, value) for value in values)
        if path in _LISTS:
            return self._applied(path, wanted.__contains__)
        return f"{self._read(path)} in {self._bind(wanted)}"

    def _ordered(self, path: str, sign: str, bound: Any) -> str:
        holds = _ORDERINGS[sign]
        if path == "severity":
            rank = SEVERITY_ORDER.index(_canonical(path, bound))
            return self._among(path, [name for each, name in enumerate(SEVERITY_ORDER) if holds(each, rank)])
        if path in _TIMES:
            moment = clock.from_iso(_canonical(path, bound))
            return self._applied(path, lambda value: holds(clock.from_iso(value), moment))
        if (limit := to_number(bound)) is None:
            raise RuleError(f"only numbers, times and severities have an order, and {bound!r} is none for {path}")
        if path in _NUMBERS:
            return self._if_present(path, f"value {sign} {self._bind(limit)}")
        return self._applied(path, lambda value: (number := to_number(value)) is not None and holds(number, limit))

    def _within(self, path: str, ranges: list[Any]) -> str:
        try:
            holds = AddressRanges.of([ip_network(str(each), strict=False) for each in ranges]).holds
        except ValueError as error:
            raise RuleError(f'{error}; write a range like "10.0.0.0/8"') from None
        if path in _ADDRESSES:
            return self._applied(path, holds)
        return self._applied(path, lambda value: (address := to_address(value)) is not None and holds(address))

    def _containing(self, path: str, part: str) -> str:
        if _is_text(path):
            return self._if_present(path, f"{self._bind(part)} in value")
        return self._applied(path, lambda value: part in (_spelled(value) or ""))

    def _applied(self, path: str, test: Test) -> str:
        head, dot, rest = path.partition(".")
        if path in _LISTS:
            return self._if_present(path, f"any(map({self._bind(test)}, value))")
        return self._if_present(head, f"{self._bind(_anywhere_at(rest, test) if dot else test)}(value)")

    def _if_present(self, name: str, condition: str) -> str:
        return f"((value := {self._read(name)}) is not None and {condition})"

    def _field(self) -> str:
        if not self._tokens or self._tokens[-1][0] != 3:
            raise self._expected("a field name")
        return check_field(self._tokens.pop()[1])

    def _values(self) -> list[Any]:
        if not self._take("["):
            return [self._value()]
        values = []
        while not self._take("]"):
            values.append(self._value())
            if not self._take(","):
                self._need("]")
                break
        return values

    def _value(self) -> Any:
        if truth := self._take("true", "false"):
            return truth == "true"
        if not self._tokens or self._tokens[-1][0] not in (1, 2):
            raise self._expected("a value in quotes, or a number")
        kind, text = self._tokens.pop()
        if kind == 2:
            return float(text) if "." in text or len(text) > 100 else int(text)
        # Other backslashes stay, so that a pattern or a Windows path needs no doubling.
        return re.sub(rf"\\([\\{text[0]}])", r"\1", text[1:-1])

    def _take(self, *words: str) -> str | None:
        if self._tokens and self._tokens[-1][0] in (3, 4) and self._tokens[-1][1].lower() in words:
            return self._tokens.pop()[1].lower()
        return None

    def _need(self, word: str) -> None:
        if not self._take(word):
            raise self._expected(word)

    def _expected(self, what: str) -> RuleError:
        return RuleError(f"expected {what}, but found {repr(self._tokens[-1][1][:40]) if self._tokens else 'the end'}")


def _is_text(path: str) -> bool:
    return path not in (*_NUMBERS, *_LISTS) and not path.startswith(_NESTED)


def _spelled(value: Any) -> str | None:
    return value if type(value) is str else to_text(value)


def _anywhere_at(path: str, test: Test) -> Test:
    """A list, on the way or at the end, passes if any of its items does."""
    steps, flat = _steps(path)

    def below(value: Any, depth: int) -> bool:
        while value is not None:
            if type(value) is list and (depth == len(steps) or not str(steps[depth]).lstrip("-").isdigit()):
                return any(below(item, depth) for item in value if type(item) is not list)
            if depth == len(steps):
                return test(value)
            value, depth = take_step(value, steps[depth]), depth + 1
        return False

    return lambda record: below(record[flat], len(steps)) if flat in record else below(record, 0)


def _canonical(path: str, value: Any) -> Any:
    """A value as events spell it, so that "TCP" finds tcp. One that no event could have is a mistake."""
    if path in _TIMES:
        try:
            return clock.iso(clock.from_iso(str(value)))
        except (LogweirError, OverflowError):
            raise RuleError(f"{value!r} is not an ISO 8601 time") from None
    kind = KINDS[path]
    if (word := str(value).lower()) in kind.words:
        return word
    checked = (to_number if path in _NUMBERS else kind.check)(value)
    if kind.words and checked not in kind.words:
        close = get_close_matches(word, kind.words, n=1) if len(kind.words) > _MOST_WORDS_SHOWN else None
        advice = f"did you mean {close[0]}?" if close else f"use one of {', '.join(kind.words)}"
        raise RuleError(f"{value!r} is not a valid {path}; {advice}")
    if checked is None and (kind.check is not to_text or path in _NUMBERS):
        raise RuleError(f"{value!r} is not a valid {path}")
    if isinstance(checked, list):
        if len(checked) > 1:
            raise RuleError(f"{value!r} is several values of {path}; write them as a list after `in`")
        return checked[0]
    return value if checked is None else checked


def _matching(pattern: str) -> Test:
    """pydantic's Rust engine takes linear time on any text, which Python's does not."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex")).isinstance_python
    except SchemaError as error:
        raise RuleError(f"{pattern!r} is not a valid pattern ({str(error).splitlines()[-1].strip()})") from None
