"""Events as a segment would hold them, and the stages' commit record on them."""

import json
from hashlib import sha256

from logweir.core import clock
from logweir.storage.ledger import Segment

NOON = clock.from_iso("2026-06-09T12:00:00Z")
FILE_DESTINATION = '[destinations.out]\ntype = "file"\npath = "out"\n'


def event(second=0, **fields):
    stamp = clock.iso(NOON + round(second * clock.SECOND))
    digest = sha256(repr((second, fields)).encode()).hexdigest()
    base = {"event_id": digest[:46], "source_connector": "sshd", "event_type": "login", "raw_sha256": digest}
    return base | {"observed_at": stamp} | fields


def transform(site, events, number=1, *, connector="sshd", live=True):
    segment = Segment(f"batch-{number}", len(events), len(events), 0, 0, number=number)
    lines = "".join(json.dumps(each) + "\n" for each in events).encode()
    return site.runtime.exports.transformer.transform(connector, segment, lines, live=live)


def held(site, events, number=1, **options):
    return sorted(index for indexes in transform(site, events, number, **options).dropped.values() for index in indexes)


def indicators(site, **fields):
    return sorted(
        match["indicator"] for match in transform(site, [event(**fields)]).enrichment.get(0, {}).get("intel", [])
    )


def delivered(site):
    files = sorted((site.folder / "out").rglob("*.ndjson"))
    return [json.loads(line) for file in files for line in file.read_bytes().split(b"\n")[:-1]]


def failed_login(second, address="198.51.100.7", port=4022):
    stamp = clock.iso(NOON + second * clock.SECOND)
    return f"<38>1 {stamp} jump-1 sshd 7 - - Failed password for ines from {address} port {port} ssh2\n"


def stix(number, pattern, **more):
    at = "2026-01-01T00:00:00.000Z"
    identity = {"type": "indicator", "spec_version": "2.1", "id": f"indicator--00000000-0000-4000-8000-{number:012}"}
    return (
        identity | {"created": at, "modified": at, "valid_from": at, "pattern_type": "stix", "pattern": pattern} | more
    )
