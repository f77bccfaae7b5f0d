"""Drops and masks fields. A masked value is taken out wherever else it stands in the event."""

import json
from collections.abc import Iterator, Sequence
from ipaddress import ip_address
from typing import Any
from urllib.parse import quote, quote_plus, unquote

from logweir.core.rules import Event, field_reader
from normalizers.engine.paths import Step, parse_path, take_step
from normalizers.event import KINDS
from normalizers.values import to_address

MASK = "***"
# They hold no log text: they are made by logweir, or are one of a few fixed words.
_KEPT = frozenset(
    ["event_id", "observed_at", "source_connector", "raw_sha256", "evidence", "ingested_at", "schema_version"]
) | {name for name, kind in KINDS.items() if kind.words}


def _holders(node: Any, steps: Sequence[Step]) -> Iterator[tuple[Any, Any]]:
    """Each container that holds the path's end, with the key or index. It looks into every item of a list."""
    step, found = steps[0], list[tuple[Any, Sequence[Step]]]()
    if isinstance(node, list):
        if isinstance(step, tuple):
            found = [(index, steps[1:]) for index, item in enumerate(node) if take_step(item, step) is not None]
        elif step.isdecimal() and int(step) < len(node):
            found = [(int(step), steps[1:])]
        else:
            found = [(index, steps) for index in range(len(node))]
    elif isinstance(node, dict):
        if isinstance(step, tuple):
            yield from _holders([node], steps)
        key = ""
        for count, step in enumerate(steps, 1):  # vendors' keys have dots in them
            if isinstance(step, tuple):
                break
            if (key := f"{key}.{step}" if key else step) in node:
                found.append((key, steps[count:]))
    for place, rest in found:
        yield from _holders(node[place], rest) if rest else [(node, place)]


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _leaves(inner)
    elif value is not None and not isinstance(value, bool) and value != "":
        yield str(value)


def _spellings(text: str) -> set[str]:
    """As it may also stand inside a URL, inside JSON in a string, in a web server's log, or as a longhand address."""
    spellings = {text}
    if not (text.isascii() and text.isalnum()):
        in_json = {json.dumps(text, ensure_ascii=only_ascii)[1:-1] for only_ascii in (True, False)}
        spellings |= in_json | {spelling.replace("/", "\\/") for spelling in in_json}
        spellings |= {quote(text), quote(text, safe=""), quote(text, safe="@"), quote_plus(text), unquote(text)}
        spellings.add(text.encode().decode("ascii", "backslashreplace"))
    if ":" in (address := to_address(text) or ""):
        longhand = ip_address(address).exploded
        spellings |= {address, longhand, ":".join(part.lstrip("0") or "0" for part in longhand.split(":"))}
    return {spelling.lower() for spelling in spellings if spelling}


class Masker:
    def __init__(self, drop: Sequence[str], mask: Sequence[str]) -> None:
        self._drop = [parse_path(path) for path in drop]
        self._mask = [parse_path(path) for path in mask]
        # A rule's reader also finds a value in JSON that is inside a string.
        self._readers = [field_reader(path) for path in mask]

    def apply(self, event: Event) -> Event:
        masked = [place for steps in self._mask for place in _holders(event, steps)]
        values = [*(holder[key] for holder, key in masked), *(read(event) for read in self._readers)]
        dropped = [place for steps in self._drop for place in _holders(event, steps)]
        secrets = sorted(set[str]().union(*map(_spellings, set(_leaves(values)))), key=len, reverse=True)
        for holder, key in masked:
            # `fields` and its like stay objects, as the schema says.
            holder[key] = dict.fromkeys(holder[key], MASK) if holder is event and type(holder[key]) is dict else MASK
        for holder, key in dropped:
            if isinstance(holder, dict):
                holder.pop(key, None)
            else:
                holder[key] = None
        if not secrets:
            return event
        _hide_what_matched(event, secrets)
        return {
            key: value if key in _KEPT else _scrub(value, secrets, keys_too=key == "fields")
            for key, value in event.items()
        }


def _hide_what_matched(event: Event, secrets: list[str]) -> None:
    """An indicator may give a masked value away without being it, as its URL with no scheme or its parent domain."""
    matches = event.get("enrichment", {}).get("intel")
    for match in (each for each in matches if isinstance(each, dict)) if isinstance(matches, list) else ():
        value = str(match.get("value"))
        if event.get(str(match.get("field"))) == MASK or _without(value, secrets) != value:
            match.update({key: MASK for key in ("indicator", "value", "name") if key in match})


def _scrub(value: Any, secrets: list[str], *, keys_too: bool) -> Any:
    """Some vendors key by user or address; the keys outside `fields` are logweir's own."""
    if isinstance(value, str):
        return _without(value, secrets)
    if isinstance(value, list):
        return [_scrub(inner, secrets, keys_too=keys_too) for inner in value]
    if isinstance(value, dict):
        scrubbed = {}
        for key, inner in value.items():
            name = _without(key, secrets) if keys_too else key
            while name in scrubbed:
                name += "*"
            scrubbed[name] = _scrub(inner, secrets, keys_too=keys_too)
        return scrubbed
    return MASK if isinstance(value, int | float) and not isinstance(value, bool) and str(value) in secrets else value


def _without(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        lowered = text.lower()
        if secret in lowered:
            kept = text if len(lowered) == len(text) else lowered  # a few letters change length with their case
            pieces, start = [], 0
            for piece in lowered.split(secret):
                pieces.append(kept[start : start + len(piece)])
                start += len(piece) + len(secret)
            text = MASK.join(pieces)
    return text
