"""The Open Cybersecurity Schema Framework. An event that lacks what its class requires is a Base Event."""

import re
from typing import Any, NamedTuple

import msgspec

from logweir.core.rules import Event
from logweir.outputs.formats._values import VERSION, address, kind_of, matches, milliseconds, number, present, table

OCSF_VERSION = "1.3.0"
_LONGEST_TEXT = 65_535
_SEVERITIES = {"info": 1, "low": 2, "medium": 3, "high": 4, "critical": 5}
_STATUSES = {"success": 1, "failure": 2}
_METHODS = {"CONNECT": 1, "DELETE": 2, "GET": 3, "HEAD": 4, "OPTIONS": 5, "POST": 6, "PUT": 7, "TRACE": 8}
_OTHER = 99
_LABEL = r"[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?"
_HOSTNAME = re.compile(rf"(?:{_LABEL}\.){{0,126}}{_LABEL}")
_PRODUCT = {"name": "logweir", "vendor_name": "logweir", "version": VERSION}
_encode = msgspec.json.Encoder().encode


class _Class(NamedTuple):
    uid: int
    activity: int
    attributes: dict[str, Any]


def encode(event: Event) -> bytes:
    """Fields are taken out of `rest` as they find a place. What is left goes in `unmapped`."""
    rest, kind = dict(event), kind_of(event)
    chosen = (_CLASSES[kind](rest) if kind else None) or _Class(0, _OTHER, {})
    summary = table(event, "enrichment", "suppression")
    metadata = present(
        version=OCSF_VERSION,
        product=_PRODUCT,
        uid=rest.pop("event_id"),
        log_provider=rest.pop("source_connector"),
        log_name=_text(rest, "event_type"),
        logged_time=milliseconds(rest.pop("ingested_at", None)),
    )
    # A finding's status says how its triage stands, not whether the attempt went through.
    has_status = kind != "finding" and rest.get("outcome") in _STATUSES
    document = present(
        class_uid=chosen.uid,
        category_uid=chosen.uid // 1000,
        activity_id=chosen.activity,
        type_uid=chosen.uid * 100 + chosen.activity,
        activity_name=_text(rest, "action") if chosen.activity == _OTHER else None,
        time=milliseconds(rest.pop("observed_at")),
        severity_id=_SEVERITIES.get(rest.pop("severity", ""), 0),
        status_id=_STATUSES[rest.pop("outcome")] if has_status else None,
        message=_text(rest, "message"),
        metadata=metadata,
        count=number(summary.get("count")),
        start_time=milliseconds(summary.get("first")),
        end_time=milliseconds(summary.get("last")),
        enrichments=[_enrichment(match) for match in matches(event)],
    )
    return _encode(document | chosen.attributes | present(unmapped=rest))


def _text(rest: Event, name: str) -> str | None:
    return rest.pop(name) if _has_text(rest, name) else None


def _number(rest: Event, name: str) -> int | None:
    return None if number(rest.get(name)) is None else int(rest.pop(name))


def _has_text(rest: Event, name: str) -> bool:
    return 0 < len(rest.get(name, "")) <= _LONGEST_TEXT


def _endpoint(rest: Event, side: str, name_from: str = "") -> dict[str, Any]:
    ip, name = address(rest.get(f"{side}_ip")), _text(rest, name_from)
    if not (ip or name):
        return {}
    if ip:
        del rest[f"{side}_ip"]
    geo = table(rest, "enrichment", "geo", f"{side}_ip")
    return present(
        ip=ip,
        port=_number(rest, f"{side}_port"),
        **{"hostname" if name and _HOSTNAME.fullmatch(name) else "name": name},
        location=present(country=geo.get("country"), city=geo.get("city")),
        autonomous_system=present(number=number(geo.get("asn")), name=geo.get("as_org")),
    )


def _connection(rest: Event, name_from: str = "") -> dict[str, Any]:
    protocol = _text(rest, "protocol")
    return present(
        src_endpoint=_endpoint(rest, "src"),
        dst_endpoint=_endpoint(rest, "dst", name_from),
        connection_info=protocol and {"direction_id": 0, "protocol_name": protocol},
    )


def _authentication(rest: Event) -> _Class | None:
    if not _has_text(rest, "user"):
        return None
    attributes = present(
        user={"name": rest.pop("user")},
        service={"name": _text(rest, "process") or rest["source_connector"]},
        src_endpoint=_endpoint(rest, "src"),
        dst_endpoint=_endpoint(rest, "dst", "host"),
    )
    return _Class(3002, {"login": 1, "logout": 2}.get(rest.get("action", "login"), _OTHER), attributes)


def _web(rest: Event) -> _Class | None:
    if number(rest.get("http_status")) is None:
        return _network(rest)
    activity, url = _METHODS.get(rest.get("http_method", ""), _OTHER), _text(rest, "url")
    request = present(
        http_method=rest.pop("http_method") if activity != _OTHER else None, url=url and {"url_string": url}
    )
    # Access logs seldom name their server, and the class requires one.
    server = {"dst_endpoint": {"svc_name": rest["source_connector"]}}
    exchange = {"http_request": request, "http_response": {"code": rest.pop("http_status")}}
    return _Class(4002, activity, server | _connection(rest, "domain") | exchange)


def _dns(rest: Event) -> _Class:
    query = {"query": {"hostname": rest.pop("domain")}} if _HOSTNAME.fullmatch(rest["domain"]) else {}
    return _Class(4003, 1, _connection(rest) | query)


def _network(rest: Event) -> _Class | None:
    return _Class(4001, 6, _connection(rest, "domain")) if address(rest.get("dst_ip")) else None


def _finding(rest: Event) -> _Class:
    title = (rest.get("message") or rest.get("action") or rest["source_connector"])[:1024]
    evidence = _connection(rest) | present(user=present(name=_text(rest, "user")))
    finding = {"uid": rest["event_id"], "title": title}
    return _Class(2004, 1, present(finding_info=finding, evidences=evidence and [evidence]))


def _enrichment(match: dict[str, Any]) -> dict[str, Any]:
    texts = {"name": "field", "value": "value", "provider": "feed", "type": "type"}
    return {name: str(match.get(key, ""))[:_LONGEST_TEXT] for name, key in texts.items()} | {"data": match}


_CLASSES = {"finding": _finding, "authentication": _authentication, "dns": _dns, "web": _web, "network": _network}
