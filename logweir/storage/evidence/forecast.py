"""How long the disk will last."""

import shutil
from contextlib import suppress
from math import inf

from logweir.core import clock
from logweir.core.errors import StoreError
from logweir.storage.folder import FolderPacks
from logweir.storage.ledger import Pack
from logweir.storage.stores import Stores

WINDOW_DAYS = 7
# One file ingested a minute ago says little of a day's traffic.
_SHORTEST_SPAN = clock.DAY // 24


def days_until_full(stores: Stores) -> float | None:
    """For the lake's disk, at the last week's rate. None if the lake is in S3, idle, or will level off in time."""
    packs, now = stores.lake.packs, clock.now()
    if not isinstance(packs, FolderPacks) or not packs.root.is_dir():
        return None
    growth = []
    for connector in stores.connectors():
        with suppress(StoreError):
            listed = stores.ledger(connector).packs()
            if rate := _bytes_a_day(listed, now):
                stored = sum(pack.size for pack in listed)
                days = stores.config.retention.days_for(connector)
                growth.append((rate, inf if days is None else max(days - stored / rate, 0)))
                if ledger_size := _ledger_size(stores, connector, packs):
                    growth.append(
                        (rate * ledger_size / stored, max(stores.config.dedupe.max_age_days - stored / rate, 0))
                    )
    return days_to_fill(shutil.disk_usage(packs.root).free, growth)


def days_to_fill(free: float, growth: list[tuple[float, float]]) -> float | None:
    """`growth` pairs bytes a day with how many more days that lasts."""
    elapsed, rate = 0.0, sum(each for each, _ in growth)
    for each, lasts in sorted(growth, key=lambda pair: pair[1]):
        if rate * (lasts - elapsed) >= free:
            return round(elapsed + free / rate, 1)
        free, elapsed, rate = free - rate * (lasts - elapsed), lasts, rate - each
    return None


def _bytes_a_day(packs: list[Pack], now: int) -> float:
    recent = [pack for pack in packs if pack.newest > now - WINDOW_DAYS * clock.DAY]
    span = max(now - min((pack.oldest for pack in recent), default=now), _SHORTEST_SPAN)
    return sum(pack.size for pack in recent) * clock.DAY / span


def _ledger_size(stores: Stores, connector: str, packs: FolderPacks) -> int:
    """0 unless it shares the lake's disk."""
    with suppress(FileNotFoundError):
        status = (stores.ledger_folder / f"{connector}.sqlite").stat()
        return status.st_size if status.st_dev == packs.root.stat().st_dev else 0
    return 0
