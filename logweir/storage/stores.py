"""Opens the stores that the config names."""

import os
import re
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from propcache import cached_property

from logweir.config.model import Config
from logweir.config.redis import connect_to_ledger
from logweir.core.errors import StoreError
from logweir.storage.archive import SealedRecords
from logweir.storage.audit import AuditLog
from logweir.storage.folder import Listing
from logweir.storage.lake import EvidenceLake, parse_pack_name
from logweir.storage.ledger import Ledger
from logweir.storage.letters import LetterIndex
from logweir.storage.s3_packs import S3Packs
from logweir.storage.seals import parse_seal_name, seal_names
from logweir.storage.sqlite_ledger import DedupeIndex

if TYPE_CHECKING:
    from redis import Redis

_CONNECTOR = re.compile(r"[\w-]+", re.ASCII)


def _connector_of(file: os.DirEntry[str]) -> str | None:
    return file.name.removesuffix(".sqlite") if file.name.endswith(".sqlite") else None


class Stores:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.ledger_folder = config.data_dir / "ledger"
        self._ledger_files = Listing(self.ledger_folder, _connector_of)
        self._ledgers: dict[str, Ledger] = {}

    @cached_property
    def lake(self) -> EvidenceLake:
        lake = self.config.lake
        return EvidenceLake(S3Packs(lake) if lake.type == "s3" else lake.path or self.config.data_dir / "lake")

    @cached_property
    def letters(self) -> LetterIndex:
        return LetterIndex(self.config.data_dir / "dead_letters.sqlite")

    @property
    def audit(self) -> AuditLog:
        return self.letters.audit

    @cached_property
    def ledger_redis(self) -> "Redis":
        return connect_to_ledger(self.config)

    def connectors(self, only: str | None = None) -> list[str]:
        """Those that have a ledger, and those that have lost theirs, so that a loss is an error and not a silence."""
        if self.config.ledger.type == "redis":
            from logweir.storage import redis_ledger

            names = set(redis_ledger.connectors(self.ledger_redis))
        else:
            names = set(self._ledger_files.names())
        # Listing a bucket is too slow for every call. Its ledgers are in one place, and are lost all together.
        if self.config.lake.type == "folder" or not names:
            with suppress(StoreError):
                others = filter(_CONNECTOR.fullmatch, set(self.lake.packs.folders()) - names)
                names.update(filter(self._is_in_lake, others))
        return sorted(names if only is None else names & {only})

    def connectors_in_lake(self) -> list[str]:
        return sorted(filter(_CONNECTOR.fullmatch, self.lake.packs.folders()))

    def ledger(self, connector: str) -> Ledger:
        """Raises `StoreError` for one that is older than the lake: it would give out segment numbers again."""
        if connector not in self._ledgers:
            ledger, seals = self.unchecked_ledger(connector), seal_names(self.lake.packs, connector)
            if seals and max(seal.epoch for seal in seals) > ledger.epoch():
                raise StoreError(f"the ledger of {connector} is older than the lake; run `logweir ledger rebuild`")
            self._ledgers[connector] = ledger
        return self._ledgers[connector]

    def unchecked_ledger(self, connector: str) -> Ledger:
        refuse_if_lost = partial(self._refuse_if_lost, connector)
        ledger: Ledger
        if self.config.ledger.type == "redis":
            from logweir.storage.redis_ledger import RedisLedger

            ledger = RedisLedger(self.ledger_redis, connector, refuse_if_lost)
        else:
            ledger = DedupeIndex(self.ledger_folder / f"{connector}.sqlite", refuse_if_lost)
        ledger.sealed = SealedRecords(self.lake.packs, connector)
        return ledger

    def _is_in_lake(self, connector: str) -> bool:
        return any(parse_pack_name(name) or parse_seal_name(name) for name in self.lake.packs.names(connector))

    def _refuse_if_lost(self, connector: str) -> None:
        # An empty ledger beside a full lake would accept every stored event a second time.
        if self._is_in_lake(connector):
            raise StoreError(
                f"the ledger of {connector} is missing but the lake has its packs; run `logweir ledger rebuild`"
            )
