"""Wazuh alerts and findings, from the indexer. The server's own API has no alerts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec
from pydantic import Field, SecretStr

from logweir.core.errors import RemoteError
from logweir.core.settings import ConnectorName, Duration
from logweir.core.web import json_parts
from logweir.core.web.auth import Basic, Url
from logweir.inputs.polling.contract import Interval, Pace, Page, Window
from logweir.inputs.sources._api import ApiSource, epoch, under

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Reply

# Version 4 has alerts, and version 5 findings. An indexer that was upgraded has both.
_INDICES = ("wazuh-alerts-*", "wazuh-findings-v5-*")


class _NoIndexError(RemoteError):
    pass


class _Hit(msgspec.Struct):
    id: str
    millisecond: int
    alert: bytes


class Config(ApiSource):
    connector: ConnectorName = "wazuh"
    interval: Interval = 60
    overlap: Duration = 600
    url: Url
    """The indexer, such as `https://wazuh.example.com:9200`."""
    username: str
    """An indexer user that may read the indices."""
    password: SecretStr
    """Its password."""
    index: str | None = Field(None, pattern=r"^[\w*][\w*.,:+-]*$")
    """The index pattern; by default `wazuh-alerts-*` and `wazuh-findings-v5-*`, whichever exist."""
    time_field: str | None = None
    """The field that dates an alert; by default `timestamp`, or `@timestamp` in version 5's indices."""
    page_size: int = Field(1000, ge=1, le=10_000)
    """Alerts a request."""

    def connect(self, pace: Pace) -> "Client":
        credentials = Basic(username=self.username, password=self.password)
        return self.open_client(under(self.url, ""), credentials, pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        indices = [self.index] if self.index else _INDICES
        first, *place = window.resume or [0]
        absent = []
        for number in range(first, len(indices)):
            try:
                for alerts, after in self._alerts(client, indices[number], window, place if number == first else []):
                    yield Page(alerts, resume=after and (number, *after))
            except _NoIndexError as error:
                if place and number == first:
                    raise
                absent.append(str(error))
        if len(absent) == len(indices):
            raise RemoteError("; ".join(dict.fromkeys(absent)))

    def _alerts(
        self, client: "Client", index: str, window: Window, place: list[Any]
    ) -> Iterator[tuple[list[bytes], tuple[int, list[str]] | None]]:
        """Goes on from the last millisecond, leaving out the ids that were read in it.

        `search_after` would need a tiebreaker: Wazuh's `id` is not unique, and sorting on `_id` fills the heap.
        """
        since, read_ids = place or (epoch(window.start) * 1000, [])
        field = self.time_field or ("@timestamp" if "-v5" in index else "timestamp")
        while True:
            search = self._search(field, since, epoch(window.end) * 1000, read_ids)
            reply = client.send("POST", f"./{index}/_search", json=search)
            if reply.status == 403 and not read_ids:  # a role made for one version may not name the other's indices
                raise _NoIndexError(str(reply.failure(reply.code("error.type"))))
            hits = self._hits(reply.checked("error.type"), index)
            if len(hits) < self.page_size:
                yield [hit.alert for hit in hits], None
                return
            last = hits[-1].millisecond
            read_ids = (read_ids if last == since else []) + [hit.id for hit in hits if hit.millisecond == last]
            since = last
            yield [hit.alert for hit in hits], (since, read_ids)

    def _search(self, field: str, since: int, until: int, read_ids: list[str]) -> dict[str, Any]:
        span = {"range": {field: {"gte": since, "lt": until, "format": "epoch_millis"}}}
        return {
            "size": self.page_size,
            "track_total_hits": False,
            "query": {"bool": {"filter": span, "must_not": {"ids": {"values": read_ids}}}},
            "sort": [{field: {"order": "asc", "numeric_type": "date"}}],
        }

    def _hits(self, reply: "Reply", index: str) -> list[_Hit]:
        result = json_parts.members(reply.body)
        try:
            shards = json_parts.loads(result["_shards"])
            if not shards["total"]:
                raise _NoIndexError(f"{reply.origin} has no index that matches {index}")
            # A shard that is not assigned yet counts as neither successful nor failed.
            if result["timed_out"] == b"true" or shards["failed"] or shards["successful"] < shards["total"]:
                raise RemoteError(f"{reply.origin} gave a partial result; check the indexer's health")
            hits = map(json_parts.members, json_parts.records_at(result["hits"], "hits"))
            return [
                _Hit(json_parts.loads(hit["_id"]), json_parts.loads(hit["sort"])[0], hit["_source"]) for hit in hits
            ]
        except (KeyError, TypeError):
            raise RemoteError(f"{reply.origin} gave no search result; `url` is the indexer, on port 9200") from None
