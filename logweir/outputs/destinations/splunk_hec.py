"""Splunk's HTTP Event Collector, with indexer acknowledgement if the token has it. At least once."""

import re
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import msgspec
from pydantic import Field, SecretStr

from logweir.core import clock
from logweir.core.errors import RemoteError
from logweir.core.settings import Duration, Size
from logweir.core.web.auth import ApiKey, Url
from logweir.outputs.contract import TEXT_FORMATS, Request, Send
from logweir.outputs.destinations._http import HttpDestination, accepted
from logweir.outputs.destinations._templates import Template, names, shaped_like

if TYPE_CHECKING:
    from logweir.core.web.client import Client

# With status 400, these are about the token or the channel, not the events.
_SETUP_FAULTS = {
    7: "the token may not write to this index, or there is no such index",
    10: "the data channel is missing",
    11: "the data channel is invalid",
}
_CODE = re.compile(rb'"code"\s*:\s*(\d{1,3})\b')
_FIRST_POLL_SECONDS = 0.05
_LONGEST_POLL_SECONDS = 5


class _Answer(msgspec.Struct):
    code: int
    ack_id: int | None = msgspec.field(default=None, name="ackId")


class _Acks(msgspec.Struct):
    acks: dict[str, bool]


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

    def _send(self, client: "Client", headers: dict[str, str], request: Request) -> None:
        reply = client.send("POST", "event", headers, content=self._envelopes(request))
        code = _CODE.search(reply.body) if reply.status == 400 else None
        # Where events pick the index, the engine finds out whether some or all are at fault.
        if code and int(code[1]) in _SETUP_FAULTS and not (int(code[1]) == 7 and self._index_varies):
            raise RemoteError(f"{reply.origin} answered HTTP 400: {_SETUP_FAULTS[int(code[1])]}")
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

    def _envelopes(self, request: Request) -> bytes:
        templates = {"index": self.index, "sourcetype": self.sourcetype, "source": self.source}
        columns = {key: names(template, request) for key, template in templates.items() if template}
        envelopes = [
            {
                "time": msgspec.Raw(b"%.6f" % (clock.from_iso(head.observed_at) / clock.SECOND)),
                **({"host": head.host} if head.host else {}),
                **{key: column[item] for key, column in columns.items()},
                **self._payload(body, head.event_id),
            }
            for item, (head, body) in enumerate(zip(request.heads, request.bodies, strict=True))
        ]
        return msgspec.json.Encoder().encode_lines(envelopes)

    def _payload(self, body: bytes, event_id: str) -> dict[str, object]:
        if self.format in TEXT_FORMATS:
            return {"event": body.decode(errors="backslashreplace"), "fields": {"event_id": event_id}}
        return {"event": msgspec.Raw(body)}

    def _await_indexing(self, client: "Client", headers: dict[str, str], ack_id: int) -> None:
        deadline, pause = time.monotonic() + self.ack_timeout, _FIRST_POLL_SECONDS
        while True:
            reply = client.send("POST", "ack", headers, json={"acks": [ack_id]}).checked()
            if reply.json(_Acks).acks.get(str(ack_id)):
                return
            if time.monotonic() + pause > deadline:
                raise RemoteError(f"{reply.origin} did not confirm indexing within ack_timeout")
            time.sleep(pause)
            pause = min(pause * 2, _LONGEST_POLL_SECONDS)
