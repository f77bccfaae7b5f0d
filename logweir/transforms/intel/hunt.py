"""Runs today's indicators over stored events."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from logweir.core import clock
from logweir.core.rules import Event
from logweir.storage.segment import bare_lines
from logweir.transforms.intel.matching import FIELDS, find_matches
from logweir.transforms.intel.table import Table
from logweir.transforms.views import Views


def hunt(tables: Mapping[str, Table], stored: Iterable[bytes]) -> Iterator[list[Event]]:
    """For each piece of NDJSON, its events that match, with `enrichment.intel`."""
    views, now = Views(FIELDS), clock.now()
    for piece in stored:
        events = views.of_lines(piece)
        if matches := find_matches(tables, events, now):
            lines = bare_lines(piece)
            yield [msgspec.json.decode(lines[at]) | {"enrichment": {"intel": matches[at]}} for at in sorted(matches)]
