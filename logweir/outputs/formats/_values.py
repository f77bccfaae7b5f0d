"""What the formats share. Masking may have turned any value into text, so typed ones are checked before use."""

from datetime import datetime
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from logweir.core import clock
from logweir.core.rules import Event
from normalizers.values import to_address

VERSION = version("logweir")


def present(**values: Any) -> dict[str, Any]:
    """Without those that are absent or empty."""
    return {key: value for key, value in values.items() if value or value == 0}


def number(value: Any) -> int | None:
    return value if type(value) is int else None


def address(value: Any) -> str | None:
    return to_address(value) if value else None


def time_text(value: Any) -> str | None:
    return value if milliseconds(value) is not None else None


@lru_cache(maxsize=1024)
def milliseconds(iso: str | None) -> int | None:
    try:
        datetime.fromisoformat(iso or "")
    except (TypeError, ValueError):
        return None
    return clock.from_iso(str(iso)) // 1000


def table(holder: Any, *path: str) -> dict[str, Any]:
    for key in path:
        holder = holder.get(key) if isinstance(holder, dict) else None
    return holder if isinstance(holder, dict) else {}


def matches(event: Event) -> list[dict[str, Any]]:
    """The threat-intelligence matches."""
    found = table(event, "enrichment").get("intel")
    return [match for match in found if isinstance(match, dict)] if isinstance(found, list) else []


def hash_algorithm(digest: str | None) -> str | None:
    return {32: "md5", 40: "sha1", 64: "sha256", 128: "sha512"}.get(len(digest or ""))


def kind_of(event: Event) -> str | None:
    """Connectors name their own event types, so the fields that are present decide too."""
    event_type = event.get("event_type")
    if event_type in ("alert", "detection", "finding", "incident", "threat", "attack"):
        return "finding"
    if event_type in ("authentication", "login") or event.get("action") in ("login", "logout"):
        return "authentication"
    if event_type in ("dns", "dns_query") and "domain" in event:
        return "dns"
    if "http_method" in event or "http_status" in event:
        return "web"
    return "network" if "src_ip" in event and "dst_ip" in event else None
