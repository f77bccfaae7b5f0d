"""The index template. Vendors' fields go in one flat field, so they never clash and never grow the mapping."""

from typing import Any

import msgspec

from logweir.outputs.destinations._templates import with_placeholders_as

TEMPLATE_VERSION = 1
_LONGEST_TERM = 32_000
_LONGEST_KEYWORD = _LONGEST_TERM // 4
_MOST_NESTING = 100
_FLAT = {"json": "fields", "ecs": "logweir.fields", "ocsf": "unmapped"}
_UNINDEXED = "unindexed"
_TYPES = {
    "json": {
        "date": "observed_at ingested_at enrichment.suppression.first enrichment.suppression.last",
        "ip": "src_ip dst_ip",
        "long": "src_port dst_port http_status repeat enrichment.suppression.count",
    },
    "ecs": {
        "date": "event.created event.start event.end",
        "ip": "source.ip destination.ip related.ip",
        "long": "source.port destination.port http.response.status_code event.severity logweir.suppression.count",
    },
    "ocsf": {"date": "time start_time end_time metadata.logged_time", "ip": "src_endpoint.ip dst_endpoint.ip"},
}


def template(product: str, index: str, body_format: str) -> dict[str, Any]:
    flat: dict[str, Any] = {"type": "flat_object"}
    if product == "elasticsearch":
        flat = {"type": "flattened", "ignore_above": _LONGEST_KEYWORD, "depth_limit": _MOST_NESTING}
    properties: dict[str, Any] = {
        "@timestamp": {"type": "date", "ignore_malformed": False},
        "message": {"type": "text"},
        "labels": flat,
        _FLAT[body_format]: flat,
        _UNINDEXED: {"type": "object", "enabled": False},
    }
    properties |= {name: {"type": kind} for kind, names in _TYPES[body_format].items() for name in names.split()}
    keywords = {"match_mapping_type": "string", "mapping": {"type": "keyword", "ignore_above": _LONGEST_KEYWORD}}
    pattern = with_placeholders_as(index, "*")
    return {
        "index_patterns": [pattern],
        # Above Elasticsearch's own for `logs-*-*`; of two that overlap, the longer wins.
        "priority": 200 + len(pattern),
        "version": TEMPLATE_VERSION,
        "template": {
            # A masked address or port is kept in the document, and left out of the index.
            "settings": {"index.mapping.ignore_malformed": True},
            "mappings": {
                "date_detection": False,
                "dynamic_templates": [{"keywords": keywords}],
                "properties": properties,
            },
        },
    }


def storable(body: bytes, body_format: str) -> bytes:
    """Lucene refuses a document with one overlong term, so such an event's flat field is stored but not indexed."""
    if len(body) <= _LONGEST_TERM:
        return body
    holder = document = msgspec.json.decode(body)
    *parents, key = _FLAT[body_format].split(".")
    for parent in parents:
        holder = holder.get(parent, {})
    if _longest_term(holder.get(key)) <= _LONGEST_TERM:
        return body
    document[_UNINDEXED] = holder.pop(key)
    return msgspec.json.encode(document)


def _longest_term(value: Any) -> int:
    """A term is a value with its path."""
    if isinstance(value, dict):
        return max((len(key.encode()) + 1 + _longest_term(inner) for key, inner in value.items()), default=0)
    return max(map(_longest_term, value), default=0) if isinstance(value, list) else len(str(value).encode())
