"""The class of an event whose definition gave it none, such as one stored with schema version 1."""

from logweir.core.rules import Event
from normalizers.vocabulary import CLASSES

_FINDINGS = frozenset(["alert", "detection", "finding", "incident", "threat", "attack"])
_LOGONS = {"login": "logon", "logout": "logoff"}


def classify(event: Event) -> tuple[str | None, str | None]:
    """The class and the activity."""
    event_class, activity = (event["event_class"], "unknown") if "event_class" in event else _guess(event)
    if event_class == "http_activity" and (method := event.get("http_method")):
        activity = method.lower() if method.lower() in CLASSES[event_class].activities else "other"
    return event_class, activity


def _guess(event: Event) -> tuple[str | None, str | None]:
    event_type = event.get("event_type")
    if event_type in _FINDINGS:
        return "detection_finding", "create"
    if event_type in ("authentication", "login") or event.get("action") in _LOGONS:
        return "authentication", _LOGONS.get(event.get("action", "login"), "other")
    if event_type in ("dns", "dns_query") and "domain" in event:
        return "dns_activity", "query"
    if "http_method" in event or "http_status" in event:
        return "http_activity", "other"
    return ("network_activity", "traffic") if "src_ip" in event and "dst_ip" in event else (None, None)
