"""What the catalogue did not understand: `unknown` dead letters, and syslog whose parser failed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import msgspec

from logweir.dlq.store import DeadLetters
from logweir.storage.evidence.events import latest_form
from logweir.storage.letters import Selection
from logweir.storage.stores import Stores
from normalizers import Reason
from normalizers.authoring.templates import Templates
from normalizers.detection import FAILED_PARSER

RECENT_SEGMENTS = 200
_MOST_SENDERS = 20


def unknown_templates(store: DeadLetters, progress: Callable[[int], None] = lambda _: None) -> Templates[str]:
    """The members of each template are ids of dead letters."""
    templates = Templates[str]()
    for letter, raw in store.with_bytes(store.letters(Selection(reason=Reason.UNKNOWN, statuses=["pending"]))):
        context = letter.received
        templates.add(raw.decode(errors="replace"), letter.id, context.sender or context.source)
        progress(1)
    return templates


def texts_of(store: DeadLetters, ids: Sequence[str]) -> dict[str, str]:
    letters = store.letters(Selection(ids=ids)) if ids else ()
    return {letter.id: raw.decode(errors="replace") for letter, raw in store.with_bytes(letters)}


@dataclass
class FailingParser:
    name: str
    example: str
    count: int = 0
    senders: Counter[str] = field(default_factory=Counter)


class _Flagged(msgspec.Struct):
    fields: dict[str, object] = {}
    message: str = ""
    sender: str | None = None


def failing_parsers(stores: Stores) -> list[FailingParser]:
    """Those named by the latest `syslog` events, most frequent first."""
    if "syslog" not in stores.connectors():
        return []
    ledger, found = stores.ledger("syslog"), dict[str, FailingParser]()
    flag, decode = f'"{FAILED_PARSER}":'.encode(), msgspec.json.Decoder(_Flagged).decode
    for segment in ledger.all_segments(max(0, ledger.last_number() - RECENT_SEGMENTS)):
        contents = stores.lake.read(ledger, latest_form(ledger, segment)) if segment.accepted and segment.pack else None
        for event in map(decode, (line for line in contents.lines() if flag in line) if contents else ()):
            if isinstance(name := event.fields.get(FAILED_PARSER), str):
                parser = found.setdefault(name, FailingParser(name, event.message))
                parser.count += 1
                if event.sender and (event.sender in parser.senders or len(parser.senders) < _MOST_SENDERS):
                    parser.senders[event.sender] += 1
    return sorted(found.values(), key=lambda parser: (-parser.count, parser.name))
