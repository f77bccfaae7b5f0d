"""ArcSight Common Event Format. The vendor's own `fields` are left out."""

from typing import Any

from logweir.core.rules import Event
from logweir.outputs.formats._values import VERSION, address, matches, milliseconds, number, present, table

_SEVERITIES = {"info": 1, "low": 3, "medium": 5, "high": 8, "critical": 10}
_CONTROLS = dict.fromkeys([*range(32), 0x7F, 0x85, 0x2028, 0x2029], " ")
_IN_HEADER = str.maketrans(_CONTROLS | {ord("\\"): "\\\\", ord("|"): "\\|"})
_IN_VALUE = str.maketrans(_CONTROLS | {ord("\\"): "\\\\", ord("="): "\\=", ord("\n"): "\\n", ord("\r"): "\\r"})
_LONGEST_NAME = 512
_TEXTS = {
    "event_id": "externalId",
    "event_type": "cat",
    "host": "dvchost",
    "appliance_id": "deviceExternalId",
    "process": "deviceProcessName",
    "user": "suser",
    "protocol": "proto",
    "action": "act",
    "outcome": "outcome",
    "domain": "dhost",
    "url": "request",
    "http_method": "requestMethod",
    "file_name": "fname",
    "file_hash": "fileHash",
    "message": "msg",
}


def encode(event: Event) -> bytes:
    get, summary = event.get, table(event, "enrichment", "suppression")
    event_type = get("event_type", "event")
    name = (get("message") or f"{event_type} {get('action', '')}".strip())[:_LONGEST_NAME]
    header = ("logweir", event["source_connector"], VERSION, event_type, name)
    custom = present(
        cs1=("evidence", get("evidence")),
        cs2=("entityId", get("entity_id")),
        cs3=("threatIntel", ", ".join(f"{each.get('feed')}:{each.get('value')}" for each in matches(event))),
        cs4=("sourceCountry", table(event, "enrichment", "geo", "src_ip").get("country")),
        cs5=("destinationCountry", table(event, "enrichment", "geo", "dst_ip").get("country")),
        cs6=("suppression", summary.get("name")),
        cn1=("httpStatus", number(get("http_status"))),
    )
    pairs = present(
        rt=milliseconds(event["observed_at"]),
        **_address(get("src_ip"), "src", "c6a2", "Source IPv6 Address"),
        spt=number(get("src_port")),
        **_address(get("dst_ip"), "dst", "c6a3", "Destination IPv6 Address"),
        dpt=number(get("dst_port")),
        cnt=number(summary.get("count")),
        start=milliseconds(summary.get("first")),
        end=milliseconds(summary.get("last")),
    )
    for key, (label, value) in custom.items():
        pairs |= {f"{key}Label": label, key: value} if value else {}
    pairs |= {key: event[field] for field, key in _TEXTS.items() if get(field)}
    cells = "|".join(cell.translate(_IN_HEADER) for cell in header)
    extension = " ".join(f"{key}={str(value).translate(_IN_VALUE)}" for key, value in pairs.items())
    return f"CEF:0|{cells}|{_SEVERITIES.get(get('severity', ''), 1)}|{extension}".encode()


def _address(value: Any, key: str, ipv6_key: str, label: str) -> dict[str, Any]:
    """`src` and `dst` take only IPv4."""
    ip = address(value)
    return {ipv6_key: ip, f"{ipv6_key}Label": label} if ip and ":" in ip else {key: ip}
