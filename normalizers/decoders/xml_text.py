"""XML, Windows events included."""

import re
from typing import Any
from xml.etree import ElementTree

from normalizers.decoders import Decoder, Record
from normalizers.decoders.json_text import MAX_DEPTH
from normalizers.errors import Reason, Rejected

# XML 1.0 has no way to write these characters, but Windows writes them, bare or as references.
_FORBIDDEN = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#x0*+(?:[0-8bcef]?|1[0-9a-f]|fff[ef]);|&#0*+(?:[0-8]?|1[124-9]|2\d|3[01]);",
    re.IGNORECASE,
)


def decode(text: str, _scope: object = None) -> Record | None:
    """The root's children by tag. `<Data Name="X">` is filed under X, and text beside attributes under `text`."""
    if not text.startswith("<") or "<!DOCTYPE" in text:  # a DTD could expand entities without bound
        return None
    root = _parse(text)
    if root is None and _FORBIDDEN.search(text):
        root = _parse(_FORBIDDEN.sub("\ufffd", text))
    record = None if root is None else _convert(root, 1)
    return record if isinstance(record, dict) else None


def _parse(text: str) -> ElementTree.Element | None:
    try:
        return ElementTree.fromstring(text)
    except (ElementTree.ParseError, ValueError):
        return None


def decoder() -> Decoder:
    return decode


def _convert(element: ElementTree.Element, depth: int) -> Any:
    if depth > MAX_DEPTH // 2:  # a repeated tag adds a list, so each level can count twice in the stored JSON
        raise Rejected(Reason.TOO_DEEP, f"XML nested more than {MAX_DEPTH // 2} deep")
    text = (element.text or "").strip()
    if not element.attrib and not len(element):
        return text
    node: Record = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    for child in element:
        name = child.tag.rpartition("}")[2]
        if name == "Data" and "Name" in child.attrib:
            name = child.attrib.pop("Name")
        value = _convert(child, depth + 1)
        if name not in node:
            node[name] = value
        elif isinstance(node[name], list):
            node[name].append(value)
        else:
            node[name] = [node[name], value]
        text += (child.tail or "").strip()
    if text:
        node.setdefault("text", text)
    return node
