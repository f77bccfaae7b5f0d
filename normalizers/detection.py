"""`auto`: the format first, then the connector by fingerprint, in an order fixed by priority and name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache

from ahocorasick_rs import AhoCorasick

from normalizers import decoders
from normalizers.catalogue import Catalogue
from normalizers.decoders import Record, cef, json_text, leef
from normalizers.decoders.syslog import Header, is_certain, other_readings, unwrap
from normalizers.engine.assignments import Memo
from normalizers.engine.compiler import Parse, program_names
from normalizers.engine.paths import Step, look_up, parse_path
from normalizers.engine.patterns import compile_regex
from normalizers.errors import DefinitionError, Reason, Rejected
from normalizers.event import Event, editable_fields
from normalizers.fingerprints import STRUCTURED, Fingerprint
from normalizers.repeats import REPEAT_START
from normalizers.scope import Scope
from normalizers.unwrapping import RELAY_TAGS, WRAPPED_STARTS, Wrapped, first_readings, last_readings, parse_wrapped
from normalizers.values import to_key

FAILED_PARSER = "parser_failed"
_MARKER_WINDOW = 256

_Equals = list[tuple[str, list[Step], frozenset[str]]]


class Avoided(Exception):
    """The frame may be for a connector that is not to be tried now."""


class Attempts:
    """Which connector's code is running, so that one that hangs can be known, and then avoided."""

    def __init__(self) -> None:
        self.latest = ""
        self.avoided: set[str] = set()

    def begin(self, name: str) -> None:
        if name in self.avoided:
            raise Avoided
        self.latest = name


class _TextFingerprints:
    """One pass over a line finds the fingerprints whose literals it has. Only those are compiled and tried."""

    def __init__(self, ranked: list[tuple[str, Fingerprint]], attempts: Attempts) -> None:
        self._ranked = ranked
        self._begin = attempts.begin
        # The commonest formats, and the user's own before them, are quicker tried than looked for.
        first = max((rank + 1 for rank, (_, each) in enumerate(ranked) if each.priority > 0), default=0)
        self._first = [(name, compile_regex(each.pattern).match, each) for name, each in ranked[:first]]
        self._always = {rank for rank, (_, each) in enumerate(ranked) if rank >= first and not each.contains}
        having: dict[str, set[int]] = defaultdict(set)
        for rank, (_, each) in enumerate(ranked[first:], first):
            for literal in each.contains:
                having[literal].add(rank)
        self._literals, self._having = list(having), list(having.values())
        self._matchers = Memo(lambda rank: compile_regex(ranked[rank][1].pattern).match)

    @cached_property
    def _finder(self) -> AhoCorasick:
        return AhoCorasick(self._literals)

    @cached_property
    def _any_of_always(self) -> Callable[[str], object]:
        return compile_regex("|".join(f"(?:{self._ranked[rank][1].pattern})" for rank in self._always) or "(?!)").match

    def candidates(self, text: str) -> Iterator[str]:
        for name, matches, each in self._first:
            if not each.contains or any(map(text.__contains__, each.contains)):
                if each.contains:
                    self._begin(name)
                if matches(text):
                    yield name
        ranks = set(self._always) if self._any_of_always(text) else set()
        for number, _, _ in self._finder.find_matches_as_indexes(text, overlapping=True):
            ranks |= self._having[number]
        for rank in sorted(ranks):
            self._begin(self._ranked[rank][0])
            if self._matchers[rank](text):
                yield self._ranked[rank][0]


