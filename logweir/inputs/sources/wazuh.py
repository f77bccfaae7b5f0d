"""Wazuh alerts, from the indexer. The server's own API has no alerts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec
from pydantic import Field, SecretStr

from logweir.core.errors import RemoteError
from logweir.core.settings import ConnectorName, Duration
from logweir.core.web import json_parts
from logweir.core.web.auth import Basic, Url
from logweir.inputs.polling.contract import DAY, Interval, Pace, Page, Window
from logweir.inputs.sources._api import ApiSource, epoch, under

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Reply


class _Hit(msgspec.Struct):
    id: str
    millisecond: int
    alert: bytes


class Config(ApiSource):
    connector: ConnectorName = "wazuh"
    interval: Interval = 60
    overlap: Duration = 600
    recheck: Duration = DAY
    url: Url
    """The indexer, such as `https://wazuh.example.com:9200`."""
    username: str
    """An indexer user that may read the indices."""
    password: SecretStr
    """Its password."""
    index: str = Field("wazuh-alerts-*", pattern=r"^[\w*][\w*.,:+-]*$")
    """The index pattern."""
    time_field: str = "timestamp"
    """The field that dates an alert."""
    page_size: int = Field(1000, ge=1, le=10_000)
    """Alerts a request."""

    def connect(self, pace: Pace) -> "Client":
        credentials = Basic(username=self.username, password=self.password)
        return self.open_client(under(self.url, f"{self.index}/_search"), credentials, pace)

    def pages(self, client: "Client", window: Window) -> Iterator[Page]:
        """Goes on from the last millisecond, leaving out the ids that were read in it.

        `search_after` would need a tiebreaker: Wazuh's `id` is not unique, and sorting on `_id` fills the heap.
        """
        since, read_ids = window.resume or (epoch(window.start) * 1000, [])
        while True:
            reply = client.send("POST", json=self._search(since, epoch(window.end) * 1000, read_ids))
            hits = self._hits(reply.checked("error.type"))
            if len(hits) < self.page_size:
                yield Page([hit.alert for hit in hits])
                return
            last = hits[-1].millisecond
            read_ids = (read_ids if last == since else []) + [hit.id for hit in hits if hit.millisecond == last]
            since = last
            yield Page([hit.alert for hit in hits], resume=(since, read_ids))

    def _search(self, since: int, until: int, read_ids: list[str]) -> dict[str, Any]:
        span = {"range": {self.time_field: {"gte": since, "lt": until, "format": "epoch_millis"}}}
        return {
            "size": self.page_size,
            "track_total_hits": False,
            "query": {"bool": {"filter": span, "must_not": {"ids": {"values": read_ids}}}},
            "sort": [{self.time_field: {"order": "asc", "numeric_type": "date"}}],
        }

    def _hits(self, reply: "Reply") -> list[_Hit]:
        result = json_parts.members(reply.body)
        try:
            shards = json_parts.loads(result["_shards"])
            if not shards["total"]:
                raise RemoteError(f"{reply.origin} has no index that matches {self.index}; check `index`")
            # A shard that is not assigned yet counts as neither successful nor failed.
            if result["timed_out"] == b"true" or shards["failed"] or shards["successful"] < shards["total"]:
                raise RemoteError(f"{reply.origin} gave a partial result; check the indexer's health")
            hits = map(json_parts.members, json_parts.records_at(result["hits"], "hits"))
            return [
                _Hit(json_parts.loads(hit["_id"]), json_parts.loads(hit["sort"])[0], hit["_source"]) for hit in hits
            ]
        except (KeyError, TypeError):
            raise RemoteError(f"{reply.origin} gave no search result; `url` is the indexer, on port 9200") from None
