"""Parcels: the units that travel together, shaped for one destination and cut to fit its requests."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from logweir.core import clock
from logweir.outputs.contract import DestinationConfig, Purpose, Shipment
from logweir.outputs.letters import Undelivered
from logweir.outputs.lines import Lines
from logweir.outputs.shaping import Shaped, Shaper
from logweir.outputs.state import Lane
from logweir.outputs.streams import Stream, Unit

_PAGE = 200
_MOST_UNITS = 20_000
_PARCEL_EVENTS = 10_000


@dataclass
class Parcel:
    """Items of consecutive units. A position counts from the first unit's first item, whether or not it is sent."""

    stream: str
    purpose: Purpose
    units: list[Unit] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    bodies: Lines = field(default_factory=Lines)
    _canonical: Lines = field(default_factory=Lines)
    filtered: int = 0

    def add(self, unit: Unit, shaped: Shaped) -> None:
        start = self.starts[-1] + self.units[-1].size if self.units else 0
        self.units.append(unit)
        self.starts.append(start)
        self.positions += map(start.__add__, shaped.positions)
        self.bodies.extend(shaped.bodies)
        self._canonical.extend(shaped.canonical)
        self.filtered += shaped.filtered

    @property
    def canonical(self) -> Lines:
        return self._canonical or self.bodies

    def ranges(self, limits: DestinationConfig, start: int = 0) -> Iterator[range]:
        """The items of each request."""
        if start < len(self.bodies) <= limits.batch_events and self.bodies.size() <= limits.batch_size:
            yield range(start, len(self.bodies))
            return
        ends = list(accumulate(map(len, self.bodies), initial=0))
        while start < len(self.bodies):
            fits = bisect_right(ends, ends[start] + limits.batch_size) - 1
            end = max(min(fits, start + limits.batch_events), start + 1)
            yield range(start, end)
            start = end

    def shipment(self, items: range, label: str) -> Shipment:
        """The key is unique across installations, which may share a bucket or a folder."""
        first = self.units[0]
        origin = first.segment.batch_id if first.segment else f"{first.at:x}"
        key = f"{self.stream}-{origin}-{label}-{self.positions[items.start]}"
        return Shipment(key, self.stream, self.bodies.part(items), self.canonical.part(items), self.purpose)

    def undelivered(self, item: int, reason: str) -> Undelivered:
        which = bisect_right(self.starts, self.positions[item]) - 1
        return Undelivered(self.units[which], self.positions[item] - self.starts[which], self.canonical[item], reason)


def pack(config: DestinationConfig, shaper: Shaper, stream: Stream, units: list[Unit]) -> Parcel:
    parcel = Parcel(stream.name, stream.purpose)
    for unit in units:
        parcel.add(unit, shaper.shape(stream.load(unit, with_rejected=config.with_rejected)))
    return parcel


def next_units(config: DestinationConfig, stream: Stream, after: int) -> list[Unit]:
    """As many as make a parcel."""
    room, units = max(config.batch_events, _PARCEL_EVENTS), list[Unit]()
    while len(units) < _MOST_UNITS and (page := stream.units(units[-1].number if units else after, _PAGE)):
        for unit in page:
            room -= unit.size
            if room < 0 and units:
                return units
            units.append(unit)
    return units


def backlog(config: DestinationConfig, stream: Stream, lane: Lane) -> int:
    """Before any rule or suppression has thinned it."""
    counts = stream.backlog(lane)
    return max(
        counts.accepted * ("events" in config.subscribe) + counts.rejected * config.with_rejected - lane.position, 0
    )


def is_ready(config: DestinationConfig, stream: Stream, lane: Lane) -> bool:
    """Whether something is waiting that has been begun, has lingered long enough or fills a batch."""
    return any(
        lane.through > lane.done
        or clock.now() - oldest.at >= config.linger * clock.SECOND
        or not config.linger  # the committing host's clock may be ahead of this one's
        or backlog(config, stream, lane) >= config.batch_events
        for oldest in stream.units(lane.done, 1)
    )
