"""What the catalogue did not understand: `unknown` dead letters, and plain syslog."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

import msgspec

from logweir.dlq.store import DeadLetters
from logweir.storage.event_ids import ID_LENGTH
from logweir.storage.evidence import lookup
from logweir.storage.evidence.events import latest_form
from logweir.storage.letters import Selection
from logweir.storage.stores import Stores
from normalizers import Reason
from normalizers.authoring.templates import Templates
from normalizers.detection import FAILED_PARSER

RECENT_EVENTS = 20_000
_RECENT_SEGMENTS = 2000
_MOST_SENDERS = 20


def unknown_templates(store: DeadLetters, progress: Callable[[int], None] = lambda _: None) -> Templates[str]:
    """The members of each template are ids: of dead letters, or of plain `syslog` events."""
    templates = Templates[str]()
    for letter, raw in store.with_bytes(store.letters(Selection(reason=Reason.UNKNOWN, statuses=["pending"]))):
        context = letter.received
        templates.add(raw.decode(errors="replace"), letter.id, context.sender or context.source)
        progress(1)
    for event, raw in _plain_syslog(store.stores):
        templates.add(raw.decode(errors="replace"), event.event_id, event.sender or event.source)
        progress(1)
    return templates


def texts_of(store: DeadLetters, ids: Sequence[str], longest: int | None = None) -> dict[str, str]:
    """Of templates' members. Ask for all together, since each call reads whole segments."""
    of_letters = [each for each in ids if len(each) != ID_LENGTH]
    letters = store.letters(Selection(ids=of_letters)) if of_letters else ()
    frames = chain(
        ((letter.id, raw) for letter, raw in store.with_bytes(letters)),
        _frames_of_events(store.stores, [each for each in ids if len(each) == ID_LENGTH]),
    )
    return {key: raw.decode(errors="replace")[:longest] for key, raw in frames}


def _frames_of_events(stores: Stores, ids: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    wanted = set(ids)
    recent = {event.event_id: raw for event, raw in (_plain_syslog(stores) if ids else ()) if event.event_id in wanted}
    for each in ids:  # newer events may have pushed one out of the latest
        yield each, recent[each] if each in recent else lookup.get(stores, each)


@dataclass
class FailingParser:
    name: str
    example: str
    count: int = 0
    senders: Counter[str] = field(default_factory=Counter)


class _Plain(msgspec.Struct):
    event_id: str
    source_connector: str
    fields: dict[str, object] = {}
    message: str = ""
    source: str | None = None
    sender: str | None = None


_decode_plain = msgspec.json.Decoder(_Plain).decode_lines


def _plain_syslog(stores: Stores) -> Iterator[tuple[_Plain, bytes]]:
    """The latest events that are still `syslog`, with their frames."""
    if "syslog" not in stores.connectors():
        return
    ledger, room = stores.ledger("syslog"), RECENT_EVENTS
    for segment in reversed(list(ledger.all_segments(max(0, ledger.last_number() - _RECENT_SEGMENTS)))):
        if room > 0 and segment.accepted and (original := stores.lake.read(ledger, segment)):
            latest = (segment.superseded_by and stores.lake.read(ledger, latest_form(ledger, segment))) or original
            frames = original.batch.frames()
            for event, index in zip(_decode_plain(latest.events), original.accepted_indexes(), strict=True):
                if event.source_connector == "syslog":
                    yield event, frames[index]
            room -= segment.accepted


def failing_parsers(stores: Stores) -> list[FailingParser]:
    """Those named by the latest `syslog` events, most frequent first."""
    found = dict[str, FailingParser]()
    for event, _ in _plain_syslog(stores):
        if isinstance(name := event.fields.get(FAILED_PARSER), str):
            parser = found.setdefault(name, FailingParser(name, event.message))
            parser.count += 1
            if event.sender and (event.sender in parser.senders or len(parser.senders) < _MOST_SENDERS):
                parser.senders[event.sender] += 1
    return sorted(found.values(), key=lambda parser: (-parser.count, parser.name))
