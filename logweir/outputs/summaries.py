"""Closes the windows whose time is up, and hands their summaries to the destinations."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256

import msgspec

from logweir.core import clock
from logweir.core.errors import LogweirError
from logweir.core.file_locks import locked
from logweir.core.rules import Event
from logweir.outputs.service import Exports
from logweir.storage.event_ids import NO_TIME, connector_tag
from logweir.storage.stores import Stores
from logweir.transforms.suppression.state import NAMES, Origin, State, Window

log = logging.getLogger(__name__)


def close_windows(exports: Exports) -> int:
    """Returns how many summaries it stored. A suppression that has left the config is closed at once."""
    stored = 0
    with locked(exports.config.data_dir, "close-windows", wait=False) as ours:
        for name in sorted(exports.broker.redis.smembers(NAMES)) if ours else ():
            stored += _close(exports, State(exports.config, exports.broker, os.fsdecode(name)))
    for destination in exports.config.destinations if stored else ():
        exports.broker.queues.wake_export(destination)
    return stored


def _close(exports: Exports, state: State) -> int:
    departed, stored = state.name not in exports.config.suppression, 0
    while state.close_due(early=departed):
        pass
    for lot, windows in state.closed():
        try:
            summaries = exports.transformer.summaries(list(_summaries(exports.stores, state.name, windows)))
            if summaries:
                exports.state.add_summaries(f"{state.name}:{lot}", list(map(msgspec.json.encode, summaries)))
        except LogweirError as error:
            log.warning("summaries of suppression %s wait: %s", state.name, error)
            continue
        state.drop_lot(lot, len(windows))
        stored += len(summaries)
    if settled := [each for each in state.answered() if exports.transforms.is_settled(each.connector, each.number)]:
        exports.state.sync_transforms()
    for origin in settled:
        state.forget_answer(origin)
    if departed:
        state.retire()
    return stored


def _summaries(stores: Stores, name: str, windows: list[Window]) -> Iterator[Event]:
    """Redis holds only where each window's first event is, which keeps it small and free of log text."""
    by_origin = defaultdict(list)
    for window in windows:
        by_origin[window.origin].append(window)
    for origin, group in by_origin.items():
        lines = _lines(stores, origin)
        for window in group:
            event = msgspec.json.decode(lines[window.position]) if lines else _stand_in(window)
            digest = sha256(f"summary|{name}|{event['event_id']}".encode()).hexdigest()
            said = {
                "name": name,
                "count": window.events,
                "first": clock.iso(window.first),
                "last": clock.iso(window.last),
            }
            yield event | {"event_id": event["event_id"][:22] + digest[:24], "enrichment": {"suppression": said}}


def _lines(stores: Stores, origin: Origin) -> list[bytes]:
    if origin.connector not in stores.connectors():
        return []
    ledger = stores.ledger(origin.connector)
    segment = ledger.segment(origin.number)
    if segment is None or Origin.of(origin.connector, segment) != origin:
        return []
    contents = stores.lake.read(ledger, segment)
    return contents.lines() if contents else []


def _stand_in(window: Window) -> Event:
    """For a first event that retention has removed: the count is still owed."""
    connector, digest = window.origin.connector, sha256(repr(tuple(window.origin) + window[1:]).encode()).hexdigest()
    return {
        "event_id": NO_TIME + connector_tag(connector) + digest[:24],
        "source_connector": connector,
        "event_type": "suppressed",
        "observed_at": clock.iso(window.first),
        "raw_sha256": sha256().hexdigest(),
        "message": "The lake no longer holds the first event of this window.",
    }
