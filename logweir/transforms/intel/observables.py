"""The one spelling of each thing that can match, so that feeds and events agree.

The spellings of different kinds never coincide, so one table holds them all:

    address  192.0.2.7              range  192.0.2.0/24            hash  lower-case hex
    domain   bad.example            url    //bad.example:81/a?b
"""

import re
import unicodedata
from ipaddress import ip_address, ip_network, summarize_address_range

from normalizers.values import to_address, to_digest

LONGEST_VALUE = 8192
_LONGEST_DOMAIN = 253
_DOMAIN = re.compile(r"(?:[a-z0-9_-]{1,63}\.)+[a-z][a-z0-9-]{1,62}").fullmatch
_URL = re.compile(
    r"(?:([A-Za-z][A-Za-z0-9+.-]*+)://|//)?(?:[^/?#\s]*@)?(\[[\w:.%]*+\]|[^/?#:@\s]++)(?::(\d{1,5}))?([/?][^#]*+)?(?:#.*)?"
).fullmatch
_USUAL_PORTS = {"http": ["80"], "https": ["443"], "ftp": ["21"], "": ["80", "443"]}
_DEFANGED = re.compile(r"[\[({](?:(\.|dot)|(://|:|/))[\])}]|^h(?:xx|\*\*)p(?=s?\[?:)|^(fxp)(?=\[?:)", re.IGNORECASE)
# Such as a range with a mistake in it or a remark after it, which would otherwise pass for a URL.
_NUMERIC = re.compile(r"[\d./-]++(?:[,;|].*)?").fullmatch
_WILDCARD = re.compile(r"^(?:\*?\.|\|\|)|\^$")


def kind_of(key: str) -> str:
    if key.startswith("//"):
        return "url"
    if "/" in key:
        return "range"
    if "." not in key and ":" not in key:
        return "hash"
    return "address" if to_address(key) else "domain"


def domain_key(text: str) -> str | None:
    if len(text) > _LONGEST_DOMAIN + 1:
        return None
    name = text.lower().removesuffix(".")
    if not name.isascii():
        labels = unicodedata.normalize("NFKC", name).split(".")
        if not all(each.isprintable() and each != "\ufffd" for each in name):
            return None
        name = ".".join(label if label.isascii() else f"xn--{label.encode('punycode').decode()}" for label in labels)
    return name if _DOMAIN(name) else None


def host_key(text: str) -> str | None:
    return domain_key(text) or to_address(text.strip("[]"))


def address_key(text: str) -> str | None:
    """An address or a range. A range of all addresses would mark every event, so it is refused."""
    if "/" not in text:
        return to_address(text)
    try:
        network = ip_network(text, strict=False)
    except ValueError:
        return None
    if network.num_addresses == 1:
        return to_address(str(network.network_address))
    return str(network) if network.prefixlen else None


def url_key(text: str) -> str | None:
    """Without the scheme, which many logs lack, or the user, the usual port and the fragment."""
    match = _URL(text) if len(text) <= LONGEST_VALUE else None
    if match is None or (host := host_key(match[2])) is None:
        return None
    port = "" if match[3] is None or match[3] in _USUAL_PORTS.get((match[1] or "").lower(), ()) else f":{match[3]}"
    return f"//{f'[{host}]' if ':' in host else host}{port}/{(match[4] or '').removeprefix('/')}"


def host_in(text: str) -> str:
    """As it is written in a URL of any length, or in `host:port`; empty if there is none."""
    match = _URL(text[:LONGEST_VALUE])
    return match[2] if match else ""


def keys_in_list(text: str) -> list[str]:
    """What an entry of a plain list stands for, whose kind is not given. Nothing, if it is no indicator."""
    if key := domain_key(text) or to_address(text) or to_digest(text):
        return [key]
    text = _WILDCARD.sub("", _DEFANGED.sub(_refanged, text))
    if " " in text or "\t" in text:
        return _span(text)
    if key := domain_key(text) or address_key(text):
        return [key]
    if _NUMERIC(text):
        return _span(text)
    if "/" in text:
        return [key] if (key := url_key(text)) else []
    # The domain of a mail address is no indicator, but the host of `host:port` is.
    return [key] if "@" not in text and (key := host_key(host_in(text))) else _span(text)


def _refanged(match: re.Match[str]) -> str:
    return "." if match[1] else match[2] or ("ftp" if match[3] else "http")


def _span(text: str) -> list[str]:
    """`FIRST-LAST`."""
    first, _, last = text.partition("-")
    try:
        networks = list(summarize_address_range(ip_address(first.strip()), ip_address(last.strip())))
    except (ValueError, TypeError):
        return []
    return [key for network in networks if (key := address_key(str(network)))]
