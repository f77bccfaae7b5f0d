"""Installs the index template, without getting in the way of one that the cluster already has."""

import re
from fnmatch import fnmatchcase
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import msgspec

from logweir.core.errors import RemoteError
from logweir.outputs.destinations._index_template import template
from logweir.outputs.destinations._templates import with_placeholders_as

if TYPE_CHECKING:
    from logweir.core.web.client import Client, Reply

_OURS = re.compile(r"logweir-[0-9a-f]{12}")
_CARRIED_ON = ("template", "composed_of", "ignore_missing_component_templates", "data_stream")
Template = dict[str, Any]


def install_template(client: "Client", product: str, index: str, body_format: str) -> None:
    """An index takes one template alone. So ours carries on the one that it outranks, or yields to its mappings."""
    name = "logweir-" + sha256(with_placeholders_as(index, "*").encode()).hexdigest()[:12]
    listed = _listing(client, "_index_template").get("index_templates", ())
    templates: dict[str, Template] = {each["name"]: each["index_template"] for each in listed}
    installed, link = templates.pop(name, None), f"_index_template/{name}"
    if installed and "version" not in installed:  # the user has taken it over
        return
    theirs = _standing(client, templates, with_placeholders_as(index, "0"))
    has_mappings = theirs.get("composed_of") or theirs.get("template", {}).get("mappings")
    if has_mappings and not theirs.get("_meta", {}).get("managed"):
        if installed:
            _checked(client.send("DELETE", link))
        return
    if (about := client.send("GET")).ok:  # the server knows what it is better than the config does
        product = "opensearch" if b'"opensearch"' in about.body else "elasticsearch"
    wanted = _over(template(product, index, body_format), theirs)
    wanted["_meta"] = {"logweir": sha256(msgspec.json.encode(wanted, order="sorted")).hexdigest()[:16]}
    if not installed or installed.get("_meta") != wanted["_meta"]:
        _checked(client.send("PUT", link, json=wanted))


def _standing(client: "Client", templates: dict[str, Template], index: str) -> Template:
    """The template that this index would take, were it not for ours. Legacy ones count only if no other matches."""

    def matches(each: Template) -> bool:
        return any(fnmatchcase(index, pattern) for pattern in each["index_patterns"])

    if theirs := [each for name, each in templates.items() if not _OURS.fullmatch(name) and matches(each)]:
        return max(theirs, key=lambda each: each.get("priority", 0))
    legacy: Template = {}
    for each in sorted(filter(matches, _listing(client, "_template").values()), key=lambda each: each["order"]):
        legacy = _merged(legacy, {key: each[key] for key in ("settings", "mappings", "aliases") if each.get(key)})
    return {"template": legacy}


def _over(ours: Template, theirs: Template) -> Template:
    kept = {key: theirs[key] for key in _CARRIED_ON if key in theirs}
    return _merged(ours, kept) | {"priority": max(ours["priority"], theirs.get("priority", 0) + 1)}


def _merged(base: Template, over: Template) -> Template:
    both = (key for key in over if isinstance(base.get(key), dict) and isinstance(over[key], dict))
    return base | over | {key: _merged(base[key], over[key]) for key in both}


def _listing(client: "Client", link: str) -> dict[str, Any]:
    reply = client.send("GET", link)
    listing: dict[str, Any] = {} if reply.status == 404 else _checked(reply).json(dict[str, Any])
    return listing


def _checked(reply: "Reply") -> "Reply":
    if reply.status in (400, 403):
        raise RemoteError(
            f"{reply.origin} refused the index template (HTTP {reply.status}); allow manage_index_templates, "
            "remove a template that overlaps it, or set install_template = false"
        )
    return reply.checked()
