"""OpenSearch or Elasticsearch, through the bulk API. Exactly once: a document's id is its event's."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated, Self

import msgspec
from pydantic import SecretStr, field_validator, model_validator

from logweir.core.errors import RemoteError
from logweir.core.web.auth import ApiKey, Basic, Url
from logweir.outputs.contract import JsonFormat, PartlyTaken, Refused, Request, Send
from logweir.outputs.destinations._http import HttpDestination, accepted, with_key
from logweir.outputs.destinations._index_setup import install_template
from logweir.outputs.destinations._index_template import storable
from logweir.outputs.destinations._templates import names, shaped_like

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Credentials

_ALREADY_STORED = 409
_DOCUMENT_FAULTS = ("mapper_parsing_exception", "document_parsing_exception", "strict_dynamic_mapping_exception")
# They come with status 400, but are the cluster's: a closed index, or no room for more shards.
_CLUSTER_FAULTS = ("index_closed_exception", "validation_exception")
# A blocked, forbidden, missing or closed index.
_INDEX_STATUSES, _INDEX_CLOSED = (403, 404), "index_closed_exception"
_LONGEST_INDEX_NAME = 255


class _Fault(msgspec.Struct, frozen=True, gc=False):
    type: str = "error"
    reason: str | None = None
    caused_by: "_Fault | None" = None

    def __str__(self) -> str:
        return f"{self.type}: {self.reason}" + (f" ({self.caused_by})" if self.caused_by else "")


class _Item(msgspec.Struct, gc=False):
    status: int
    error: _Fault = _Fault()


class _Bulk(msgspec.Struct):
    items: list[dict[str, _Item]]


class Config(HttpDestination):
    url: Url
    """The cluster, such as `https://search.example.com:9200`."""
    index: Annotated[str, shaped_like(r"[a-z0-9][a-z0-9._-]{0,127}", "use lower-case letters, digits, . _ and -")] = (
        "logweir-{year}.{month}.{day}"
    )
    """The index or data stream. Dates are the event's `observed_at`."""
    format: JsonFormat = "json"
    """How each event is written."""
    username: str | None = None
    """With `password`."""
    password: SecretStr | None = None
    """With `username`."""
    api_key: SecretStr | None = None
    """An encoded Elasticsearch API key."""
    pipeline: str | None = None
    """An ingest pipeline to pass the events through."""
    install_template: bool = True
    """Whether to install an index template, which keeps vendors' fields from clashing."""

    @field_validator("index")
    @classmethod
    def _has_its_own_prefix(cls, index: str) -> str:
        if index.startswith("{"):
            raise ValueError("begin with fixed text, such as logweir-, so that log text cannot pick another's index")
        return index

    @model_validator(mode="after")
    def _has_one_credential(self) -> Self:
        if (self.username is None) != (self.password is None) or (self.username and self.api_key):
            raise ValueError("set both username and password, or api_key alone, or none")
        return self

    def _credentials(self) -> "Credentials | None":
        if self.username and self.password:
            return Basic(username=self.username, password=self.password)
        return ApiKey(key=self.api_key, prefix="ApiKey") if self.api_key else None

    @contextmanager
    def connect(self) -> Iterator[Send]:
        with self.client(f"{self.url.rstrip('/')}/", self._credentials()) as client:
            if self.install_template:
                install_template(client, self.type, self.index, self.format)
            yield partial(self._bulk, client)

    def _bulk(self, client: "Client", request: Request) -> Mapping[int, str]:
        lines, is_dated = [], self.format == "ecs" or self.fills("@timestamp")
        encode, body_format = msgspec.json.Encoder().encode, self.format
        for index, head, body in zip(names(self.index, request), request.heads, request.bodies, strict=True):
            action = encode({"create": {"_index": index[:_LONGEST_INDEX_NAME], "_id": head.event_id}})
            body = storable(body, body_format)
            lines += [action, body if is_dated else with_key(b"@timestamp", head.observed_at, body)]
        options = {"filter_path": "items.*.status,items.*.error"} | (
            {"pipeline": self.pipeline} if self.pipeline else {}
        )
        headers = {"content-type": "application/x-ndjson"}
        reply = accepted(client.send("POST", "_bulk", headers, params=options, content=b"\n".join([*lines, b""])))
        items = [item for entry in reply.json(_Bulk).items for item in entry.values()]
        if len(items) != len(request.bodies):
            raise RemoteError(f"{reply.origin} answered for {len(items)} events of {len(request.bodies)}")
        return _refusals(reply.origin, items, index_varies="{" in self.index)


def _refusals(origin: str, items: list[_Item], *, index_varies: bool) -> dict[int, str]:
    """Where events pick the index, one that takes no writes is its events' fault, and must not hold up the others."""
    failed = {index: item for index, item in enumerate(items) if item.status >= 300 and item.status != _ALREADY_STORED}
    for item in failed.values():
        is_the_index = index_varies and (item.status in _INDEX_STATUSES or item.error.type == _INDEX_CLOSED)
        if not is_the_index and (item.status != 400 or item.error.type in _CLUSTER_FAULTS):
            taken = set(range(len(items))).difference(failed)
            raise PartlyTaken(f"{origin} did not store an event: {item.status} {item.error.type}", taken)
    if len(failed) == len(items) and (fault := items[0].error).type not in _DOCUMENT_FAULTS:
        raise Refused(f"{origin} answered {fault.type}", str(fault))
    return {index: str(item.error) for index, item in failed.items()}
