"""Writes a small event log file, in the binary XML of [MS-EVEN6], without templates."""

import struct
from xml.etree import ElementTree

CHUNK_BYTES = 65_536


def _counted(text):
    return struct.pack("<H", len(text)) + text.encode("utf-16-le")


def _name(text, at):
    """A name that is spelt out where it is used: its offset points just past itself."""
    return struct.pack("<IIH", at + 4, 0, 0) + _counted(text) + b"\0\0"


def _element(node, at):
    body = _name(node.tag, at + 5)
    if node.attrib:
        attributes = b""
        for key, value in node.attrib.items():
            attributes += b"\x06" + _name(key, at + 10 + len(body) + len(attributes)) + b"\x05\x01" + _counted(value)
        body += struct.pack("<I", len(attributes)) + attributes
    body += b"\x02" + (b"\x05\x01" + _counted(node.text) if node.text else b"")
    for child in node:
        body += _element(child, at + 5 + len(body))
    return (b"\x41" if node.attrib else b"\x01") + struct.pack("<I", len(body) + 1) + body + b"\x04"


def chunk(events):
    records, last = b"", 0
    for number, event in enumerate(events, 1):
        last = 512 + len(records)
        xml = b"\x0f\x01\x01\x00" + _element(ElementTree.fromstring(event), last + 28) + b"\0"
        size = struct.pack("<I", len(xml) + 28)
        records += b"**\0\0" + size + struct.pack("<QQ", number, 134 * 10**15) + xml + size
    header = struct.pack("<8sQQQQIII", b"ElfChnk", 1, len(events), 1, len(events), 128, last, 512 + len(records))
    return (header.ljust(512, b"\0") + records).ljust(CHUNK_BYTES, b"\0")


def file_header(chunks):
    return struct.pack("<8sQQQIHHHH", b"ElfFile", 0, chunks - 1, 1, 128, 1, 3, 4096, chunks).ljust(4096, b"\0")
