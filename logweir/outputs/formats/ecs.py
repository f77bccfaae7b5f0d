"""Elastic Common Schema. What it has no field for is under `logweir`."""

from typing import Any

import msgspec

from logweir.core.rules import Event
from logweir.outputs.formats._values import address, hash_algorithm, kind_of, matches, number, present, table, time_text

ECS_VERSION = "8.17.0"
# The numbers that Elastic's detection rules give these levels.
_SEVERITIES = {"info": 0, "low": 21, "medium": 47, "high": 73, "critical": 99}
_CATEGORIES = {
    "finding": "intrusion_detection",
    "authentication": "authentication",
    "dns": "network",
    "web": "web",
    "network": "network",
}
_TRANSPORTS = frozenset(["tcp", "udp", "icmp", "icmpv6", "ipv6-icmp", "sctp", "gre", "esp", "ah", "igmp"])
_OWN = ("event_type", "severity", "evidence", "repeat", "source", "sender", "entity_id", "worker_id", "schema_version")
_encode = msgspec.json.Encoder().encode


def encode(event: Event) -> bytes:
    get, kind = event.get, kind_of(event)
    summary = table(event, "enrichment", "suppression")
    protocol, algorithm = get("protocol"), hash_algorithm(get("file_hash"))
    described = present(
        id=event["event_id"],
        kind="alert" if kind == "finding" else "event",
        category=kind and [_CATEGORIES[kind]],
        module=event["source_connector"],
        dataset=f"{event['source_connector']}.{get('event_type', 'event')}",
        action=get("action"),
        outcome=get("outcome") if get("outcome") in ("success", "failure", "unknown") else None,
        severity=_SEVERITIES.get(get("severity", "")),
        hash=get("raw_sha256"),
        created=time_text(get("ingested_at")),
        start=time_text(summary.get("first")),
        end=time_text(summary.get("last")),
    )
    document = present(
        ecs={"version": ECS_VERSION},
        event=described,
        message=get("message"),
        labels=get("labels"),
        observer=present(name=get("appliance_id")),
        host=present(name=get("host")),
        process=present(name=get("process")),
        user=present(name=get("user")),
        source=_endpoint(event, "src"),
        destination=_endpoint(event, "dst", domain=None if kind == "dns" else get("domain")),
        network=protocol and {"transport" if protocol in _TRANSPORTS else "protocol": protocol},
        dns={"question": {"name": event["domain"]}} if kind == "dns" else None,
        url=present(original=get("url")),
        http=present(
            request=present(method=get("http_method")), response=present(status_code=number(get("http_status")))
        ),
        file=present(name=get("file_name"), hash=algorithm and {algorithm: event["file_hash"]}),
        threat=present(enrichments=[_indicator(match) for match in matches(event)]),
        related=present(ip=[*filter(None, (address(get("src_ip")), address(get("dst_ip"))))]),
        logweir=present(
            **{name: get(name) for name in _OWN},
            file_hash=None if algorithm else get("file_hash"),
            suppression=summary,
            fields=get("fields"),
        ),
    )
    return _encode({"@timestamp": event["observed_at"], **document})


def _endpoint(event: Event, side: str, domain: str | None = None) -> dict[str, Any]:
    given, geo = event.get(f"{side}_ip"), table(event, "enrichment", "geo", f"{side}_ip")
    ip = address(given)
    return present(
        ip=ip,
        address=None if ip else given,
        port=number(event.get(f"{side}_port")),
        domain=domain,
        geo=present(country_iso_code=geo.get("country"), city_name=geo.get("city")),
        **{"as": present(number=number(geo.get("asn")), organization=present(name=geo.get("as_org")))},
    )


def _indicator(match: dict[str, Any]) -> dict[str, Any]:
    return present(
        indicator=present(name=match.get("indicator"), provider=match.get("feed")),
        matched=present(atomic=match.get("value"), field=match.get("field"), type=match.get("type")),
    )
