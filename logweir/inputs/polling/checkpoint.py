"""A copy of a source's progress in the data folder, from which polling goes on if Redis loses its own.

The spool is lost with Redis, so the copy counts only once each batch that was in the spool beside it is committed.
"""

from pathlib import Path

import msgspec

from logweir.broker.spool import Spool
from logweir.inputs.polling.progress import Progress, decode
from logweir.storage.cursors import SourceCursors
from normalizers.catalogue import AUTO


class Checkpoint:
    def __init__(self, data_dir: Path, spool: Spool, source: str, connector: str) -> None:
        self._store = SourceCursors(data_dir, f"poll:{source}")
        self._spool, self._connector = spool, connector

    def restore(self) -> Progress | None:
        committed = self._store.load().get("committed")
        self._store.save({"spooled": None, "batches": None})
        return decode(committed) if committed else None

    def keep(self, progress: Progress) -> None:
        saved, current = self._store.load(), msgspec.json.encode(progress)
        in_flight = {
            entry.batch_id.encode() for entry in self._spool.in_flight() if self._connector in (AUTO, entry.connector)
        }
        if not in_flight or "committed" not in saved:
            self._store.save({"committed": current, "spooled": None, "batches": None})
        elif in_flight.isdisjoint(saved.get("batches", b"").split()):
            committed = saved.get("spooled", saved["committed"])
            self._store.save({"committed": committed, "spooled": current, "batches": b" ".join(in_flight)})
