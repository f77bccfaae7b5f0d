"""logweir: security-log ingest, exactly once, with the original bytes as evidence."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from logweir.ingest.pipeline import IngestPipeline, IngestResult, Status
    from logweir.inputs.substrate_consumer import SyslogIngestConsumer
    from logweir.ops.dead_letter_store import DeadLetterStore
    from logweir.storage.lake import EvidenceLake
    from logweir.storage.sqlite_ledger import DedupeIndex

# Imported on first use, so that `logweir --help` stays quick.
_MODULES = {
    "DeadLetterStore": "ops.dead_letter_store",
    "DedupeIndex": "storage.sqlite_ledger",
    "EvidenceLake": "storage.lake",
    "IngestPipeline": "ingest.pipeline",
    "IngestResult": "ingest.pipeline",
    "Status": "ingest.pipeline",
    "SyslogIngestConsumer": "inputs.substrate_consumer",
}
__all__ = [
    "DeadLetterStore",
    "DedupeIndex",
    "EvidenceLake",
    "IngestPipeline",
    "IngestResult",
    "Status",
    "SyslogIngestConsumer",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'logweir' has no attribute {name!r}")
    return getattr(import_module(f"logweir.{_MODULES[name]}"), name)