class Detector:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.attempts = Attempts()
        self._parsers: dict[str, Parse] = Memo(self._parser)
        self._programs: dict[str, list[str]] = defaultdict(list)
        self._structured: dict[str, list[tuple[str, Fingerprint]]] = {
            kind: [] for kind in (*STRUCTURED, "text", "header")
        }
        ranked = []
        for name, entry in catalogue.entries.items():
            own = entry.category in ("user", "plugin")
            for program in entry.programs:
                self._programs[program].insert(0 if own else len(self._programs[program]), name)
            for each in entry.fingerprints:
                ranked.append(((not own, -each.priority, -len(each.equals), -len(each.keys), name), name, each))
        for _, name, each in sorted(ranked, key=lambda item: item[0]):
            self._structured[each.kind].append((name, each))
        self._texts = _TextFingerprints(self._structured.pop("text"), self.attempts)
        self._by_program = lru_cache(maxsize=4096)(self._program_candidates)
        self._by_header = lru_cache(maxsize=256)(self._header_candidates)
        self._by_keys = lru_cache(maxsize=1024)(self._key_candidates)

    def parse(self, text: str, scope: Scope, depth: int = 0) -> Event:
        """The event, whose `source_connector` is the detected one. Raises `Rejected` if nothing takes the frame."""
        tried: list[str] = []
        header, body = unwrap(text)
        if (text.startswith(WRAPPED_STARTS) if header is None else header.program in RELAY_TAGS) or scope.table:  # noqa: SIM102
            if event := self._detect_wrapped(text, first_readings(text, header, body, scope, depth), scope, depth):
                return event
        if event := self._detect(text, header, body, scope, tried):
            if body.startswith(REPEAT_START):
                return self._catalogue.get(event.source_connector).parse(text, scope, depth)
            return event
        if event := self._detect_wrapped(text, last_readings(text, header, scope, depth), scope, depth):
            return event
        if header is None or not is_certain(header):
            hint = f"; {tried[0]} recognised it but could not parse it" if tried else ""
            raise Rejected(Reason.UNKNOWN, f"no connector takes this frame{hint}")
        event = self._catalogue.get("syslog").parse(text, scope, depth)
        if tried:
            editable_fields(event)[FAILED_PARSER] = tried[0]
        return event

    def _detect_wrapped(self, text: str, readings: Iterable[Wrapped], scope: Scope, depth: int) -> Event | None:
        for wrapped in readings:
            if found := parse_wrapped(self.parse, wrapped, scope, depth):
                if wrapped.is_sure:
                    return found
                with suppress(Rejected):  # a retry goes to the connector by name, and must give the same event
                    return self._catalogue.get(found.source_connector).parse(text, scope, depth)
        return None

    def _detect(self, text: str, header: Header | None, body: str, scope: Scope, tried: list[str]) -> Event | None:
        for name in self._by_header(scope.header) if scope.header else ():
            if event := self._attempt(name, text, None, scope, None, []):
                return event
        if header is not None and header.program:
            for name in self._by_program(header.program):
                if event := self._attempt(name, body, header, scope, None, tried):
                    return event
        if event := self._parse_body(body, header, scope, tried):
            return event
        for other_header, other_body in other_readings(text, header, body):
            if event := self._parse_body(other_body, other_header, scope, tried, by_program=header):
                return event
        return None

    def _parse_body(
        self, body: str, header: Header | None, scope: Scope, tried: list[str], by_program: Header | None = None
    ) -> Event | None:
        for name in self._by_program(by_program.program) if by_program and by_program.program else ():
            if event := self._attempt(name, body, header, scope, None, tried):
                return event
        if body.startswith("{") and (record := json_text.decode(body)) is not None:
            if event := self._parse_record("json", record, body, header, scope, tried):
                return event
        elif body.startswith("<") and (record := decoders.build("xml")(body, scope)) is not None:
            if event := self._parse_record("xml", record, body, header, scope, tried):
                return event
        elif "EF:" in body and (marked := _marked(body)):
            return self._parse_record(*marked, body, header, scope, tried)
        for name in self._texts.candidates(body):
            if event := self._attempt(name, body, header, scope, None, tried):
                return event
        if "EF:" in body[:_MARKER_WINDOW] and (marked := _marked(body, anywhere=True)):
            return self._parse_record(*marked, body, header, scope, tried)
        return None

    def _parse_record(
        self, kind: str, record: Record, body: str, header: Header | None, scope: Scope, tried: list[str]
    ) -> Event | None:
        for name, equals in self._by_keys(kind, tuple(record)):
            for path, steps, allowed in equals:
                if to_key(look_up(record, path, steps)) not in allowed:
                    break
            else:
                if event := self._attempt(name, body, header, scope, record if kind == "json" else None, tried):
                    return event
        return None

    def _attempt(
        self, name: str, body: str, header: Header | None, scope: Scope, record: Record | None, tried: list[str]
    ) -> Event | None:
        self.attempts.begin(name)
        try:
            if event := self._parsers[name](body, header, scope, record):
                return event
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            pass  # one parser's bug must not keep the frame from the others, or from `syslog`
        tried.append(name)
        return None

    def _parser(self, name: str) -> Parse:
        try:
            return self._catalogue.get(name).parse_body
        except DefinitionError:
            return lambda *_: None

    def _program_candidates(self, tag: str) -> list[str]:
        spellings = sorted(program_names(tag), key=len, reverse=True)
        return list(dict.fromkeys(name for spelling in spellings for name in self._programs.get(spelling, ())))

    def _header_candidates(self, lines: str) -> list[str]:
        return [name for name, each in self._structured["header"] if compile_regex(each.pattern).search(lines)]

    def _key_candidates(self, kind: str, keys: tuple[str, ...]) -> list[tuple[str, _Equals]]:
        present = set(keys)
        return [
            (name, [(path, parse_path(path), frozenset(allowed)) for path, allowed in each.equals.items()])
            for name, each in self._structured[kind]
            if not any(map(present.isdisjoint, each.keys))
        ]


def _marked(body: str, *, anywhere: bool = False) -> tuple[str, Record] | None:
    """CEF or LEEF. A marker after other text counts only once no text format has claimed the line."""
    for kind, marker, decode in (("cef", "CEF:", cef.decode), ("leef", "LEEF:", leef.decode)):
        if (anywhere or body.startswith(marker)) and (record := decode(body)) is not None:
            return kind, record
    return None
