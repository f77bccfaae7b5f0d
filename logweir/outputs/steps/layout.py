"""`keep`, `drop`, `rename`, `set` and the format: what is sent of an event, and under which names."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from logweir.config.destination import NEEDED, DestinationSettings
from logweir.core.rules import Event
from logweir.outputs import formats
from logweir.outputs.formats._unclassified import classify
from logweir.outputs.steps.names import DOCUMENT_FORMATS, Names, Selection, Target, Template, check_hidden
from logweir.outputs.steps.paths import Path, holders, merge, path_of, picked, put, remove
from normalizers.engine.source_code import SourceCode
from normalizers.event import KINDS

# Destinations route by these, and dead letters name them, whatever the body calls them.
_ROUTED = frozenset([*NEEDED, "event_type", "severity", "host", "source", "raw_sha256"])
# Without its count, a summary would pass for one more event.
_COUNT: Path = ("enrichment", "suppression")
_decode = msgspec.json.Decoder(Event).decode
_decode_top = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_encode = msgspec.json.Encoder().encode


@contextmanager
def _under(key: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


class Layout:
    """Making one checks the config's names, and raises `ValueError`."""

    def __init__(self, config: DestinationSettings) -> None:
        self._format = formats.format_named(config.format) if config.format in formats.NAMES else None
        names = Names(config)
        for key, hidden in (("mask", config.mask), ("hash", config.hash)):
            with _under(key):
                for name in hidden:
                    check_hidden(name)
        with _under("drop"):
            self._drop = names.select(config.drop)
        with _under("rename"):
            self._plan_renames(config, names)
        with _under("set"):
            self._plan_sets(config, names)
        with _under("keep"):
            self._plan_keep(config, names)
        self._unsent = self._drop.fields & set(NEEDED)
        self._drop.fields -= self._unsent
        leaving = self._unsent | {str(path[0]) for path, _ in self._renames}
        if config.format != "json" and (needed := sorted(leaving.intersection(NEEDED))):
            raise ValueError(f"destinations need {needed[0]} to write {config.format}")
        targets = [target for _, target in (*self._renames, *self._output_renames, *self._sets)]
        if repeated := [each.path for each in targets if sum(each.path == other.path for other in targets) > 1]:
            raise ValueError(f"rename and set fill {'.'.join(map(str, repeated[0]))} twice")
        self._routed = _ROUTED & (leaving | {str(each.path[0]) for each in targets if not each.in_event})
        self._edits_output = bool(self._drop.output or self._output_renames or self._keep_output)
        is_shallow = not self._edits_output and all(len(each.path) == 1 or each.in_event for each in targets)
        self._open = _decode_top if is_shallow else _decode
        self.has_own_body = bool(self._format or self._routed)
        """Whether the body is something other than the canonical JSON."""
        self._compile()

    def _plan_renames(self, config: DestinationSettings, names: Names) -> None:
        self._renames: list[tuple[Path, Target]] = []
        self._output_renames: list[tuple[Path, Target]] = []
        for old, new in config.rename.items():
            if "*" in old:
                raise ValueError(f"{old!r} must name one field")
            if names.select([old]).output:
                self._output_renames.append((path_of(old), Target(path_of(new), in_event=False)))
            else:
                self._renames.append((path_of(old), names.target(new)))

    def _plan_sets(self, config: DestinationSettings, names: Names) -> None:
        self._sets: list[tuple[Any, Target]] = []
        self._readers: dict[str, Callable[[Event], Any]] = {}
        value: Any
        for name, value in config.set.items():
            target = names.target(name)
            if isinstance(value, str):
                template = Template(value)
                self._readers |= template.readers
                value = template if template.readers else template.fill({})
            if target.check and not isinstance(value, Template) and target.check(value) is None:
                raise ValueError(f"{value!r} is not a valid {name}")
            self._sets.append((value, target))

    def _plan_keep(self, config: DestinationSettings, names: Names) -> None:
        self._keep: Selection | None = None
        self._keep_output: list[Path] = []
        if not config.keep:
            return
        keep = names.select([*(name for name in config.keep if not config.fills(name)), *config.rename])
        keep.fields.update(NEEDED, ("event_class", "activity") if config.format in DOCUMENT_FORMATS else ())
        # Where `set` has nothing to put, a field that `keep` names stays as it was.
        own = names.select(name for name in config.keep if name in config.set and names.target(name).in_event)
        keep.fields |= own.fields
        keep.paths += own.paths
        if keep.output:  # it needs the whole event's document, so the event is cut last, and keeps what was filled
            filled_in_event = [target.path for _, target in (*self._renames, *self._sets) if target.in_event]
            keep.paths += [*filled_in_event, ("enrichment", "sample_rate")]
        self._keep, self._keep_output = keep, keep.output

    def _compile(self) -> None:
        """Writes a line or two for each name, so that an event costs only what is configured."""
        code = SourceCode(remove=remove, put=put, value_at=_value_at, kept=_kept)
        with code.block("def cut(event)"):
            code.add("values = {}")
            for name, read in self._readers.items():
                reading = f"event.get({name!r})" if name in KINDS else f"{code.bind(read)}(event)"
                code.add(f"if (value := {reading}) is not None: values[{name!r}] = value")
            if self._keep and not self._keep_output:
                code.add(f"event = kept(event, {code.bind(self._keep)})")
            code.add(*(f"event.pop({name!r}, None)" for name in self._drop.fields))
            for path in self._drop.paths:
                if len(path) > 1 and path[0] in KINDS:
                    code.add(f"remove(event.get({path[0]!r}), {path[1:]!r})")
                else:
                    code.add(f"remove(event, {path!r})")
            code.add("return event, values")
        with code.block("def fill(event, values)"):
            self._write_fill(code)
        made = code.run("<shaping>")
        self.cut: Callable[[Event], tuple[Event, dict[str, Any]]] = made["cut"]
        """Keeps and drops. It also gives the values that `set` needs, as they were before."""
        self._fill: Callable[[Event, dict[str, Any]], list[tuple[Path, Any]]] = made["fill"]
        """Renames and sets within the event. It returns what goes into the output instead."""

    def _write_fill(self, code: SourceCode) -> None:
        """All are read before any is written, so that two fields can change places."""
        readings = [
            f"event.get({path[0]!r})" if len(path) == 1 else f"value_at(event, {path!r})" for path, _ in self._renames
        ]
        readings += (
            f"{code.bind(each.fill)}(values)" if type(each) is Template else code.bind(each) for each, _ in self._sets
        )
        targets = [target for _, target in (*self._renames, *self._sets)]
        for at, (reading, target) in enumerate(zip(readings, targets, strict=True)):
            code.add(f"v{at} = {reading}")
            if target.check:
                code.add(f"if v{at} is not None: v{at} = {code.bind(target.check)}(v{at})")
        for at, (path, _) in enumerate(self._renames):
            removal = f"event.pop({path[0]!r}, None)" if len(path) == 1 else f"remove(event, {path!r})"
            code.add(f"if v{at} is not None: {removal}")
        code.add("beside = []")
        for at, target in enumerate(targets):
            with code.block(f"if v{at} is not None"):
                if not target.in_event and (self._format or target.path[0] in _ROUTED):
                    code.add(f"beside.append(({target.path!r}, v{at}))")
                elif len(target.path) == 1:
                    code.add(f"event[{target.path[0]!r}] = v{at}")
                else:
                    code.add(f"put(event, {target.path!r}, v{at})")
        code.add("return beside")

    def write(self, event: Event, values: dict[str, Any], *, is_typed: bool) -> tuple[bytes, bytes]:
        """The body and the canonical JSON. Unless it `is_typed`, a value may not be of its field's kind."""
        routed = {name: event[name] for name in self._routed if name in event} if self._routed else None
        beside = self._fill(event, values)
        line = _encode(routed | event if routed else event) if self.has_own_body else b""
        if not self._format:
            for name in self._unsent:
                event.pop(name, None)
            for path, value in beside:
                put(event, path, value)
            body = _encode(event)
            return body, line or body
        body = self._format.of_line(line) if is_typed and not routed else self._format.of_event(event)
        if not (beside or self._edits_output):
            return body, line
        document: dict[str, Any] = self._open(body)
        if self._keep and self._keep_output:
            # A class that is guessed must be guessed alike for both.
            kept = _kept(event, self._keep) | dict(zip(("event_class", "activity"), classify(event), strict=True))
            wanted, document = picked(document, self._keep_output), _decode(self._format.of_event(kept))
            merge(document, wanted)
        for path in self._drop.output:
            remove(document, path, prune=True)
        for path, target in self._output_renames:
            if (value := _value_at(document, path)) is not None:
                remove(document, path, prune=True)
                beside.insert(0, (target.path, value))
        for path, value in beside:
            put(document, path, value)
        return _encode(document), line


def _value_at(node: Any, path: Path) -> Any:
    """A list, if the path leads through one to several."""
    found = [holder[key] for holder, key in holders(node, path)]
    return found[0] if len(found) == 1 else found or None


def _kept(event: Event, keep: Selection) -> Event:
    fields = keep.fields
    kept = {name: value for name, value in event.items() if name in fields}
    paths = [*keep.paths, _COUNT] if "suppression" in event.get("enrichment", ()) else keep.paths
    return kept | picked(event, paths) | kept if paths else kept
