"""The ids that go with hidden values. An event's own id holds its frame's hash, by which a guess can be checked."""

import os
from hashlib import blake2s
from pathlib import Path

from logweir.core.durable import write_durably
from logweir.core.errors import StoreError
from logweir.core.file_locks import locked
from logweir.storage.event_ids import connector_tag, second_of, tag_of
from logweir.storage.stores import Stores

KEY_FILE = "sent_ids.key"
_HEADER = b"logweir sent ids 1\n"
_KEY_BYTES = 32
_TIME_AND_CONNECTOR = 22


class SentIds:
    def __init__(self, data_dir: Path) -> None:
        """The key is made on first use, and never changes, so that a retry has the same ids."""
        path = data_dir / KEY_FILE
        with locked(data_dir, "sent-ids", wait=True):
            if not path.exists():
                write_durably(path, [_HEADER, os.urandom(_KEY_BYTES)])
            content = path.read_bytes()
        if not content.startswith(_HEADER) or len(content) != len(_HEADER) + _KEY_BYTES:
            raise StoreError(f"{path} is damaged, or from a newer logweir; restore it, or delete it to have new ids")
        self._keyed = blake2s(key=content[len(_HEADER) :], digest_size=12)

    def of(self, event_id: str) -> str:
        digest = self._keyed.copy()
        digest.update(event_id.encode())
        return event_id[:_TIME_AND_CONNECTOR] + digest.hexdigest()

    def stored_id(self, stores: Stores, sent_id: str) -> str | None:
        """The hash cannot be undone, so the events of the id's connector and second are tried."""
        second, prefix = second_of(sent_id), sent_id[:_TIME_AND_CONNECTOR]
        for connector in stores.connectors():
            if connector_tag(connector) != tag_of(sent_id):
                continue
            ledger = stores.ledger(connector)
            for segment in ledger.all_segments():
                if (
                    segment.accepted
                    and segment.overlaps(second, second)
                    and (contents := stores.lake.read(ledger, segment))
                ):
                    for event in contents.stored:
                        if event.event_id.startswith(prefix) and self.of(event.event_id) == sent_id:
                            return event.event_id
        return None
