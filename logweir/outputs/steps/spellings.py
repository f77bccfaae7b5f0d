"""The ways in which a hidden value may stand in text, and how it is taken out."""

import json
import re
from ipaddress import ip_address
from urllib.parse import quote, quote_plus, unquote

from normalizers.values import to_address

# A shorter value is only taken where it is a word of its own: `admin` is not in `administrator`.
_DISTINCTIVE_LENGTH = 8
_UNSPACED_SCRIPTS = "\u0e00"
_ESCAPE = re.compile(r"(?:%[\da-f]{2}|\\[nrt]|\\u[\da-f]{4}|\\x[\da-f]{2}|#0\d\d)\Z").search
_NUMBER_BEFORE = re.compile(r"\d[.:/-]").fullmatch
_NUMBER_AFTER = re.compile(r"[.:/-]\d").match
_COMMON_NAME = re.compile(r"(?:cn|uid)=((?>(?:[^,\\]|\\.)+)),", re.IGNORECASE).match
_MAC = re.compile(r"[\da-f]{2}(?::[\da-f]{2}){5}").fullmatch


def bare_name(account: str) -> str:
    """`name`, of `DOMAIN\\name`, `name@domain`, `CN=name,…` or an ARN that ends in `/name`."""
    if found := _COMMON_NAME(account):
        return found[1].replace("\\", "")
    name = account.rpartition("\\")[2].rpartition("/")[2]
    return (name.partition("@")[0] or name).strip() or account


def spellings_of(text: str, *, is_account: bool) -> list[str]:
    """In lower case. A mere placeholder, such as `-`, has none."""
    found = _encodings(text)
    if is_account:
        name = bare_name(text)
        found |= _encodings(name)
        if len(name) > 8 or " " in name:  # its profile folder's short name on Windows
            found.add(re.sub(r"[ .]", "", name)[:6] + "~1")
    if address := to_address(text):
        found |= {address, address.replace(".", "-")}
        if ":" in address:
            longhand = ip_address(address).exploded
            found |= {longhand, ":".join(part.lstrip("0") or "0" for part in longhand.split(":"))}
    if _MAC(text):
        digits = text.replace(":", "")
        found |= {text.replace(":", "-"), digits, f"{digits[:4]}.{digits[4:8]}.{digits[8:]}"}
    return list({each.lower() for each in found}) if any(map(str.isalnum, text)) else []


def _encodings(text: str) -> set[str]:
    """As it may also stand inside a URL, inside JSON in a string, or in a web server's log."""
    if text.isascii() and text.replace(".", "").isalnum():
        return {text}
    in_json = {json.dumps(text, ensure_ascii=only_ascii)[1:-1] for only_ascii in (True, False)}
    in_url = {quote(text), quote(text, safe=""), quote(text, safe="@"), quote_plus(text), unquote(text)}
    in_log = text.encode().decode("ascii", "backslashreplace")
    return {text, in_log, *in_url, *in_json, *(each.replace("/", "\\/") for each in in_json)} - {""}


def replaced(text: str, spelling: str, replacement: str, *, is_account: bool) -> str:
    lowered = text.lower()
    kept = text if len(lowered) == len(text) else lowered  # a few letters change length with their case
    pieces, done, start = [], 0, lowered.find(spelling)
    while start >= 0:
        end = start + len(spelling)
        if _stands_alone(lowered, start, end, is_account):
            pieces.append(kept[done:start])
            done = end
        start = lowered.find(spelling, max(done, start + 1))
    return replacement.join([*pieces, kept[done:]]) if pieces else text


def _stands_alone(text: str, start: int, end: int, is_account: bool) -> bool:
    is_short = end - start < _DISTINCTIVE_LENGTH
    if start and _joins(text[start - 1], text[start], is_short) and not _ESCAPE(text[max(start - 6, 0) : start]):
        return False
    if end < len(text) and _joins(text[end - 1], text[end], is_short):
        return False
    # The account `1` is not part of an address or a time.
    is_number = is_account and is_short and text[start:end].isdigit()
    return not (is_number and (_NUMBER_BEFORE(text[max(start - 2, 0) : start]) or _NUMBER_AFTER(text, end)))


def _joins(left: str, right: str, is_short: bool) -> bool:
    pair = left + right
    return pair.isalnum() and max(pair) < _UNSPACED_SCRIPTS if is_short else pair.isdigit()
