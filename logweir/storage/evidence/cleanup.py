"""Deletes the packs that crashes leave behind, once all that they hold is known to be kept elsewhere."""

import logging
from contextlib import suppress

from logweir.core import clock
from logweir.core.durable import DRAFT_SUFFIX
from logweir.core.errors import StoreError
from logweir.storage.evidence.chain import seal
from logweir.storage.evidence.salvage import adopt, is_named_for, read_unlisted
from logweir.storage.lake import MERGED, parse_pack_name
from logweir.storage.ledger import CommitRefused, Ledger
from logweir.storage.seals import parse_seal_name
from logweir.storage.segment import Contents
from logweir.storage.stores import Stores

log = logging.getLogger(__name__)
PATIENCE_SECONDS = 3600
"""How long a batch with no commit record is left for its writer, or a retry, to commit."""


def clean_up(stores: Stores, connector: str, patience_seconds: float = PATIENCE_SECONDS) -> int:
    """Returns how many files were deleted. Files that logweir did not write stay, for `evidence verify` to name."""
    ledger, packs = stores.ledger(connector), stores.lake.packs
    names = {name for name in packs.names(connector) if not parse_seal_name(name)}
    settled_before, leftovers = clock.now() - int(patience_seconds * clock.SECOND), {}
    for name in names.difference(pack.name for pack in ledger.packs()):
        with suppress(FileNotFoundError):
            is_old = packs.written_at(name) <= settled_before
            if _is_left_over(ledger, name, is_old=is_old):
                leftovers[name] = is_old
    if not leftovers:
        return 0
    # Raising the epoch first means that none of these packs can be listed after the list is read.
    epoch = ledger.raise_epoch()
    unlisted = set(leftovers).difference(pack.name for pack in ledger.packs())
    seal(stores, connector)  # refuses a ledger that is older than the lake, and records what has expired
    deleted = 0
    for name in sorted(unlisted):
        try:
            with suppress(FileNotFoundError, CommitRefused):
                if _can_go(stores, connector, name, epoch, is_old=leftovers[name]):
                    packs.delete(name)
                    deleted += 1
        except StoreError as error:
            log.warning("%s is left as it is: %s", name, error)
    return deleted


def _is_left_over(ledger: Ledger, name: str, *, is_old: bool) -> bool:
    """False for a commit that may be under way: raising the epoch for it would make it start again, every time."""
    parsed = parse_pack_name(name)
    if parsed is None:
        return is_old and parse_seal_name(name.removesuffix(DRAFT_SUFFIX)) is not None
    return is_named_for(name, ledger.epoch()) and (
        is_old or parsed[1] == MERGED or bool(ledger.commit_record(parsed[1]))
    )


def _can_go(stores: Stores, connector: str, name: str, epoch: int, *, is_old: bool) -> bool:
    if (parsed := parse_pack_name(name)) and parsed[0] >= epoch:
        return False
    if name.endswith(DRAFT_SUFFIX):
        return True
    segments = read_unlisted(stores.lake.packs, name)
    return all(_is_kept_elsewhere(stores, connector, contents, is_old=is_old) for _, contents in segments)


def _is_kept_elsewhere(stores: Stores, connector: str, contents: Contents, *, is_old: bool) -> bool:
    ledger = stores.ledger(connector)
    record = ledger.commit_record(contents.manifest.batch_id)
    if record is None:
        # A killed `ingest` and a ledger restored from a backup look the same from here, so the batch is committed.
        if is_old:
            adopt(stores, connector, contents)
        return is_old
    listed = stores.lake.read(ledger, record)
    return listed is None or listed.digest == record.sha256
