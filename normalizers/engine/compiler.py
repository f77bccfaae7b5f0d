"""Compiles a definition's formats and rules into functions."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

import msgspec

from normalizers import decoders
from normalizers.decoders import Record, keep
from normalizers.decoders.syslog import Header
from normalizers.details import DETAILS
from normalizers.engine import assignments
from normalizers.engine.definition import (
    FAMILIES,
    Decoding,
    Definition,
    Format,
    Rule,
    Steps,
    load_family,
    with_families,
)
from normalizers.engine.patterns import Pattern, compile_pattern
from normalizers.engine.source_code import SourceCode
from normalizers.errors import DefinitionError
from normalizers.event import MAPPED_FIELDS, Event, event_with
from normalizers.scope import Scope, reader_index
from normalizers.values import SEVERITIES

# Takes the body, its syslog header, the scope, and the body's JSON if the caller has already decoded it.
Parse = Callable[[str, Header | None, Scope, Record | None], Event | None]


def compile_definition(name: str, definition: Definition, path: Path) -> Parse:
    return _Compiler(name, definition, path).compile()


@cache
def _python_beside(path: Path) -> Any:
    spec = spec_from_file_location(f"normalizers.hooks.{path.stem}", path)
    if spec is None or spec.loader is None or not path.exists():
        raise ValueError(f"{path.name} is missing")
    module = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise ValueError(f"{path.name} does not load: {error!r}") from None
    return module


class _Compiler:
    def __init__(self, name: str, definition: Definition, path: Path) -> None:
        self._name = name
        self._definition = definition
        self._path = path
        self._macros = dict(definition.macros)
        self._where: list[str] = []
        self._code = SourceCode(Raw=msgspec.Raw, keep=keep, SEVERITIES=SEVERITIES, **assignments.RUNTIME)
        self._changes_record = False
        self._needs_a_rule = False
        self._class: str | None = None

    def compile(self) -> Parse:
        code = self._code
        functions: list[str] = []
        try:
            for number, declared in enumerate(self._definition.formats):
                with self._at(f"formats.{number}"):
                    layout, macros = with_families(declared)
                    self._macros = macros | self._definition.macros
                    for source in layout.pattern or (None,):
                        functions.append(f"format{len(functions)}")
                        with code.block(f"def {functions[-1]}(text, head, scope, decoded)"):
                            self._format(layout, source)
        except ValueError as error:
            if isinstance(error, DefinitionError):
                raise
            raise DefinitionError(f"{self._path}: {'.'.join(self._where)}: {error}") from None
        with code.block("def parse(text, head, scope, decoded)"):
            code.add(f"return {' or '.join(f'{each}(text, head, scope, decoded)' for each in functions)}")
        parse: Parse = code.run(f"<connector {self._name}>")[functions[0] if len(functions) == 1 else "parse"]
        return parse

    @contextmanager
    def _at(self, key: str) -> Iterator[None]:
        """Names the key being compiled. An error leaves it in place for the message."""
        self._where.append(key)
        yield
        self._where.pop()

    def _format(self, layout: Format, source: str | None) -> None:
        code, definition = self._code, self._definition
        if source is None and layout.decode is None:
            raise ValueError("a format needs `pattern` or `decode`")
        with self._at("pattern"):
            pattern = None if source is None else compile_pattern(source, self._macros)
        self._changes_record = bool(pattern or layout.prepare)
        self._needs_a_rule = layout.decode == "text"
        self._recognise(layout, pattern)

        utc = (layout.timezone or definition.timezone) == "UTC"
        code.add(f"times = scope.readers[{reader_index(utc=utc, dates=definition.dates)}]")
        clear, code.fields, self._class = code.reserve(), set(), None
        with code.block("if head is not None"):
            code.add("host = head.hostname", "process = head.program", "severity = SEVERITIES.get(head.severity)")
        if layout.decode == "text":
            code.add("message = body.strip()", "matched = False")
        if pattern is not None:
            assignments.capture(code, pattern, skip="body" if layout.decode else "", fresh=layout.decode is None)
        self._require([each for each in layout.require if _needs_captures(each, pattern)])
        if layout.prepare:
            with self._at("prepare"):
                code.add(f"{self._python(layout.prepare)}(fields)")

        captured = _filled(pattern) if pattern else set()
        where, self._where = self._where, []
        self._steps(definition.model_copy(update={"rules": []}), captured)
        self._where = where
        self._steps(layout, captured)
        self._where = []
        self._rules(definition.rules)
        self._where = where
        self._finish(layout)
        clear(_clearing)

    def _recognise(self, layout: Format, pattern: Pattern | None) -> None:
        """Code that returns None unless the text is in this format, and leaves its record in `fields`."""
        code = self._code
        code.add("body = text")
        if pattern is not None:
            code.add(f"m = {code.bind(pattern.regex.fullmatch)}(text)", "if m is None: return None")
            if layout.decode and (inner := [f"m[{each.group}]" for each in pattern.captures if each.name == "body"]):
                code.add(f"body = {' or '.join(inner)} or ''")
        if layout.decode in (None, "text"):
            code.add("fields = {}")
        else:
            decode = f"{self._decoder(layout)}(body, scope)"
            if layout.decode == "json" and pattern is None:
                decode = f"decoded if decoded is not None else {decode} if '{{' in body[:8] else None"
            code.add(f"fields = {decode}", "if fields is None: return None")
            unbounded = not layout.require and "require" not in layout.model_fields_set and pattern is None
            if unbounded and layout.decode in ("json", "kv", "xml"):
                raise ValueError(f"`decode: {layout.decode}` needs `require`, or it would accept any product's records")
        self._require([each for each in layout.require if not _needs_captures(each, pattern)])

    def _require(self, conditions: list[str]) -> None:
        with self._at("require"):
            for condition in conditions:
                self._code.add(f"if not {assignments.test(self._code, condition, self._macros)}: return None")

    def _finish(self, layout: Format) -> None:
        code = self._code
        if self._needs_a_rule:
            programs = code.bind(frozenset(program.lower() for program in self._definition.programs))
            ours = f"head is not None and {code.bind(program_names)}(head.program) & {programs}"
            code.add(f"if not matched and not ({ours}): return None")
        with code.block("if head is not None"):
            code.add("if observed_at is None: observed_at = scope.read_time(head.timestamp)")
            code.add("fields['_syslog' if 'syslog' in fields else 'syslog'] = head")
        if layout.decode == "json" and not self._changes_record:
            # The record is stored as the text that it came in, which spares encoding it again.
            code.add("elif type(fields) is dict and '\\n' not in body and '\\r' not in body: fields = Raw(body)")
        self._return_event()

    def _return_event(self) -> None:
        """Python passes over 30 arguments by way of a list, which is slow, so the leading ones are bound beforehand."""
        names, details = Event.__struct_fields__, tuple(name for name in DETAILS if name in self._code.fields)  # type: ignore[attr-defined]
        leading, passed = names[: names.index("host")], names[names.index("host") : names.index("fields")]
        make = partial(event_with(details), *(self._name if name == "source_connector" else None for name in leading))
        values = ", ".join("severity or 'info'" if name == "severity" else name for name in passed)
        self._code.add(
            f"event = {self._code.bind(make)}({values}, fields or None)",
            "event.event_type = event_type or 'event'",
            "event.observed_at = observed_at",
            *(f"event.{name} = {name}" for name in details),
            "return event",
        )

    def _steps(self, steps: Steps, captured: set[str]) -> None:
        """`captured` names the fields that the pattern just filled; for those, `set` gives only a default."""
        code = self._code
        for name in steps.use:
            with self._at(f"use.{name}"):
                family = load_family(name)
                macros, path = self._macros, self._path
                self._macros, self._path = family.macros | macros, FAMILIES / f"{name}.yaml"
                if family.prepare:
                    self._changes_record = True
                    code.add(f"{self._python(family.prepare)}(fields)")
                with self._viewing(family.view):
                    self._steps(family, captured)
                self._macros, self._path = macros, path
        self._class = steps.set.get("event_class") or steps.set.get("activity", "").rpartition(".")[0] or self._class
        for field, text in sorted(steps.set.items(), key=lambda item: item[0] != "event_class"):
            with self._at(f"set.{field}"):
                guard = f"if {field} is None: " if field in captured else ""
                code.add(guard + assignments.store(code, field, repr(assignments.constant(field, text, self._class))))
        for field, mapping in steps.map.items():
            with self._at(f"map.{field}"):
                assignments.map_field(code, field, mapping, self._class)
        self._rules(steps.rules)

    @contextmanager
    def _viewing(self, view: str | None) -> Iterator[None]:
        if view is None:
            yield
            return
        record, changed = f"record{len(self._where)}", self._changes_record
        self._code.add(f"{record}, fields = fields, {self._python(view)}(fields)")
        yield
        self._code.add(f"fields = {record}")
        self._changes_record = changed

    def _rules(self, rules: list[Rule]) -> None:
        if not rules:
            return
        with self._code.block("while True"):
            for number, rule in enumerate(rules):
                with self._at(f"rules.{number}"):
                    self._rule(rule)
            self._code.add("break")

    def _rule(self, rule: Rule) -> None:
        code = self._code
        with ExitStack() as blocks:
            if rule.when:
                with self._at("when"):
                    tests = [assignments.test(code, each, self._macros) for each in rule.when]
                blocks.enter_context(code.block(f"if {' and '.join(tests)}"))
            if rule.match or rule.decode:
                if rule.source == "$message":
                    subject = "message"
                else:
                    subject = "subject"
                    code.add(f"subject = to_text({assignments.read(rule.source)})")
                captured = self._match(rule, subject, blocks) if rule.match else set()
                if rule.decode:
                    self._decode_further(rule, "body" if "body" in captured else subject, blocks)
            else:
                captured = set()
            if self._needs_a_rule and (rule.match or rule.decode) and not rule.carry_on:
                code.add("matched = True")
            enclosing = self._class
            self._steps(rule, captured)
            self._class = enclosing
            if not rule.carry_on:
                code.add("break")

    def _match(self, rule: Rule, subject: str, blocks: ExitStack) -> set[str]:
        """Opens a block that runs when one of the rule's patterns matches. Returns the names that they capture."""
        code, names = self._code, set()
        for number, source in enumerate(rule.match):
            with self._at("match"):
                pattern = compile_pattern(source, self._macros)
            names |= _filled(pattern)
            attempt = f"(m := {subject} and {code.bind(pattern.regex.match)}({subject}))"
            with code.block(f"{'elif' if number else 'if'} {attempt}"):
                assignments.capture(code, pattern, skip="body" if rule.decode else "")
                if rule.decode and (inner := [f"g{each.group}" for each in pattern.captures if each.name == "body"]):
                    code.add(f"body = {' or '.join(inner)}")
            self._changes_record |= not all(assignments.filled_by(each.name) for each in pattern.captures)
        blocks.enter_context(code.block("if m"))
        return names

    def _decode_further(self, rule: Rule, subject: str, blocks: ExitStack) -> None:
        self._changes_record = True
        blocks.enter_context(self._code.block(f"if {subject} and (t := {self._decoder(rule)}({subject}, scope))"))
        self._code.add("for key, v in t.items(): keep(fields, key, v)")

    def _decoder(self, step: Decoding) -> str:
        name = step.decode or ""
        with self._at("decode"):
            if name.startswith("python:"):
                return self._python(name.removeprefix("python:"))
            if name not in decoders.NAMES:
                raise ValueError(f"no decoder {name!r}; use text, {', '.join(decoders.NAMES)} or python:function")
        with self._at("options"):
            try:
                bound = self._code.bind(decoders.build(name, **step.options))
            except TypeError as error:
                raise ValueError(str(error)) from None
        return bound

    def _python(self, reference: str) -> str:
        """`function` in the .py file beside the definition, or `family.function` in a family's."""
        family, _, function = reference.rpartition(".")
        path = FAMILIES / f"{family}.py" if family else self._path.with_suffix(".py")
        found = getattr(_python_beside(path), function, None)
        if not callable(found):
            raise ValueError(f"{path.name} has no function {function}")
        return self._code.bind(found)


def _filled(pattern: Pattern) -> set[str]:
    return {assignments.filled_by(each.name) or "body" for each in pattern.captures if _is_used(each.name)}


def _is_used(name: str) -> bool:
    return name == "body" or assignments.filled_by(name) is not None


def _clearing(code: str) -> str:
    """The statement that starts each field that this code uses as None."""
    used = set(re.findall(r"\w+", code))
    return " = ".join([*(name for name in MAPPED_FIELDS if name in used), "None"])


def _needs_captures(condition: str, pattern: Pattern | None) -> bool:
    """Other conditions are tested first, to turn another product's record away sooner."""
    return pattern is not None or "$" in condition.partition("~")[0]


def program_names(tag: str | None) -> set[str]:
    """The names under which a syslog tag may be listed: `/usr/sbin/sshd`, `postfix/smtpd`, `sshd(pam_unix)`."""
    if not tag:
        return set()
    tag = tag.lower()
    if tag.startswith("/"):
        tag = tag.rpartition("/")[2]
    return {tag, tag.partition("/")[0], tag.partition("(")[0]}
