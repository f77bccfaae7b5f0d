"""Generated code that reads values, tests them and assigns canonical fields.

In the generated function each canonical field is a local of its own name, `fields` is the vendor's record, and
`v`, `t` and `g<n>` are scratch.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from socket import AF_INET, inet_pton
from typing import Any

from normalizers import values, vocabulary
from normalizers.engine.definition import Mapping
from normalizers.engine.paths import Condition, parse_path, take_step
from normalizers.engine.patterns import Pattern, compile_regex, expand
from normalizers.engine.source_code import SourceCode
from normalizers.event import CHECKS, MAPPED_FIELDS
from normalizers.values import COMMON_FIELDS

RUNTIME = {
    "inet_pton": inet_pton,
    "IPV4": int(AF_INET),
    "take_step": take_step,
    "to_text": values.to_text,
    "to_key": values.to_key,
    "to_endpoint": values.to_endpoint,
    "to_int": values.to_integer,
    "to_float": values.to_float,
}
# Fields with few distinct values, whose checks are worth remembering.
_REPETITIVE: tuple[str, ...] = ("protocol", "outcome", "severity", "http_method", "http_status", "dst_port", "domain")
_REPETITIVE += ("disposition", "direction", "dns_type", "dns_rcode")
_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_PORT_OF = {"src_ip": "src_port", "dst_ip": "dst_port"}
# Their checks throw the vendor's spelling away, so a captured value is kept in `fields` as well.
_REWORDED = ("severity", "outcome")
_HEADER_PARTS = ("facility", "severity", "timestamp", "hostname", "program", "pid", "msgid", "structured_data")


class Memo(dict[Any, Any]):
    """A function's answers for short values. Its keys must all be of one type, since 1 equals True and 1.0."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function

    def __missing__(self, value: str | int) -> Any:
        answer = self._function(value)
        if len(str(value)) <= 64:
            if len(self) >= 2048:
                self.clear()
            self[value] = answer
        return answer


def _remembered(code: SourceCode, function: Callable[[Any], Any], value: str, kinds: Sequence[str]) -> str:
    """An expression for `function(value)`. With no `kinds`, the value is known to be text."""

    def recalled() -> str:
        memo = Memo(function)
        return f"({code.bind(memo.get)}({value}) or {code.bind(memo)}[{value}])"  # `get` is the quicker on a hit

    lookups = [f"{recalled()} if type({value}) is {kind} else " for kind in kinds]
    return "".join([*lookups, f"{code.bind(function)}({value})"]) if kinds else recalled()


def read(path: str, into: str = "v") -> str:
    """An expression for the value at a path, or None. `$name` is a canonical field, `$syslog.name` a header part."""
    if "{" in path:
        parts = _PLACEHOLDER.split(path)
        present = " and ".join(f"(p{n} := to_text({read(inner, 'p')}))" for n, inner in enumerate(parts[1::2]))
        joined = " + ".join(f"p{n // 2}" if n % 2 else repr(part) for n, part in enumerate(parts) if part)
        if not present:
            raise ValueError(f"{path!r} has a brace but no {{path}}")
        return f"({joined} if {present} else None)"
    first, *rest = parse_path(path)
    if not isinstance(first, str):
        raise ValueError(f"{path!r} must begin with a key")
    if first == "$syslog" and rest and rest[0] in _HEADER_PARTS:
        expression = f"(head and head.{rest.pop(0)})"
    elif first.startswith("$") and first[1:] in MAPPED_FIELDS:
        expression = first[1:]
    elif first.startswith("$") and not path.startswith('"'):
        raise ValueError(f"{path!r} names no canonical field or header part; put a vendor's own $key in double quotes")
    else:
        expression = f"fields.get({first!r})"
    for number, step in enumerate(rest):
        absent = f"fields.get({path.replace(chr(34), '')!r})" if number == len(rest) - 1 else "None"
        deeper = f"take_step({into}, {step!r})"
        if isinstance(step, str):
            deeper = f"{into}.get({step!r}) if type({into}) is dict else {deeper}"
        expression = f"({absent} if ({into} := {expression}) is None else {deeper})"
    return expression


def test(code: SourceCode, text: str, macros: dict[str, str]) -> str:
    """An expression for a condition."""
    condition = Condition.parse(text)
    value = read(condition.paths[-1])
    for path in reversed(condition.paths[:-1]):
        value = f"(t if (t := {read(path)}) is not None else {value})"
    if condition.values is not None:
        key = f"t.lower() if type(t := {value}) is str else None if t is None else to_key(t)"
        expression = f"({key}) in {code.bind(condition.values)}"
    elif condition.regex is not None:
        matches = code.bind(compile_regex(expand(condition.regex, macros)).match)
        expression = f"(t := to_text({value})) is not None and {matches}(t)"
    else:
        expression = f"{value} is not None"
    return f"not ({expression})" if condition.negated else f"({expression})"


def constant(field: str, text: str, within: str | None = None) -> Any:
    """A value written in a definition, checked when the definition loads. An empty one clears the field."""
    if text and field == "activity":
        return vocabulary.checked_activity(text, within)
    if text and field == "event_class":
        return vocabulary.checked_class(text)
    value = CHECKS[field](text) if text and field in CHECKS else None
    if text and value is None:
        raise ValueError(f"{text!r} is not a valid {field}")
    return value


