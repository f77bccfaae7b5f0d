"""Turns a loaded entry into what one destination is sent.

The order is: where and exclude, sample, transform, mask and hash, keep and drop, redact, rename and set, the format.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse
from pathlib import Path

import msgspec
from xxhash import xxh3_64_intdigest

from logweir.config.destination import DestinationSettings
from logweir.core.errors import LogweirError
from logweir.core.rules import Event, compile_rule
from logweir.outputs import formats
from logweir.outputs.lines import Lines
from logweir.outputs.own_function import OwnFunction
from logweir.outputs.steps.layout import Layout
from logweir.outputs.steps.masking import Masker, Secret
from logweir.outputs.steps.sent_ids import SentIds
from logweir.outputs.streams import Loaded

_decode = msgspec.json.Decoder(Event).decode
_encode = msgspec.json.Encoder().encode


@dataclass
class Shaped:
    positions: Sequence[int]
    bodies: Lines
    canonical: Lines
    """Empty if the bodies are canonical JSON themselves."""
    filtered: int = 0
    """By the destination's own rules, sampling or function."""
    failed: dict[int, tuple[bytes, str]] = field(default_factory=dict)
    """By position: the stored event that could not be shaped, and why."""
    raw_size: int = 0
    """The bytes of the frames that the destination subscribes to, whether or not their events are sent."""


