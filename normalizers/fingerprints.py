"""What detection needs to know of each connector, small enough to load without its definition.

`python -m normalizers.fingerprints` writes the built-in catalogue's to `index.json`.
"""

import os
import sys
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

import msgspec

from normalizers.engine.definition import Definition, Format, Steps, load, load_family, with_families
from normalizers.engine.literals import required_literals
from normalizers.engine.openings import openings
from normalizers.engine.paths import Condition, parse_path
from normalizers.engine.patterns import compile_regex, expand
from normalizers.errors import DefinitionError

CONNECTORS = Path(__file__).parent / "connectors"
INDEX = Path(__file__).parent / "index.json"
STRUCTURED = ("json", "cef", "leef", "xml")
OPENING = 12
_SHAPES = bytes.maketrans(f"{ascii_lowercase}{ascii_uppercase}{digits}".encode(), b"a" * 26 + b"A" * 26 + b"0" * 10)


class Fingerprint(msgspec.Struct, omit_defaults=True):
    """A cheap sign that a frame may be one format's. The connector's parser has the last word."""

    kind: str
    priority: int = 0
    keys: list[list[str]] = []
    """Structured formats: top-level keys, of which each inner list needs one."""
    equals: dict[str, list[str]] = {}
    """Structured formats: paths and the lower-case values that they may have."""
    pattern: str = ""
    contains: list[str] = []
    """Text formats: one of these must occur. They are the definition's own, or follow from the pattern."""
    hints: list[str] = []
    """The same, for a pattern that needs only literals that many lines have."""
    opens: list[str] = []
    """Text formats: for each of the line's first places, the `shape` that it may have there; empty for any."""


class Entry(msgspec.Struct, omit_defaults=True):
    title: str
    about: str
    category: str
    programs: list[str] = []
    fingerprints: list[Fingerprint] = []
    reads_timestamp: bool = False
    """Whether its JSON has a top-level `timestamp` of its own, which is then not a shipper's stamp."""


def shape(text: str) -> bytes:
    """`Jan 12, ok` is `Aaa 00, aa`."""
    return text.encode("ascii", "replace").translate(_SHAPES)


def definition_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.yaml") if not path.name.endswith(".samples.yaml"))


def describe(path: Path, category: str) -> Entry:
    definition = load(path, Definition)
    entry = Entry(definition.title, definition.about, category, [program.lower() for program in definition.programs])
    for number, declared in enumerate(definition.formats):
        try:
            layout, macros = with_families(declared)
            entry.fingerprints += _fingerprints(layout, macros | definition.macros)
            entry.reads_timestamp |= layout.decode == "json" and any(map(_reads_timestamp, (definition, layout)))
        except ValueError as error:
            raise DefinitionError(f"{path}: formats.{number}: {error}") from None
    return entry


def _reads_timestamp(steps: Steps) -> bool:
    mapping = steps.map.get("observed_at")
    nested = [*steps.rules, *map(load_family, steps.use)]
    return bool(mapping and "timestamp" in mapping.sources) or any(map(_reads_timestamp, nested))


def _fingerprints(layout: Format, macros: dict[str, str]) -> list[Fingerprint]:
    if layout.detect == ["false"]:
        return []
    if layout.detect_header:
        patterns = [compile_regex(expand(source, macros)).pattern for source in layout.detect_header]
        by_header = [Fingerprint("header", layout.priority, pattern=pattern) for pattern in patterns]
        return by_header + _fingerprints(layout.model_copy(update={"detect_header": []}), macros)
    if layout.decode in STRUCTURED and not layout.pattern and not layout.detect and not layout.contains:
        return [_structured(layout.decode, layout)]
    sources = [f"(?:{each})\\Z" for each in layout.pattern] if layout.detect == ["true"] else layout.detect
    patterns = [compile_regex(expand(source, macros)).pattern for source in sources] or [""] * bool(layout.contains)
    prints = [Fingerprint("text", layout.priority, pattern=each, contains=layout.contains) for each in patterns]
    for each in prints:
        if not each.contains and each.priority <= 0:  # a raised priority is tried on every line anyway
            each.contains = required_literals(each.pattern)
            each.hints = [] if each.contains else required_literals(each.pattern, least=2)
        each.opens = [_shapes_of(allowed or set()) for allowed in openings(each.pattern, OPENING)]
        while each.opens and not each.opens[-1]:
            each.opens.pop()
    return prints


def _shapes_of(characters: set[str]) -> str:
    return "".join(sorted(set(shape("".join(characters)).decode())))


def _structured(kind: str, layout: Format) -> Fingerprint:
    fingerprint = Fingerprint(kind, layout.priority)
    for condition in map(Condition.parse, layout.require):
        if condition.negated or condition.paths[0].startswith("$"):
            continue
        keys = {key for path in condition.paths for key in (path.replace('"', ""), str(parse_path(path)[0]))}
        fingerprint.keys.append(sorted(keys))
        if condition.values is not None and len(condition.paths) == 1:
            fingerprint.equals[condition.paths[0]] = sorted(condition.values)
    return fingerprint


def build_index() -> tuple[dict[str, Entry], list[DefinitionError]]:
    entries, errors = {}, []
    for folder in sorted(CONNECTORS.iterdir()):
        for path in definition_files(folder):
            try:
                entries[path.stem] = describe(path, folder.name)
            except DefinitionError as error:
                errors.append(error)
    return dict(sorted(entries.items())), errors


def main() -> int:
    entries, errors = build_index()
    lines = (b"%s:%s" % (msgspec.json.encode(name), msgspec.json.encode(entry)) for name, entry in entries.items())
    draft = INDEX.with_suffix(f".{os.getpid()}.tmp")
    draft.write_bytes(b"{\n" + b",\n".join(lines) + b"\n}\n")
    draft.replace(INDEX)
    for error in errors:
        print(error, file=sys.stderr)
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main())
