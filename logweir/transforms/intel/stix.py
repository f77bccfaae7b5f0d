"""STIX 2.1 indicators. A pattern is used only where one value alone is enough to meet it."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from logweir.core import clock
from logweir.core.errors import LogweirError
from logweir.transforms.intel.observables import address_key, host_key, url_key
from logweir.transforms.intel.table import Indicators, Note
from normalizers.values import to_digest

LONGEST_PATTERN = 1 << 20
_LONGEST_DETAIL = 200
_TEXT = r"'(?>(?:[^'\\]|\\.)*)'"
_COMPARISON = re.compile(
    rf"(?<![\w-])([a-z][\w-]*+:(?>(?:[\w.*-]|{_TEXT}|\[[\d*]++\])+))\s*+((?:NOT\s++)?(?:[!<>]?=|[<>]|[A-Z]++))\s*+"
    rf"({_TEXT}|\((?>(?:{_TEXT}|[\s\d,])*)\)|[tbh]{_TEXT}|[\w.+-]++)",
    re.DOTALL,
)
# With each comparison as `?`. One that only says that an endpoint is an address, `t`, narrows nothing.
_ALTERNATIVES = re.compile(r"(?:\?|tAND\?|\?ANDt|t)(?>(?:OR(?:\?|tAND\?|\?ANDt|t))*)").fullmatch
_HASHES = re.compile(r"file:hashes\.'?(?:md5|sha-?(?:1|256|512)|sha3-(?:256|512))'?", re.IGNORECASE).fullmatch
_READERS: dict[str, Callable[[str], str | None]] = {
    "ipv4-addr:value": address_key,
    "ipv6-addr:value": address_key,
    "network-traffic:src_ref.value": address_key,
    "network-traffic:dst_ref.value": address_key,
    "domain-name:value": host_key,
    "url:value": url_key,
}
_ONE_SIDED = {"network-traffic:src_ref.value": "src_ip", "network-traffic:dst_ref.value": "dst_ip"}


class Indicator(msgspec.Struct):
    id: str
    pattern: str = ""
    pattern_type: str = "stix"
    modified: str | None = None
    valid_from: str | None = None
    valid_until: str | None = None
    revoked: bool | None = None
    name: Any = None
    confidence: Any = None
    indicator_types: Any = None
    labels: Any = None


class Bundle(msgspec.Struct):
    """A bundle, or a page of a TAXII collection."""

    type: Any = None
    objects: list[msgspec.Raw] = []
    more: bool = False
    next: str | None = None


class _Typed(msgspec.Struct):
    type: Any = None


def read_bundle(content: bytes, now: int) -> Indicators:
    try:
        bundle = msgspec.json.decode(content.removeprefix(BOM_UTF8), type=Bundle)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise LogweirError("it is not a STIX bundle, which is a JSON object with `objects`") from None
    if not bundle.objects and bundle.type != "bundle":
        raise LogweirError("it has no indicators, and is not a STIX bundle")
    return read_objects(bundle.objects, now)


def read_objects(objects: Iterable[msgspec.Raw], now: int) -> Indicators:
    found, latest = Indicators(), dict[str, tuple[tuple[bool, int], Indicator]]()
    for raw in objects:
        try:
            if msgspec.json.decode(raw, type=_Typed).type == "indicator":
                indicator = msgspec.json.decode(raw, type=Indicator)
                # Revocation is for good, so it outranks any other version.
                rank = (bool(indicator.revoked), _moment(indicator.modified) or 0)
                if indicator.id not in latest or rank >= latest[indicator.id][0]:
                    latest[indicator.id] = (rank, indicator)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, LogweirError):
            found.unusable += 1
    for _, indicator in latest.values():
        try:
            _add(found, indicator, now)
        except LogweirError:
            found.unusable += 1
    if found.unusable and not (found.notes or found.revoked or found.expired):
        raise LogweirError(f"none of its {found.unusable:,} indicators has a pattern that can be used")
    return found


def _add(found: Indicators, indicator: Indicator, now: int) -> None:
    start, end = _moment(indicator.valid_from), _moment(indicator.valid_until)
    if indicator.revoked:
        found.revoked += 1
    elif end is not None and end <= now:
        found.expired += 1
    else:
        keys, whole = read_pattern(indicator.pattern) if indicator.pattern_type.lower() == "stix" else ([], False)
        found.unusable += not whole
        details = _details(indicator)
        for key, only_field in dict.fromkeys(keys):
            notes = found.notes.setdefault(key, [])
            assert isinstance(notes, list)
            notes.append(Note(details, start, end, only_field))


def _moment(text: str | None) -> int | None:
    return None if text is None else clock.from_iso(text)


def _details(indicator: Indicator) -> dict[str, Any]:
    details: dict[str, Any] = {"id": indicator.id[:_LONGEST_DETAIL]}
    if type(indicator.name) is str:
        details["name"] = indicator.name[:_LONGEST_DETAIL]
    if type(indicator.confidence) is int and 0 <= indicator.confidence <= 100:
        details["confidence"] = indicator.confidence
    lists = [each for each in (indicator.indicator_types, indicator.labels) if type(each) is list]
    if labels := [label[:_LONGEST_DETAIL] for each in lists for label in each[:10] if type(label) is str]:
        details["labels"] = labels
    return details


def read_pattern(pattern: str) -> tuple[list[tuple[str, str | None]], bool]:
    """Its keys, each with the one field that it is for, if any; and whether they are all of its alternatives."""
    if len(pattern) > LONGEST_PATTERN:
        return [], False
    comparisons: list[tuple[str, str, str]] = []

    def take(match: re.Match[str]) -> str:
        if match[1].endswith("_ref.type") and match[2] == "=" and match[3] in ("'ipv4-addr'", "'ipv6-addr'"):
            return "t"
        comparisons.append((match[1], match[2], match[3]))
        return "?"

    if not _ALTERNATIVES(re.sub(r"[\s\[\]()]", "", _COMPARISON.sub(take, pattern))):
        return [], False
    keys = [(key, _ONE_SIDED.get(path)) for path, sign, values in comparisons for key in _keys(path, sign, values)]
    usable = [(key, only_field) for key, only_field in keys if key]
    return usable, bool(usable) and len(usable) == len(keys)


def _keys(path: str, sign: str, values: str) -> list[str | None]:
    read = to_digest if _HASHES(path) else _READERS.get(path)
    if read is None or not (sign in ("=", "IN") or (sign == "ISSUBSET" and read is address_key)):
        return [None]
    return [read(re.sub(r"\\(.)", r"\1", text[1:-1]).strip()) for text in re.findall(_TEXT, values)] or [None]