class Shaper:
    def __init__(self, config: DestinationSettings, data_dir: Path) -> None:
        self._config = config
        self._data_dir = data_dir
        self._where = compile_rule(config.where) if config.where else None
        self._exclude = compile_rule(config.exclude) if config.exclude else None
        self._samples = [(compile_rule(each.where) if each.where else None, each.one_in) for each in config.sample]
        self.function = OwnFunction(config.transform, config.config_folder) if config.transform else None
        key = config.hash_key.get_secret_value() if config.hash_key else ""
        self._masker = Masker(config.mask, config.hash, key, config.redact) if config.hides else None
        self._layout = Layout(config)
        self._format = formats.format_named(config.format) if config.format in formats.NAMES else None
        self._is_typed = not self.function and (not self._masker or self._masker.keeps_kinds)
        self._decodes = bool(self._where or self._exclude or config.changes)

    @property
    def has_work(self) -> bool:
        """Whether each event must be decoded."""
        return self._decodes or bool(self._format)

    @cached_property
    def _sent_ids(self) -> SentIds | None:
        return SentIds(self._data_dir) if self._masker else None

    def wants(self, event: Event) -> bool:
        return (not self._where or self._where(event)) and not (self._exclude and self._exclude(event))

    def sample_rate(self, event: Event) -> int:
        """How many events it stands for, or 0 if it is left out. A summary already stands for others."""
        for applies, one_in in self._samples:
            if (not applies or applies(event)) and "suppression" not in event.get("enrichment", ()):
                # By the id that is sent, or being chosen would say something of a hidden value.
                event_id = self._sent_ids.of(event["event_id"]) if self._sent_ids else event["event_id"]
                return 0 if xxh3_64_intdigest(event_id.encode()) % one_in else one_in
        return 1

    def shape(self, loaded: Loaded, only: Iterable[int] | None = None) -> Shaped:
        """With `only`, just those positions, whatever the shared stages said of them."""
        positions = self._subscribed(loaded) if only is None else [each for each in only if each < len(loaded.lines)]
        # Summaries, which have no segment, carry their enrichment in their lines.
        if self._decodes or (not self._config.enrich and loaded.contents is None):
            shaped = self._shape_each(loaded, positions)
        elif self._format:
            lines = self._as_stored(loaded, positions)
            shaped = Shaped(positions, self._format.of_lines(lines), lines)
        else:
            shaped = Shaped(positions, self._as_stored(loaded, positions), Lines())
        if self._config.format == "raw":
            frames = loaded.frames()
            shaped.bodies, shaped.canonical = Lines(frames[position] for position in shaped.positions), shaped.bodies
        shaped.raw_size = loaded.raw_size("events" in self._config.subscribe, positions)
        return shaped

    def _as_stored(self, loaded: Loaded, positions: Sequence[int]) -> Lines:
        lines = loaded.lines
        if loaded.transform.enrichment and self._config.enrich:
            lines = Lines(lines)
            items = lines.items()
            for position, enrichment in loaded.transform.enrichment.items():
                items[position] = _enriched(items[position], enrichment)
        return lines if len(positions) == len(lines) else Lines(map(lines.items().__getitem__, positions))

    def _subscribed(self, loaded: Loaded) -> Sequence[int]:
        subscribe = self._config.subscribe
        positions: Sequence[int] = range(loaded.events if "events" in subscribe else 0)
        if dropped := set().union(*loaded.transform.dropped.values()):
            positions = list(filterfalse(dropped.__contains__, positions))
        rejected = (each for each in range(loaded.events, len(loaded.lines)) if each not in dropped)
        if wanted := [each for each in rejected if _decode(loaded.lines[each])["event_type"] in subscribe]:
            positions = [*positions, *wanted]
        return positions

    def _shape_each(self, loaded: Loaded, positions: Sequence[int]) -> Shaped:
        stored, enrichment, chooses = loaded.lines.items(), loaded.transform.enrichment, self._where or self._exclude
        lines = [_enriched(stored[position], enrichment.get(position)) for position in positions]
        chosen: Iterable[tuple[int, bytes, Event, int]] = (
            (position, line, event, rate)
            for position, line, event in zip(positions, lines, map(_decode, lines), strict=True)
            if (not chooses or self.wants(event)) and (rate := self.sample_rate(event) if self._samples else 1)
        )
        outcomes = None
        if self.function:
            chosen = list(chosen)
            outcomes = iter(self.function.apply([line for _, line, _, _ in chosen]))
        kept, bodies, canonical, failed, ids = [], [], [], {}, self._sent_ids
        for position, line, event, rate in chosen:
            outcome = next(outcomes) if outcomes else line
            if isinstance(outcome, bytes):
                try:
                    body, line = self._render(event, outcome, rate, ids)
                except RecursionError:
                    outcome = "it is nested too deeply to be shaped"
                else:
                    kept.append(position)
                    bodies.append(body)
                    canonical.append(line)
            if isinstance(outcome, str):
                failed[position] = stored[position], outcome
        filtered = len(positions) - len(kept) - len(failed)
        return Shaped(kept, Lines(bodies), Lines(canonical if self._layout.has_own_body else ()), filtered, failed)

    def render(self, line: bytes) -> tuple[bytes, bytes]:
        """The body and the canonical JSON of one event, whatever the rules and the sampling say."""
        (outcome,) = self.function.apply([line]) if self.function else [line]
        if isinstance(outcome, str):
            raise LogweirError(outcome)
        return self._render(_decode(line), outcome or line, 1, self._sent_ids)

    def _render(self, event: Event, line: bytes, rate: int, ids: SentIds | None) -> tuple[bytes, bytes]:
        """`line` is the same event, or what the function has made of it."""
        masker, layout, config = self._masker, self._layout, self._config
        if not config.changes and (config.enrich or "enrichment" not in event):
            return self._format.of_line(line) if self._format else line, line
        secrets: list[Secret] = masker.conceal(event) if masker else []
        if self.function:  # it may have moved a hidden value to another field, or put a new one in its place
            event = _decode(line)
            secrets += masker.conceal(event) if masker else ()
        if ids:
            event["event_id"] = ids.of(event["event_id"])
            event.pop("raw_sha256", None)
            event.pop("evidence", None)
        event, values = layout.cut(event)
        if not config.enrich and "suppression" in (stripped := event.pop("enrichment", ())):
            # Without its count, a summary would pass for one more event.
            event["enrichment"] = {"suppression": stripped["suppression"]}
        if masker:
            masker.scrub(secrets, event, values)
        if rate > 1:
            event.setdefault("enrichment", {})["sample_rate"] = rate
        return layout.write(event, values, is_typed=self._is_typed)


def _enriched(line: bytes, enrichment: object) -> bytes:
    return b'%s,"enrichment":%s}' % (line[:-1], _encode(enrichment)) if enrichment else line
