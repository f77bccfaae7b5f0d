"""All that keeps the lake in order, for beat and for `logweir evidence tidy`."""

import time
from collections.abc import Callable, Iterable

from logweir.config.storage import Retention
from logweir.core.errors import ConfigError, StoreError
from logweir.storage.evidence.archiving import archive
from logweir.storage.evidence.cleanup import PATIENCE_SECONDS, clean_up
from logweir.storage.evidence.merging import merge
from logweir.storage.evidence.retention import expire
from logweir.storage.stores import Stores
from logweir.storage.trusted_time import trusted_now
from normalizers.catalogue import AUTO, Catalogue

_LONGEST_REST_SECONDS = 3600


class Activity:
    """Lets a periodic job pass over idle connectors. Each is still due hourly, for what time or a crash changes."""

    def __init__(self) -> None:
        self._seen: dict[str, tuple[object, float]] = {}

    def due(self, stores: Stores) -> list[str]:
        return [connector for connector in stores.connectors() if self._is_due(stores, connector)]

    def retry(self, connectors: Iterable[str]) -> None:
        for connector in connectors:
            self._seen.pop(connector, None)

    def _is_due(self, stores: Stores, connector: str) -> bool:
        try:
            ledger = stores.ledger(connector)
            state = ledger.last_number(), ledger.cursors(), ledger.marks(), stores.config.retention
        except StoreError:
            self.retry([connector])
            return True
        seen, at = self._seen.get(connector, (None, 0))
        if state == seen and time.monotonic() - at < _LONGEST_REST_SECONDS:
            return False
        self._seen[connector] = state, time.monotonic()
        return True


def checked(retention: Retention, stores: Stores, catalogue: Catalogue) -> Retention:
    """A misspelt connector in a hold would let the held events expire."""
    for name in retention.named_connectors().difference(stores.connectors()):
        if name != AUTO and not catalogue.knows(name):
            raise ConfigError(f"retention: there is no connector {name!r}; `logweir connectors` lists them")
    return retention


def tidy(
    stores: Stores,
    retention: Retention,
    patience_seconds: float = PATIENCE_SECONDS,
    connectors: Iterable[str] | None = None,
) -> tuple[dict[str, int], dict[str, str]]:
    """What was done in all, and the error of each connector that had one. Any step may be repeated or overlap."""
    now = trusted_now(stores.config.data_dir)
    steps: dict[str, Callable[[str], int]] = {
        "expired": lambda connector: expire(stores, connector, retention, now=now),
        "merged": lambda connector: merge(stores, connector),
        "deleted": lambda connector: clean_up(stores, connector, patience_seconds),
        "archived": lambda connector: archive(stores, connector),
    }
    done, errors = dict.fromkeys(steps, 0), dict[str, str]()
    for connector in stores.connectors() if connectors is None else connectors:
        # A step runs even if the one before it failed: on a full disk, merging fails and clean-up helps.
        for counted, step in steps.items():
            try:
                done[counted] += step(connector)
            except StoreError as error:
                errors.setdefault(connector, str(error))
    return done, errors
