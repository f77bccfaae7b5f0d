"""From a batch to identified events, for a named connector or by detection."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from msgspec.structs import replace
from propcache import cached_property

from logweir.frames.batch import Batch, Context, Rejection, Run, new_batch_id
from logweir.ingest.identity import Stamper, worker_name
from logweir.ingest.parsing import SET_ASIDE, Outcome, Parsed, Parser, parse_batch
from normalizers import DefinitionError, Reason, Rejected
from normalizers.catalogue import AUTO, Catalogue
from normalizers.detection import Attempts, Detector
from normalizers.errors import UnknownConnectorError
from normalizers.event import Event
from normalizers.scope import Scope

_MOST_STALLS = 4
_SLOW = "*slow"

_FROM_VECTOR_SYSLOG = re.compile(r'"source_type":\s*"syslog"').search


class Stalled(Exception):
    """The batch as a whole needs more time than a worker gives at first."""


@dataclass
class Part:
    """One connector's share of a batch. It keeps the batch's id, since commit records are by connector."""

    batch: Batch
    outcomes: list[Outcome]
    lines: list[bytes]
    indexes: Sequence[int]
    """Where each frame stood in the whole batch."""


class Normalizing:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    @cached_property
    def _detector(self) -> Detector:
        return Detector(self.catalogue)

    def prepare(self, connector: str) -> None:
        """Does now what the connector's first batch would wait for."""
        self._parser(connector)
        if connector == AUTO:
            self._parser("syslog")

    def normalize(self, batch: Batch, into: Parsed | None = None) -> list[Part]:
        """One part for a named connector. `auto` gives one for each connector found, and its own for the rest."""
        parsed = self.parse(batch, into)
        if batch.connector == AUTO:
            return _route(batch, parsed)
        return [Part(batch, parsed.outcomes, parsed.lines, range(batch.count))]

    def normalize_quickly(self, batch: Batch, *, divisible: bool, wary: bool) -> list[Part]:
        """Once a connector has stalled on a frame, its frames are left unparsed, in an `auto` part with a new id.

        If `wary`, the user's own connectors are not tried at all. Raises `Stalled` if the batch cannot be divided so.
        """
        avoided = set(self.catalogue.own_names() if wary else ())
        is_detected, stalls = batch.connector == AUTO, iter(range(_MOST_STALLS))
        if batch.connector in avoided or (avoided and is_detected and not divisible):
            raise Stalled
        attempts = self._detector.attempts if is_detected else Attempts()

        def set_aside() -> Rejection:
            if not (is_detected and divisible) or next(stalls, None) is None:
                raise Stalled
            avoided.add(attempts.latest)
            return SET_ASIDE

        attempts.avoided = avoided
        try:
            return self.normalize(batch, Parsed(on_stall=set_aside))
        finally:
            attempts.avoided = set()

    def parse(self, batch: Batch, into: Parsed | None = None, *, to_store: bool = True) -> Parsed:
        native = self._parser(batch.connector)
        lenient = self._lenient(batch.connector, native)
        stamper = Stamper(batch, self.catalogue.get, worker_name() if to_store else None)

        def parser_for(context: Context) -> Parser:
            return lenient if context.parsed else native

        return parse_batch(batch, parser_for, stamper, into or Parsed(), lambda: self.catalogue.is_compiling)

    def _parser(self, connector: str) -> Parser:
        try:
            return self._detector.parse if connector == AUTO else self.catalogue.get(connector).parse
        except DefinitionError as error:
            unknown = isinstance(error, UnknownConnectorError)
            reason, detail = Reason.UNKNOWN_CONNECTOR if unknown else Reason.BROKEN_CONNECTOR, str(error)

        def refuse(_text: str, _scope: Scope) -> Event:
            raise Rejected(reason, detail)

        return refuse

    def _lenient(self, connector: str, native: Parser) -> Parser:
        """Also takes fields that a shipper has already parsed, if any of them is one that an event has."""

        def parse(text: str, scope: Scope) -> Event:
            try:
                event = native(text, scope)
                if connector != "syslog":  # it takes any text, and would make the whole record its message
                    return event
                refusal = Rejected(Reason.PARSE_FAILED, "no known field")
            except Rejected as error:
                if error.reason != Reason.PARSE_FAILED:
                    raise
                refusal = error
            if _FROM_VECTOR_SYSLOG(text):  # there `source_ip` is the machine that sent Vector the line
                text = text.replace('"source_ip"', '"shipper_peer"', 1)
            event = self.catalogue.parsed_fields.parse(text, scope)
            if not (event.src_ip or event.dst_ip or event.user or event.message or event.action or event.url):
                raise refusal
            event.source_connector = connector
            return event

        return parse


def _route(batch: Batch, parsed: Parsed) -> list[Part]:
    runs: dict[str, list[Run]] = defaultdict(list)
    places: dict[str, list[int]] = defaultdict(list)
    shares: list[Any] = parsed.connectors
    for index, failed in parsed.failed_parsers.items():
        shares[index] = shares[index] and (shares[index], failed)
    if parsed.on_stall and None in shares:
        shares = [
            _SLOW if outcome is SET_ASIDE else share for share, outcome in zip(shares, parsed.outcomes, strict=True)
        ]
    for first, run in batch.spans():
        ours = shares[first : first + len(run.frames)]
        if ours and type(ours[0]) is str and ours.count(ours[0]) == len(ours):  # most senders run one product
            runs[ours[0]].append(run)
            places[ours[0]] += range(first, first + len(ours))
            continue
        members: dict[Any, list[int]] = defaultdict(list)
        for index, share in enumerate(ours):
            members[share].append(index)
        for share, indexes in members.items():
            picked, connector = run.pick(indexes), share or AUTO
            # What detection concluded is written into the part, so that a retry from the spool concludes the same.
            if isinstance(share, tuple):
                connector, picked.context = share[0], replace(picked.context, failed_parser=share[1])
            elif share is None:
                picked.refusals = dict(enumerate(cast(Rejection, parsed.outcomes[first + each]) for each in indexes))
            runs[connector].append(picked)
            places[connector] += [first + index for index in indexes]
    parts = []
    for name, ours in places.items():
        is_whole = len(places) == 1 and ours == list(range(batch.count))
        outcomes = parsed.outcomes if is_whole else [parsed.outcomes[index] for index in ours]
        lines = parsed.lines if is_whole else [parsed.lines[index] for index in ours]
        share = Batch(AUTO, runs[name], new_batch_id()) if name == _SLOW else Batch(name, runs[name], batch.id)
        parts.append(Part(share, outcomes, lines, ours))
    if len(parts) == 1 and "payload" in vars(batch) and parts[0].batch.runs == batch.runs:
        parts[0].batch.payload = batch.payload
    return parts