def store(code: SourceCode, field: str, value: str) -> str:
    """A statement. An activity brings its class, and another class drops the activity, so the two always agree."""
    code.fields.update(("event_class", "activity") if field in ("event_class", "activity") else (field,))
    if field == "activity":
        return "activity = None" if value == "None" else f"event_class, activity = {value}"
    if field == "event_class":
        return f"event_class, activity = {value}, activity if event_class == {value} else None"
    return f"{field} = {value}"


def assign(code: SourceCode, field: str, value: str, *, layout: str | None = None, is_text: bool = False) -> None:
    """Sets the field if the value passes its check, leaving the checked value, or None, in `t`."""
    if port := _PORT_OF.get(field):
        _assign_address(code, field, port, value)
        return
    if field == "observed_at":
        checked = f"times.read_as({value}, {layout!r})" if layout else f"times.read({value})"
    elif CHECKS[field] is values.to_text:
        checked = f"({value} if {value} and {value} != '-' else None) if type({value}) is str else to_text({value})"
    elif field in _REPETITIVE:
        kinds = () if is_text else ("int", "str") if field in ("http_status", "dst_port") else ("str",)
        checked = _remembered(code, CHECKS[field], value, kinds)
    else:
        checked = f"{code.bind(CHECKS[field])}({value})"
    code.add(f"t = {checked}", f"if t is not None: {store(code, field, 't')}")


def _assign_address(code: SourceCode, field: str, port: str, value: str) -> None:
    with code.block("try"):
        code.add(f"inet_pton(IPV4, {value})", f"{field} = t = {value}")
    with code.block("except (OSError, TypeError, ValueError)"):
        code.add(f"t = {code.bind(values.to_address)}({value})", f"if t is not None: {field} = t")
        with code.block(f"elif (t := to_endpoint({value})) is not None"):
            code.add(f"{field} = t[0]", f"if t[1] is not None: {port} = t[1]")


def map_field(code: SourceCode, field: str, mapping: Mapping, within: str | None) -> None:
    """`within` is the class whose activities may be written bare."""
    stored = f"if t is not None: {store(code, field, 't')}"
    for number, source in enumerate(mapping.sources):
        with code.block(f"if t is None and (v := {read(source)}) is not None") if number else _first(code, source):
            if mapping.values is not None:
                looked_up = _remembered(code, _table(field, mapping.values, within), "v", ("str", "int"))
                code.add(f"t = {looked_up}", stored)
            elif mapping.ranges is not None:
                placed = _remembered(code, _ranger(field, mapping.ranges, within), "v", ("int", "str"))
                code.add(f"t = {placed}", stored)
            else:
                if mapping.lower:
                    code.add("v = to_key(v)")
                assign(code, field, "v", layout=mapping.layout)
    if mapping.default is not None:
        code.add(f"if t is None: {store(code, field, repr(constant(field, mapping.default, within)))}")


def _first(code: SourceCode, source: str) -> Any:
    code.add(f"v = {read(source)}", "t = None")
    return code.block("if v is not None")


def _table(field: str, rows: dict[str, str], within: str | None) -> Callable[[Any], Any]:
    table = {
        word.lower(): constant(field, meaning, within) for words, meaning in rows.items() for word in words.split("|")
    }
    return lambda value: table.get(values.to_key(value) or "")


def _ranger(field: str, ranges: dict[float, str], within: str | None) -> Callable[[Any], Any]:
    """Each key is the lowest number of its range."""
    bounds: Sequence[float] = sorted(ranges)
    meanings = [None, *(constant(field, ranges[bound], within) for bound in bounds)]

    def place(value: Any) -> Any:
        number = values.to_number(value)
        return None if number is None else meanings[bisect_right(bounds, number)]

    return place


def filled_by(name: str) -> str | None:
    """The field that a capture of this name fills. A detail needs `$`, since vendors use its name for other things."""
    if name.startswith("$") and name[1:] not in MAPPED_FIELDS:
        raise ValueError(f"{name} names no canonical field")
    return name[1:] if name.startswith("$") else name if name in COMMON_FIELDS else None


def capture(code: SourceCode, pattern: Pattern, *, skip: str = "", fresh: bool = False) -> None:
    """Files the groups of the match `m`: each in the field that it fills, or else in `fields`."""
    if pattern.regex.groups:
        code.add(f"{''.join(f'g{n + 1}, ' for n in range(pattern.regex.groups))}= m.groups()")
    for each in pattern.captures:
        group = f"g{each.group}"
        if each.name == skip:
            continue
        value = group if each.kind == "text" else f"to_{each.kind}({group})"
        if each.kind == "int":
            value = f"int({group}) if len({group}) < 19 and {group}.isdecimal() else {value}"
        name, field = each.name.removeprefix("$"), filled_by(each.name)
        kept = [f"fields[{name!r}] = {value}"]
        if not fresh:
            kept = [f"if {name!r} in fields: keep(fields, {name!r}, {value})", f"else: {kept[0]}"]
        with code.block(f"if {group} and {group} != '-'"):
            if field is None:
                code.add(*kept)
            elif CHECKS.get(field) is values.to_text:
                code.add(store(code, field, group))
            else:
                assign(code, field, group, is_text=True)
                with code.block("if True" if field in _REWORDED else "if t is None"):
                    code.add(*kept)
