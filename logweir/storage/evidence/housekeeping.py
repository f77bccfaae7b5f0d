"""All that keeps the lake in order, for beat and for `logweir evidence tidy`."""

from collections.abc import Callable

from logweir.config.storage import Retention
from logweir.core.errors import ConfigError, StoreError
from logweir.ops.runtime import Runtime
from logweir.storage.evidence.cleanup import PATIENCE_SECONDS, clean_up
from logweir.storage.evidence.merging import merge
from logweir.storage.evidence.retention import expire
from logweir.storage.stores import Stores
from normalizers.catalogue import AUTO


def checked(retention: Retention, runtime: Runtime) -> Retention:
    """A misspelt connector in a hold would let the held events expire."""
    for name in retention.named_connectors().difference(runtime.stores.connectors()):
        if name != AUTO and not runtime.catalogue.knows(name):
            raise ConfigError(f"retention: there is no connector {name!r}; `logweir connectors` lists them")
    return retention


def tidy(
    stores: Stores, retention: Retention, patience_seconds: float = PATIENCE_SECONDS
) -> tuple[dict[str, int], dict[str, str]]:
    """What was done in all, and the error of each connector that had one. Any step may be repeated or overlap."""
    steps: dict[str, Callable[[str], int]] = {
        "expired": lambda connector: expire(stores, connector, retention),
        "merged": lambda connector: merge(stores, connector),
        "deleted": lambda connector: clean_up(stores, connector, patience_seconds),
    }
    done, errors = dict.fromkeys(steps, 0), dict[str, str]()
    for connector in stores.connectors():
        # A step runs even if the one before it failed: on a full disk, merging fails and clean-up helps.
        for counted, step in steps.items():
            try:
                done[counted] += step(connector)
            except StoreError as error:
                errors.setdefault(connector, str(error))
    return done, errors
