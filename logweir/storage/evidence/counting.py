"""Counts a search's events by the values of some fields, by time, or both."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import msgspec

from logweir.core import clock
from logweir.core.rules import field_reader
from logweir.storage.evidence.events import Scan
from logweir.storage.index.columns import COLUMNS
from logweir.storage.index.engine import quoted

_COUNTABLE = set(COLUMNS) - {"observed_at"}


def counts(scan: Scan, fields: Sequence[str], every: int | None, limit: int | None) -> Iterator[list[list[Any]]]:
    """Pages of rows: the period's start if `every` is given, each field's value, and the count.

    They come by period, and then the largest first. An event that has none of the fields is not counted, and one
    with a list is counted under each item.
    """
    keys = [f"key{at}" for at in range(len(fields))]
    is_indexed = _COUNTABLE.issuperset(fields) and scan.is_exact
    # Values are compared as JSON, since a vendor's field has no one type.
    tallies = _tallies(scan.unindexed() if is_indexed else scan.lines(), fields, every)
    staged = scan.database.staged(tallies, {"period": "BIGINT", "keys": "JSON[]", "events": "BIGINT"})
    as_text = [f"keys[{at}]::VARCHAR AS {key}" for at, key in enumerate(keys, 1)]
    parts = [f"SELECT {', '.join(['period', *as_text, 'events'])} FROM {staged}"]
    if is_indexed:
        period = f"epoch_us(observed_at) - (epoch_us(observed_at) % {every} + {every}) % {every}" if every else "0"
        columns = list(map(quoted, fields))
        present = " OR ".join(f"{column} IS NOT NULL" for column in columns) or "true"
        groups = ", ".join([f"{period} AS period", *columns, "count(*) AS events"])
        grouped = f"SELECT {groups} {scan.indexed()} AND ({present}) GROUP BY ALL HAVING count(*) > 0"
        as_text = [f"to_json({column})::VARCHAR" for column in columns]
        parts.append(f"SELECT {', '.join(['period', *as_text, 'events'])} FROM ({grouped})")
    most = "ALL" if limit is None else min(limit, 1 << 60)
    result = scan.database.connection.execute(
        f"SELECT {', '.join(['period', *keys])}, sum(events) AS total FROM ({' UNION ALL '.join(parts)}) GROUP BY ALL"
        f" ORDER BY {', '.join(['period', 'total DESC', *keys])} LIMIT {most}"
    )
    while page := result.fetchmany(5000):
        yield [
            [*([clock.iso(start)] if every else []), *(value and msgspec.json.decode(value) for value in values), total]
            for start, *values, total in page
        ]


def _tallies(chunks: Iterator[bytes], fields: Sequence[str], every: int | None) -> Iterator[bytes]:
    readers, encoder = list(map(field_reader, fields)), msgspec.json.Encoder()
    heads = dict.fromkeys(["observed_at", *(name.partition(".")[0] for name in fields)])
    view = msgspec.defstruct("View", [(name, Any, None) for name in heads], gc=False)
    decode = msgspec.json.Decoder(view).decode_lines
    for chunk in chunks:
        tally = Counter[tuple[int, tuple[bytes, ...]]]()
        for event in map(msgspec.structs.asdict, decode(chunk)):
            values = [read(event) for read in readers]
            if not values or values.count(None) < len(values):
                period = clock.from_iso(event["observed_at"]) // every * every if every else 0
                items = (set(map(encoder.encode, each if type(each) is list else [each])) for each in values)
                for keys in product(*items):
                    tally[period, keys] += 1
        yield encoder.encode_lines(
            {"period": period, "keys": list(map(msgspec.Raw, keys)), "events": events}
            for (period, keys), events in tally.items()
        )
