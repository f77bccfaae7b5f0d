"""How the shared stages are doing, for `status`."""

from pathlib import Path
from typing import Any

from logweir.broker.client import Broker
from logweir.config.model import Config
from logweir.core import clock
from logweir.core.errors import LogweirError
from logweir.transforms.geoip import open_database
from logweir.transforms.intel.feeds import StoredFeed
from logweir.transforms.lookups.lookup import StoredLookup
from logweir.transforms.suppression.state import State

_STILL_FULL_SECONDS = 60


def report(config: Config, broker: Broker) -> dict[str, dict[str, dict[str, Any]]]:
    """Each stage's entries, by name. An entry's `error` is None unless it needs attention."""
    running = bool(config.suppression) and broker.is_up()
    return {
        "feeds": {name: feed_report(StoredFeed(config, name)) for name in config.feeds},
        "suppression": {name: _suppression(config, broker, name, running) for name in config.suppression},
        "lookups": {name: StoredLookup(name, each, config.data_dir).report() for name, each in config.lookups.items()},
        "geoip": {str(path): _database(path) for path in (config.geoip.paths if config.geoip else ())},
    }


def feed_report(feed: StoredFeed) -> dict[str, Any]:
    state, table = feed.state(), feed.table()
    kinds, error = table.kinds if table else {}, state.error
    if error:
        error += "; its last good set is in use" if table else "; events are not matched against it"
    return {
        "type": feed.feed.type,
        "loaded": table is not None,
        "indicators": sum(kinds.values()),
        "by_type": kinds,
        "unusable": state.unusable,
        "revoked": state.revoked,
        "expired": state.expired,
        "last_refresh": state.refreshed_at and clock.iso(state.refreshed_at),
        "last_attempt": clock.iso(state.tried_at) if state.tried_at else None,
        "error": error,
    }


def _suppression(whole: Config, broker: Broker, name: str, running: bool) -> dict[str, Any]:
    """Its figures are in Redis, so they are None while that is not running."""
    config = whole.suppression[name]
    entry: dict[str, Any] = {"preset": config.preset, "window_seconds": config.seconds, "capacity": config.most_keys}
    entry |= dict.fromkeys(["open_windows", "keys", "fill", "saturated", "let_through", "last_saturated", "error"])
    if not running:
        return entry
    state = State(whole, broker, name)
    now, capacity = state.measure(), state.capacity
    if config.preset == "entity":
        capacity = now.filter_capacity or capacity
        keys, fill = now.new_keys + now.old_keys, now.new_keys / capacity
    else:
        keys = now.open_windows + now.closed_windows
        fill = keys / capacity
    saturated = fill >= 1 or now.seconds_since_full < _STILL_FULL_SECONDS
    remedy = "raise Redis's maxmemory" if state.capacity < config.most_keys else "raise its capacity"
    return entry | {
        "capacity": capacity,
        "open_windows": now.open_windows,
        "keys": keys,
        "fill": round(fill, 4),
        "saturated": saturated,
        "let_through": now.overflowed,
        "last_saturated": clock.iso(now.full_at * clock.SECOND) if now.full_at else None,
        "error": f"it is full, and lets new keys through; {remedy}" if saturated else None,
    }


def _database(path: Path) -> dict[str, Any]:
    try:
        with open_database(path) as reader:
            about = reader.metadata()
    except LogweirError as error:
        return {"type": None, "built": None, "error": str(error)}
    return {"type": about.database_type, "built": clock.iso(about.build_epoch * clock.SECOND), "error": None}
