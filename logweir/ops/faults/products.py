"""Any number of distinct, current lines from many products, made from the connectors' own samples."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import islice
from zlib import crc32

from logweir.core.errors import LogweirError
from normalizers.catalogue import Catalogue
from normalizers.detection import Detector
from normalizers.errors import Rejected
from normalizers.samples import samples_beside
from normalizers.scope import Scope

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_TIME_SPELLINGS = {
    "%Y-%m-%d": r"(?<!\d)20\d\d-\d\d-\d\d(?!\d)",
    "%Y/%m/%d": r"(?<!\d)20\d\d/\d\d/\d\d(?!\d)",
    "%m/%d/%Y": r"(?<!\d)\d\d/\d\d/20\d\d(?!\d)",
    "%d/%b/%Y": rf"\d\d/{_MONTH}/20\d\d",
    "%b %d %Y": rf"{_MONTH} +\d\d? 20\d\d(?= )",
    "%b %e": rf"{_MONTH} +\d\d?(?= \d\d:)",
    "%H:%M:%S": r"(?:(?<=[T =\"\[])|(?<=/20\d\d:)|^)[0-2]\d:[0-5]\d:[0-5]\d(?![\d:])",
    "epoch": r"(?<![\w.])1[5-9]\d{8}(?=(?:\d{3}){0,3}\b)",
}
_TIMES = re.compile("|".join(f"({pattern})" for pattern in _TIME_SPELLINGS.values()))
_SERIAL_PLACES = {"address": re.compile(r"(?<![\w./])\d+\.\d+\.\d+\.\d+(?![\w.])"), "number": re.compile(r"\d+")}
_PLACES_TRIED = 6
# It would pass for an octet count or a file's header, or lose its ends on the way.
_NOT_A_PLAIN_LINE = re.compile(r"^(?:\d+ |#|\s|\ufeff)|[\r\n\0]|\s$")


@dataclass(frozen=True)
class Product:
    connector: str
    templates: list[str]

    def line(self, serial: int, second: int) -> bytes:
        """Each serial below 2**24 gives a different line."""
        return _fill(self.templates[serial % len(self.templates)], serial, second).encode()


def products(
    count: int,
    *,
    samples: Callable[[str], Iterable[str]] | None = None,
    without: Collection[str] = (),
    dated: bool = False,
) -> list[Product]:
    """Always the same ones, from all over the catalogue. `samples` gives a connector's lines, in place of its own.

    `dated` keeps to lines that say when they happened, since only those are known as duplicates when sent again.
    """
    catalogue = Catalogue()
    detector = Detector(catalogue)

    def own_samples(name: str) -> Iterable[str]:
        return [each.raw for each in samples_beside(path)] if (path := catalogue.path_of(name)) else []

    def usable() -> Iterator[Product]:
        for name in sorted(catalogue.entries.keys() - set(without), key=lambda name: crc32(name.encode())):
            found = (_template(line, name, detector) for line in (samples or own_samples)(name))
            if templates := [
                template for template in found if template and (not dated or _is_dated(template, detector))
            ]:
                yield Product(name, templates)

    if len(chosen := list(islice(usable(), count))) < count:
        raise LogweirError(f"only {len(chosen)} products have one-line samples that `auto` detects")
    return chosen


def _template(line: str, connector: str, detector: Detector) -> str | None:
    """The line with gaps for its times and a serial, if `auto` still reads it as the same kind of event."""
    now = datetime.now(UTC)

    def kind_of(text: str) -> tuple[str, str | None] | None:
        try:
            event = detector.parse(text, Scope("UTC", now))
        except Rejected:
            return None
        return event.source_connector, event.event_type

    if _NOT_A_PLAIN_LINE.search(line) or not (kind := kind_of(line)) or kind[0] != connector:
        return None
    spellings = list(_TIME_SPELLINGS)
    timed = _TIMES.sub(lambda found: f"%({spellings[(found.lastindex or 0) - 1]})s", line.replace("%", "%%"))
    for gap, pattern in _SERIAL_PLACES.items():
        for place in list(pattern.finditer(timed))[::-1][:_PLACES_TRIED]:
            template = f"{timed[: place.start()]}%({gap})s{timed[place.end() :]}"
            trials = [_fill(template, serial, int(now.timestamp())) for serial in (0, 2**24 - 1)]
            if all(kind_of(trial) == kind and not _NOT_A_PLAIN_LINE.search(trial) for trial in trials):
                return template
    return None


def _is_dated(template: str, detector: Detector) -> bool:
    now = datetime.now(UTC)
    line = _fill(template, 0, int(now.timestamp()))
    today, tomorrow = (detector.parse(line, Scope("UTC", now + timedelta(days))).observed_at for days in (0, 1))
    return today is not None and today == tomorrow


def _fill(template: str, serial: int, second: int) -> str:
    address = f"10.{serial >> 16}.{serial >> 8 & 255}.{serial & 255}"
    return template % {**_times_at(second), "address": address, "number": 10_000_000 + serial}


@lru_cache(maxsize=16)
def _times_at(second: int) -> dict[str, str]:
    moment = datetime.fromtimestamp(second, UTC)
    return {spelling: moment.strftime(spelling) for spelling in _TIME_SPELLINGS} | {"epoch": str(second)}
