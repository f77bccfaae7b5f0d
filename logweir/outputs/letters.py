"""Dead letters for events that a destination did not take."""

from hashlib import sha256
from typing import NamedTuple

import msgspec

from logweir.core import clock
from logweir.frames.batch import Context
from logweir.outputs.streams import Entry
from logweir.storage.letters import Letter
from normalizers import Reason

LONGEST_REASON = 1000


class Undelivered(NamedTuple):
    entry: Entry
    position: int
    line: bytes
    reason: str


def letter_for(destination: str, stream: str, failed: Undelivered) -> Letter:
    event = msgspec.json.decode(failed.line)
    entry = failed.entry
    return Letter(
        number=None,
        id=sha256(f"{destination}/{stream}/{entry.number}/{failed.position}".encode()).hexdigest()[:16],
        status="pending",
        connector=stream,
        reason=Reason.DELIVERY_FAILED.value,
        detail=failed.reason[:LONGEST_REASON],
        raw_sha256=event.get("raw_sha256", ""),
        size=len(failed.line),
        batch_id=entry.segment.batch_id if entry.segment else "",
        frame=failed.position,
        context=msgspec.msgpack.encode(Context(entry.at, "UTC", source=event.get("source"))),
        failed_at=clock.now(),
        destination=destination,
        unit=entry.number,
        event_id=event["event_id"],
    )
