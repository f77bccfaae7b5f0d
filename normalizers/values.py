"""The check that each canonical field applies to a vendor's value. Each returns None for a value it cannot use."""

import re
from collections.abc import Callable
from ipaddress import ip_network
from socket import AF_INET, AF_INET6, inet_ntop, inet_pton
from typing import Any


def meanings(**groups: str) -> dict[str, str]:
    return {word: meaning for meaning, words in groups.items() for word in words.split()}


SEVERITIES = meanings(
    info="info information informational informative debug trace verbose none normal log dbg inf trc",
    low="low notice minor note",
    medium="medium moderate warning warn wrn med",
    high="high error err major severe important",
    critical="critical crit fatal emerg emergency alert panic ftl very-high very_high veryhigh",
)
OUTCOMES = meanings(
    success="success successful succeeded succeed ok true allow allowed accept accepted permit permitted pass "
    "passed granted approved complete completed done delivered",
    failure="failure fail failed false error deny denied drop dropped block blocked reject rejected refused "
    "prevented quarantine quarantined timeout unauthorized forbidden",
    unknown="unknown",
)
IP_PROTOCOLS = {
    "1": "icmp", "2": "igmp", "4": "ipip", "6": "tcp", "17": "udp", "41": "ipv6", "47": "gre", "50": "esp",
    "51": "ah", "58": "icmpv6", "88": "eigrp", "89": "ospf", "103": "pim", "112": "vrrp", "132": "sctp",
    "ipv6-icmp": "icmpv6", "icmp6": "icmpv6",
}  # fmt: skip

_DIGEST = re.compile(r"(?:(?:md5|sha-?\d+)[:=])?([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{128})").fullmatch
_METHOD = re.compile(r"[A-Za-z][A-Za-z_-]{1,31}").fullmatch
_COMMON_METHODS = frozenset(["GET", "POST", "PUT", "HEAD", "DELETE", "OPTIONS", "PATCH", "CONNECT"])
_ENDPOINT = re.compile(r"\[([^\]]+)\](?::(\d{1,5}))?|/?(.+)[:#/](\d{1,5})|/(.+)").fullmatch
_PADDED_IPV4 = re.compile(r"(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})", re.ASCII).fullmatch
_LONGEST_ENDPOINT = 80


def to_text(value: Any) -> str | None:
    """Text from a scalar, or from the first item of a list. An empty value and a dash mean "absent"."""
    kind = type(value)
    if kind is str:
        return value if value and value != "-" else None
    if kind is int or kind is float:
        return str(value)
    if kind is bool:
        return "true" if value else "false"
    return to_text(value[0]) if isinstance(value, list) and value else None


def to_key(value: Any) -> str | None:
    """The form in which definitions compare values: text, in lower case."""
    if type(value) is str:
        return value.lower()
    text = to_text(value)
    return text and text.lower()


def to_number(value: Any) -> float | None:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return None


def to_integer(text: str) -> int | str:
    """An integer where 64 bits hold it; longer digit strings stay text, since JSON readers would round them."""
    try:
        return int(text) if len(text) < 19 else text
    except ValueError:
        return text


def to_float(text: str) -> float | str:
    number = to_number(text) if len(text) < 19 else None
    return text if number is None else number


def to_address(value: Any) -> str | None:
    if type(value) is not str or ":" in value:
        return _other_address(to_text(value))
    try:
        inet_pton(AF_INET, value)
    except (OSError, ValueError):
        return _other_address(value) if "." in value else None
    return value


def _other_address(text: str | None) -> str | None:
    if text is None or len(text) > _LONGEST_ENDPOINT:
        return None
    text = text.strip()
    try:
        if ":" not in text:
            # Appliances pad octets to three digits; a lone leading zero could mean octal, so it is not guessed at.
            octets = _PADDED_IPV4(text) if len(text) == 15 else None
            return inet_ntop(AF_INET, bytes(map(int, octets.groups())) if octets else inet_pton(AF_INET, text))
        if text.count(":") == 1:  # an address with its port
            return None
        packed = inet_pton(AF_INET6, text.partition("%")[0])
    except (OSError, ValueError):
        return None
    mapped = packed.startswith(b"\0" * 10 + b"\xff\xff")
    return inet_ntop(AF_INET, packed[12:]) if mapped else inet_ntop(AF_INET6, packed)


def to_endpoint(value: Any) -> tuple[str, int | None] | None:
    """An address and port from `a:1`, `[a]:1`, `a/1`, `a#1` or `/a:1`."""
    text = to_text(value)
    match = _ENDPOINT(text.strip()) if text and len(text) <= _LONGEST_ENDPOINT else None
    address = match and to_address(match[1] or match[3] or match[5])
    if not (match and address) or (match[4] and _is_network(match[0], int(match[4]))):
        return None
    return address, to_port(match[2] or match[4])


def _is_network(text: str, number: int) -> bool:
    """`10.8.0.0/20` is a range. `10.8.0.128/25` is as likely a mail server, so the last byte must be zero."""
    if not (0 < number <= (120 if ":" in text else 24) and text.endswith(f"/{number}")):
        return False
    try:
        ip_network(text)
    except ValueError:
        return False
    return True


def _bounded(low: int, high: int) -> Callable[[Any], int | None]:
    def convert(value: Any) -> int | None:
        if type(value) is not int:
            try:
                value = int(value if type(value) is str else (to_text(value) or "").removesuffix(".0"))
            except ValueError:
                return None
        return value if low <= value <= high else None

    return convert


to_port = _bounded(0, 65535)
to_status = _bounded(100, 999)


def to_protocol(value: Any) -> str | None:
    key = to_key(value)
    if not key or key == "-":
        return None
    return IP_PROTOCOLS.get(key) or (None if key.isdigit() else key)


def to_method(value: Any) -> str | None:
    if type(value) is str and value in _COMMON_METHODS:
        return value
    text = to_text(value)
    return text.upper() if text and _METHOD(text) else None


def to_domain(value: Any) -> str | None:
    text = to_text(value)
    return (text.lower().removesuffix(".") or None) if text else None


def to_digest(value: Any) -> str | None:
    match = _DIGEST(to_key(value) or "")
    return match[1] if match else None


def to_severity(value: Any) -> str | None:
    return SEVERITIES.get(to_key(value) or "")


def to_outcome(value: Any) -> str | None:
    return OUTCOMES.get(to_key(value) or "")


# The fields that every connector shares, apart from `observed_at`, whose check needs a time zone.
COMMON_CHECKS: dict[str, Callable[[Any], Any]] = {
    "event_type": to_text,
    "host": to_text,
    "process": to_text,
    "user": to_text,
    "src_ip": to_address,
    "src_port": to_port,
    "dst_ip": to_address,
    "dst_port": to_port,
    "protocol": to_protocol,
    "entity_id": to_text,
    "action": to_text,
    "outcome": to_outcome,
    "severity": to_severity,
    "message": to_text,
    "file_name": to_text,
    "file_hash": to_digest,
    "domain": to_domain,
    "url": to_text,
    "http_method": to_method,
    "http_status": to_status,
}
COMMON_FIELDS = ("observed_at", *COMMON_CHECKS)
