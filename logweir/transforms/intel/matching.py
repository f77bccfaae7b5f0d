"""Finds the indicators in a batch of events. Each distinct value is looked up once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from logweir.transforms.intel.observables import host_in, host_key, kind_of, url_key
from logweir.transforms.intel.table import Note, Table, hash_all
from normalizers.event import KINDS, fields_of_kind

Match = dict[str, Any]
Hit = tuple[str, str, str, list[Note]]
"""A value, the feed, the key that it met, and that key's notes."""

# The event's own machine and account are not what a feed warns of.
_OURS = ("host_ip", "user_email")
_ADDRESSES = fields_of_kind("address")
_HASHES = fields_of_kind("digest")
_MAILBOXES = fields_of_kind("email")
_HOSTS = (*fields_of_kind("domain"), "dns_answers")
_NAMES = (*_HOSTS, "url", *_MAILBOXES)
_FIELDS_BY_KIND = {
    "address": (*_ADDRESSES, *_NAMES),
    "range": (*_ADDRESSES, *_NAMES),
    "domain": _NAMES,
    "url": ("url",),
    "hash": _HASHES,
}
_COMMON = ("src_ip", "dst_ip", "domain", "url", "file_hash")
FIELDS = tuple(name for name in dict.fromkeys([*_COMMON, *_ADDRESSES, *_NAMES, *_HASHES]) if name not in _OURS)
MOST_MATCHES = 20
"""For one value in one feed."""


def find_matches(tables: Mapping[str, Table], events: Sequence[Any], now: int) -> dict[int, list[Match]]:
    """By each event's index. Events have `FIELDS` as attributes."""
    kinds = {kind for table in tables.values() for kind in table.kinds}
    found: dict[int, list[Match]] = defaultdict(list)
    for field in FIELDS:
        if not any(field in _FIELDS_BY_KIND[kind] for kind in kinds):
            continue
        values = _whole_urls(events, "url" in kinds) if field == "url" else list(map(attrgetter(field), events))
        if not any(values):
            continue
        is_list = KINDS[field].is_list
        distinct = list(filter(None, set(chain.from_iterable(filter(None, values)) if is_list else values)))
        by_value: dict[str, list[Match]] = defaultdict(list)
        for value, feed, key, notes in _hits(tables, field, distinct):
            by_value[value] += _described(field, value, feed, key, notes, now)
        for index, value in _holding(values, by_value, is_list) if by_value else ():
            if field in _COMMON or all(match["value"] != value for match in found[index]):
                found[index] += _new_to(events[index], field, by_value[value])
    return {index: matches for index, matches in found.items() if matches}


def _holding(values: list[Any], wanted: Mapping[str, Any], is_list: bool) -> list[tuple[int, str]]:
    if is_list:
        return [(index, item) for index, items in enumerate(values) for item in items or () if item in wanted]
    return [(index, value) for index, value in enumerate(values) if value in wanted]


def _whole_urls(events: Sequence[Any], wants_paths: bool) -> list[Any]:
    """A web server logs only the path, so the event's domain is put before it."""
    return [
        url if not (url := event.url) or url[0] != "/" else wants_paths and event.domain and event.domain + url
        for event in events
    ]


def _new_to(event: Any, field: str, matches: list[Match]) -> list[Match]:
    """A URL's host is not reported again if it is the event's domain."""
    if field == "url" and event.domain and matches and _host(matches[0]["value"]) == _host(event.domain):
        return [match for match in matches if match["type"] == "url"]
    return matches


def _hits(tables: Mapping[str, Table], field: str, values: list[str]) -> Iterator[Hit]:
    owners = keys = values
    if keys_of := _KEYS.get(field):
        pairs = [(value, key) for value in values for key in keys_of(value)]
        owners, keys = [value for value, _ in pairs], [key for _, key in pairs]
    hashes = hash_all(keys)
    for feed, table in tables.items():
        for position, notes in table.find(hashes, keys):
            yield owners[position], feed, keys[position], notes
        if "range" in table.kinds and field not in _HASHES:
            addresses = _addresses(owners, keys) if keys_of else {}
            for address, key, notes in table.ranges_around(list(addresses) if keys_of else keys):
                yield from ((value, feed, key, notes) for value in addresses.get(address, [address]))


def _addresses(owners: list[str], keys: list[str]) -> dict[str, list[str]]:
    """The hosts that are addresses, each with the values that name it."""
    named = defaultdict(list)
    for value, key in zip(owners, keys, strict=True):
        if (key[-1].isdigit() or ":" in key) and kind_of(key) == "address":
            named[key].append(value)
    return named


def _host(domain: str) -> str | None:
    return host_key(domain) or host_key(host_in(domain))


def _domain_keys(domain: str) -> Iterable[str]:
    """It and its parents. A label that is not valid, as tunnels write them, does not hide those above it."""
    host = _host(domain)
    if host and (host[-1].isdigit() or ":" in host) and kind_of(host) == "address":
        return [host]
    name, keys = (host or domain.removesuffix("."))[-254:], []
    while "." in name:
        if host or host_key(name) == name:
            keys.append(name)
        name = name.partition(".")[2]
    return keys


def _url_keys(url: str) -> Iterable[str]:
    """An indicator with no query matches whatever the query is."""
    host = host_in(url)
    whole = dict.fromkeys(map(url_key, (url, url.partition("?")[0]) if "?" in url else (url,)))
    return [*filter(None, whole), *_domain_keys(host.lower())] if host else ()


def _mailbox_keys(mailbox: str) -> Iterable[str]:
    return _name_keys(mailbox.rpartition("@")[2])


def _name_keys(name: str) -> Iterable[str]:
    return _domain_keys(name.lower())


_KEYS: dict[str, Callable[[str], Iterable[str]]] = {
    **dict.fromkeys(_HOSTS, _name_keys),
    **dict.fromkeys(_MAILBOXES, _mailbox_keys),
    "url": _url_keys,
}


def _described(field: str, value: str, feed: str, key: str, notes: list[Note], now: int) -> list[Match]:
    match = {"feed": feed, "indicator": key.removeprefix("//"), "type": kind_of(key), "field": field, "value": value}
    return [match | note.details for note in notes if note.applies(field, now)][:MOST_MATCHES] if notes else [match]
