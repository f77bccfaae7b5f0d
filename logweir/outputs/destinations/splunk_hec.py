"""Splunk's HTTP Event Collector, with indexer acknowledgement if the token has it. At least once."""

import re
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Annotated

import msgspec
from pydantic import Field, SecretStr

from logweir.core import clock
from logweir.core.errors import RemoteError
from logweir.core.retry import Backoff
from logweir.core.settings import Duration, Size
from logweir.core.web.auth import ApiKey, Url
from logweir.outputs.contract import TEXT_FORMATS, Refused, Request, Send
from logweir.outputs.destinations._http import HttpDestination, accepted
from logweir.outputs.destinations._templates import Template, names, shaped_like

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Reply

_NO_SUCH_INDEX = 7
# With status 400, these are about the token or the channel, not the events.
_SETUP_FAULTS = {
    _NO_SUCH_INDEX: "the token may not write to this index, or there is no such index",
    10: "the data channel is missing",
    11: "the data channel is invalid",
}
_CODE = re.compile(rb'"code"\s*:\s*(\d{1,3})\b')
_INVALID_NUMBER = re.compile(rb'"invalid-event-number"\s*:\s*(\d{1,9})\b')
_POLLING = Backoff(0.05, 5)
_encode = msgspec.json.Encoder().encode


class _Envelope(msgspec.Struct, omit_defaults=True, gc=False):
    time: msgspec.Raw
    host: str | None = None
    index: str | None = None
    sourcetype: str | None = None
    source: str | None = None
    event: msgspec.Raw | str | None = None
    fields: dict[str, str] | None = None


class _Answer(msgspec.Struct):
    code: int
    ack_id: int | None = msgspec.field(default=None, name="ackId")


class _Acks(msgspec.Struct):
    acks: dict[str, bool]


class _Invalid(Refused):
    """Splunk counts the event at fault from 0, but is known to count from 1 where the fault is its index."""

    def __init__(self, reply: "Reply", number: int, *, may_count_from_one: bool) -> None:
        super().__init__(f"{reply.origin} answered HTTP 400", reply.body[:1000].decode(errors="replace"))
        self.number, self.may_count_from_one = number, may_count_from_one


class Config(HttpDestination):
    url: Url
    """The collector, such as `https://splunk.example.com:8088`."""
    token: SecretStr
    """The HEC token."""
    index: Annotated[str, shaped_like(r"[A-Za-z0-9][\w-]*", "use letters, digits, _ and -")] | None = None
    """It may have placeholders. By default, the token's."""
    sourcetype: Template = "logweir:{connector}"
    """It may have placeholders."""
    source: Template = "logweir"
    """It may have placeholders."""
    acknowledge: bool | None = None
    """By default, events count as delivered once indexed if the token has acknowledgement on. True insists on it."""
    ack_timeout: Annotated[Duration, Field(gt=0)] = 300
    """How long to wait for indexing before the events are sent again."""
    batch_size: Size = Field(Size(750_000), ge=1024)
    """The most bytes of events in one request."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        root = re.sub(r"(/services/collector.*|/*)$", "", self.url, count=1)
        with self.client(f"{root}/services/collector/", ApiKey(key=self.token, prefix="Splunk")) as client:
            headers = {"content-type": "application/json", "x-splunk-request-channel": str(uuid.uuid4())}
            yield partial(self._send, client, headers)

    def _send(self, client: "Client", headers: dict[str, str], request: Request) -> dict[int, str]:
        """Splunk keeps the events before one that it refuses, so only those after it are sent again."""
        envelopes, refused, start = self._envelopes(request), dict[int, str](), 0
        while start < len(envelopes):
            try:
                self._post(client, headers, envelopes[start:])
                break
            except _Invalid as invalid:
                guilty = start + invalid.number
                is_doubtful = invalid.may_count_from_one and invalid.number
                if is_doubtful and not self._takes(client, headers, envelopes[guilty - 1]):
                    guilty -= 1
                if not guilty or guilty >= len(envelopes):
                    raise
                refused[guilty], start = invalid.reason, guilty + 1
            except Refused as refusal:
                if start:  # halving would send the kept events again
                    return refused | dict.fromkeys(range(start, len(envelopes)), refusal.reason)
                raise
        return refused

    def _takes(self, client: "Client", headers: dict[str, str], envelope: bytes) -> bool:
        with suppress(Refused):
            self._post(client, headers, [envelope])
            return True
        return False

    def _post(self, client: "Client", headers: dict[str, str], envelopes: list[bytes]) -> None:
        reply = client.send("POST", "event", headers, content=b"\n".join(envelopes))
        code = int(found[1]) if reply.status == 400 and (found := _CODE.search(reply.body)) else 0
        # Where events pick the index, the engine finds out whether some or all are at fault.
        if code in _SETUP_FAULTS and not (code == _NO_SUCH_INDEX and self._index_varies):
            raise RemoteError(f"{reply.origin} answered HTTP 400: {_SETUP_FAULTS[code]}")
        if code and (number := _INVALID_NUMBER.search(reply.body)):
            raise _Invalid(reply, int(number[1]), may_count_from_one=code == _NO_SUCH_INDEX)
        answer = accepted(reply).json(_Answer)
        if answer.code not in (0, 24, 25):  # the last two are taken, with a warning that queues are filling
            raise RemoteError(f"{reply.origin} answered with HEC code {answer.code}")
        if answer.ack_id is None and self.acknowledge:
            raise RemoteError(f"{reply.origin} gave no ackId; switch on the token's indexer acknowledgement")
        if answer.ack_id is not None and self.acknowledge is not False:
            self._await_indexing(client, headers, answer.ack_id)

    @property
    def _index_varies(self) -> bool:
        return bool(re.search(r"\{(?!(source_)?connector\})", self.index or ""))

    def _envelopes(self, request: Request) -> list[bytes]:
        columns = (names(template or "", request) for template in (self.index, self.sourcetype, self.source))
        is_text, envelopes = self.format in TEXT_FORMATS, []
        for head, body, index, sourcetype, source in zip(request.heads, request.bodies, *columns, strict=True):
            at = msgspec.Raw(b"%.6f" % (clock.from_iso(head.observed_at) / clock.SECOND))
            event = body.decode(errors="backslashreplace") if is_text else msgspec.Raw(body)
            fields = {"event_id": head.event_id} if is_text else None
            envelopes.append(
                _encode(_Envelope(at, head.host or None, index or None, sourcetype, source, event, fields))
            )
        return envelopes

    def _await_indexing(self, client: "Client", headers: dict[str, str], ack_id: int) -> None:
        deadline = time.monotonic() + self.ack_timeout
        for pause in map(_POLLING.pause, count(1)):
            reply = client.send("POST", "ack", headers, json={"acks": [ack_id]}).checked()
            if reply.json(_Acks).acks.get(str(ack_id)):
                return
            if time.monotonic() + pause > deadline:
                raise RemoteError(f"{reply.origin} did not confirm indexing within ack_timeout")
            time.sleep(pause)
