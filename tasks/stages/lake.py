"""Housekeeping in the lake."""

import logging

from logweir.broker import names
from logweir.config import loading
from logweir.config.storage import Retention
from logweir.core.errors import ConfigError
from logweir.storage.evidence.background_indexing import BackgroundIndexing
from logweir.storage.evidence.chain import seal_all
from logweir.storage.evidence.housekeeping import Activity, checked, tidy
from tasks.application import app, following, runtime

log = logging.getLogger(__name__)
_tidying, _sealing = Activity(), Activity()
_indexing = BackgroundIndexing()


@app.task(name=names.TIDY_LAKE)
def tidy_lake() -> dict[str, int]:
    stores = runtime().stores
    due = _tidying.due(stores)
    done, errors = tidy(stores, _retention(), connectors=due)
    _tidying.retry(errors)
    for connector in due:
        if connector in errors:
            log.warning("the lake of %s is not tidied: %s", connector, errors[connector])
        runtime().broker.membership.set_health(f"lake:{connector}", errors.get(connector))
    _indexing.start_if_due(stores)
    return done


@app.task(name=names.SEAL_LAKE)
def seal_lake() -> None:
    stores = runtime().stores
    _sealing.retry(seal_all(stores, _sealing.due(stores)))


def _retention() -> Retention:
    """A hold counts as soon as it is in the config file. All else, such as a shorter age, waits for `config apply`."""
    running = runtime().config.retention
    if not running.is_on:
        return running
    try:
        file = following.file
        written = loading.validate(loading.read_table(file), loading.folder_of(file), loading.label_of(file))
        held = running.model_copy(update={"holds": running.holds + written.retention.holds})
        return checked(held, runtime().stores, runtime().catalogue)
    except ConfigError as error:
        log.warning("nothing expires until the config is valid again: %s", error)
        return Retention()
