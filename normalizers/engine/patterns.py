"""Regular expressions with `%{MACRO:name}` shorthands."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from normalizers.respelling import respelt

_MONTH = r"[A-Z][A-Za-z]{2}"
_CLOCK = r"\d\d?:\d\d:\d\d(?:[.,]\d+)?"
_PRIVATE = r"\[?(?i:(?:::ffff:)?(?:10|127|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.|::1\b|f[cd]\w\w:|fe80:)"

MACROS = {
    "WORD": r"\w+",
    "TOKEN": r"[^ ]+",
    "DATA": r".*?",
    "REST": r".*",
    "INT": r"[+-]?\d+",
    "NUMBER": r"[+-]?\d+(?:\.\d+)?",
    "HEX": r"(?:0x)?[0-9A-Fa-f]+",
    "IPV4": r"\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}",
    "IPV6": r"[0-9A-Fa-f]{0,4}(?::[0-9A-Fa-f]{0,4}){2,7}(?:(?:\.\d{1,3}){3})?(?:%[\w.-]+)?",
    "IP": r"%{IPV4}|%{IPV6}",
    "HOST": r"%{IPV6}|[\w.-]+",
    "MAC": r"[0-9A-Fa-f]{2}(?:[:-][0-9A-Fa-f]{2}){5}",
    "UUID": r"[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}",
    # The text between double quotes; a quote after a backslash may be part of it.
    "QUOTED": r'[^"]*+(?:(?<!\\)|(?:(?<=\\)"[^"]*+)*)',
    "LEVEL": r"(?i:trace|debug|info(?:rmation(?:al)?)?|notice|warn(?:ing)?|err(?:or)?|crit(?:ical)?|alert|fatal|"
    r"severe|emerg(?:ency)?|panic)",
    "CLOCK": _CLOCK,
    "ISOTIME": rf"\d{{4}}[-/]\d\d[-/]\d\d[T ]{_CLOCK}(?: ?(?:Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)\b)?",
    "CLFTIME": rf"\d\d?/{_MONTH}/\d{{4}}:{_CLOCK}(?: [+-]\d\d:?\d\d)?",
    "BSDTIME": rf"{_MONTH} +\d\d? {_CLOCK}",
    "CTIME": rf"{_MONTH} {_MONTH} +\d\d? {_CLOCK} (?:[A-Z]{{3,5}} )?\d{{4}}",
    "EPOCH": r"\d{10}(?:\.\d+|\d{3,9})?",
    # A client can write the start of a forwarded list, and the site's own proxies add private addresses to its end.
    "FORWARDED": rf"(?:.*, ?)?(?!{_PRIVATE})(?P<src_ip>[^ ,]++)|(?P<src_ip>[^ ,]++)",
}
_KINDS = {"INT": "int", "NUMBER": "float"}
_CAPTURE = re.compile(r"%\{(\w+)(?::([^:}]+))?(?::(int|float|text))?\}|\(\?P<([^>]+)>|\\[\\(]")
_DEEPEST_MACRO = 10


@dataclass(frozen=True)
class Capture:
    group: int
    name: str
    kind: str


@dataclass(frozen=True)
class Pattern:
    regex: re.Pattern[str]
    captures: tuple[Capture, ...]


def expand(source: str, macros: Mapping[str, str], names: list[tuple[str, str]] | None = None, depth: int = 0) -> str:
    """The plain regular expression. Captures are listed in `names`; without that list nothing is captured."""
    if depth > _DEEPEST_MACRO:
        raise ValueError("a macro refers to itself")

    def open_group(name: str | None, kind: str) -> str:
        if name is None or names is None:
            return "(?:"
        names.append((name, kind))
        return f"(?P<c{len(names) - 1}>"

    def replace(match: re.Match[str]) -> str:
        macro, name, kind, plain_group = match.groups()
        if not (macro or plain_group):  # an escape, which may hide a parenthesis
            return match[0]
        if plain_group:
            return open_group(plain_group, "text")
        body = macros.get(macro) or MACROS.get(macro)
        if body is None:
            raise ValueError(f"there is no macro %{{{macro}}}; the built-in ones are {', '.join(MACROS)}")
        return f"{open_group(name, kind or _KINDS.get(macro, 'text'))}{expand(body, macros, names, depth + 1)})"

    return _CAPTURE.sub(replace, source)


@lru_cache(maxsize=512)
def compile_regex(source: str) -> re.Pattern[str]:
    try:
        return re.compile(respelt(source), re.DOTALL | re.ASCII)
    except re.error as error:
        raise ValueError(f"not a valid pattern: {error.msg}") from None


def compile_pattern(source: str, macros: Mapping[str, str]) -> Pattern:
    """A name may be any vendor's name, and may be used in several alternatives."""
    names: list[tuple[str, str]] = []
    regex = compile_regex(expand(source, macros, names))
    return Pattern(regex, tuple(Capture(regex.groupindex[f"c{n}"], *named) for n, named in enumerate(names)))
