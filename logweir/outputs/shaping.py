"""Turns a loaded entry into what one destination is sent: its own rules, enrichment, masking and format."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import filterfalse

import msgspec

from logweir.config.destination import DestinationSettings
from logweir.core.rules import Event, compile_rule
from logweir.outputs import formats
from logweir.outputs.lines import Lines
from logweir.outputs.masking import Masker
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
    """By the destination's own rules."""


class Shaper:
    def __init__(self, config: DestinationSettings) -> None:
        self._config = config
        self._where = compile_rule(config.where) if config.where else None
        self._exclude = compile_rule(config.exclude) if config.exclude else None
        self._masker = Masker(config.drop, config.mask) if config.drop or config.mask else None
        self._format = formats.format_named(config.format) if config.format in formats.NAMES else None

    @property
    def has_work(self) -> bool:
        """Whether each event must be decoded."""
        return bool(self._where or self._exclude or self._masker or self._format)

    def wants(self, event: Event) -> bool:
        return (not self._where or self._where(event)) and not (self._exclude and self._exclude(event))

    def shape(self, loaded: Loaded, only: Iterable[int] | None = None) -> Shaped:
        """With `only`, just those positions, whatever the shared stages said of them."""
        positions = self._subscribed(loaded) if only is None else [each for each in only if each < len(loaded.lines)]
        # Summaries, which have no segment, carry their enrichment in their lines.
        strips = not self._config.enrich and loaded.contents is None
        if self._where or self._exclude or self._masker or strips:
            shaped = self._shape_each(loaded, positions)
        elif self._format:
            lines = self._as_stored(loaded, positions)
            shaped = Shaped(positions, Lines(map(self._format.of_line, lines)), lines)
        else:
            shaped = Shaped(positions, self._as_stored(loaded, positions), Lines())
        if self._config.format == "raw":
            frames = loaded.frames()
            shaped.bodies, shaped.canonical = Lines(frames[position] for position in shaped.positions), shaped.bodies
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
        lines, kept, bodies, canonical = loaded.lines.items(), [], [], []
        for position in positions:
            line = _enriched(lines[position], loaded.transform.enrichment.get(position))
            if self.wants(event := _decode(line)):
                body, line = self.render(event, line)
                kept.append(position)
                bodies.append(body)
                canonical.append(line)
        return Shaped(kept, Lines(bodies), Lines(canonical if self._format else ()), len(positions) - len(kept))

    def render(self, event: Event, line: bytes) -> tuple[bytes, bytes]:
        """The body and the canonical JSON that are sent for an event, which is given both decoded and not."""
        if stripped := not self._config.enrich and event.pop("enrichment", None):
            # Without its count, a summary would pass for one more event.
            event |= {"enrichment": {"suppression": stripped["suppression"]}} if "suppression" in stripped else {}
        if self._masker:
            event = self._masker.apply(event)
        if self._masker or stripped:
            line = _encode(event)
        if not self._format:
            return line, line
        return self._format.of_event(event) if self._masker else self._format.of_line(line), line


def _enriched(line: bytes, enrichment: object) -> bytes:
    return b'%s,"enrichment":%s}' % (line[:-1], _encode(enrichment)) if enrichment else line
