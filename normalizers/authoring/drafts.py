"""A first definition, inferred from some of a product's frames."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from normalizers.authoring import shapes
from normalizers.authoring.shapes import ANY, REST, Shape, shape_of
from normalizers.authoring.templates import Templates
from normalizers.decoders import Record, delimited
from normalizers.engine.log_formats import Layout, leaves, literal, path_step
from normalizers.engine.patterns import compile_regex, expand
from normalizers.samples import Sample
from normalizers.values import COMMON_CHECKS

_MOST_FORMATS = 12
_MOST_REQUIRED = 4

# The usual names of each field, in lower case and without punctuation.
_USUAL_KEYS = {
    "observed_at": "observedat timestamp eventtime time datetime ts date created createdat when",
    "event_type": "eventtype event eventname type kind category",
    "host": "hostname host device devname server node",
    "process": "process program app application service",
    "user": "username user account login actor principal useremail email userid who",
    "src_ip": "srcip sourceip src source clientip client remoteaddr remoteip ip ipaddress peer addr from",
    "src_port": "srcport sourceport sport spt clientport",
    "dst_ip": "dstip destinationip destip dst dest destination serverip target to",
    "dst_port": "dstport destinationport destport dport dpt port",
    "protocol": "proto protocol transport",
    "action": "action act operation op verb verdict",
    "outcome": "outcome result status success ok verdict action",
    "severity": "severity level loglevel lvl priority",
    "message": "message msg description text",
    "file_name": "filename file filepath",
    "file_hash": "filehash sha256 sha1 md5 hash",
    "domain": "domain qname",
    "url": "url uri requesturi path",
    "http_method": "httpmethod method",
    "http_status": "httpstatus statuscode status",
}
# For each placeholder: its pattern, with `@` for the capture's name, and the fields that it fills in turn.
_CAPTURES = {
    "<url>": (r"""(?P<@>[^ \t"'<>\])]+)""", ["url"]),
    "<mac>": ("%{MAC:@}", ["mac"]),
    "<id>": ("%{UUID:@}", ["id"]),
    "<clock>": ("%{CLOCK:@}", ["clock"]),
    "<ip>": ("%{IP:@}", ["src_ip", "dst_ip"]),
    "<hex>": ("%{HEX:@}", []),
    "<level>": ("%{LEVEL:@}", ["severity"]),
    "<path>": (r"(?P<@>/[^ \t]*)", ["path"]),
    "<text>": ('"%{QUOTED:@}"', []),
    "<number>": (r"(?P<@>\d+(?:\.\d+)*)", []),
    ANY: (r"(?P<@>\S+)", []),
    REST: ("%{REST:@}", ["message"]),
}
_PLACEHOLDER = re.compile(f"({'|'.join(map(re.escape, [*_CAPTURES, '<time>']))})")
_USER_FOLLOWS = re.compile(r"(?i)\b(?:user|username|account|for|by)[ =:]+$")


def draft(name: str, frames: Sequence[Sample]) -> tuple[dict[str, Any], list[Sample]]:
    """The definition, and a frame or two for each of its formats."""
    headings = frames[0].raw if _opens_with_headings(frames) else None
    templates = Templates[Sample]()
    for frame in frames[bool(headings) :]:
        templates.add(frame.raw, frame)
    ranked = templates.ranked()
    texts = [each.shape for each in ranked if each.shape.kind == "text"]
    formats: list[Layout] = []
    for template in ranked[:_MOST_FORMATS]:
        if (layout := _format(template.shape, template.members, headings)) not in formats:
            formats.append(layout)
    programs = sorted({each.shape.program.lower() for each in ranked if each.shape.program})
    if len(texts) > 1 and (opening := _shared_opening(texts)):
        # For the messages that the frames did not show. It claims a line only if its opening is the product's own.
        first = next(each for each in ranked if each.shape.kind == "text")
        formats.append(_text(replace(first.shape, words=(*opening, REST)), first.members[0].raw))
    if programs:
        formats.append({"decode": "text"})
    definition = {"title": name, "about": f"Logs of {name}."} | ({"programs": programs} if programs else {})
    chosen = [frame for template in ranked[:_MOST_FORMATS] for frame in template.members[:2]]
    return definition | {"set": {"event_type": name}, "formats": formats}, chosen


def _opens_with_headings(frames: Sequence[Sample]) -> bool:
    if len(frames) < 2 or re.search(r"\b\d", frames[0].raw):
        return False
    first, second = shape_of(frames[0].raw), shape_of(frames[1].raw)
    return first.kind == second.kind == "csv" and bool({*second.words} & {*shapes.PLACEHOLDERS})


def _format(shape: Shape, frames: Sequence[Sample], headings: str | None) -> Layout:
    first = shape_of(frames[0].raw)
    if columns := delimited.header_columns(frames[0].header):
        return _table(first.body, "\t" if "\t" in first.body else " ", list(columns), None)
    if shape.kind == "text":
        return _text(shape, first.body)
    if shape.kind == "csv":
        named = [cell.strip() for cell in delimited.split(headings, shape.delimiter)] if headings else []
        return _table(first.body, shape.delimiter, named, shape)
    if shape.kind in ("cef", "leef"):
        return {"use": shape.kind, "require": [f"deviceVendor={shape.words[1]}", f"deviceProduct={shape.words[2]}"]}
    records = [shape_of(frame.raw).record for frame in frames]
    always = [key for key in records[0] if path_step(key) and all(each.get(key) is not None for each in records)]
    # Keys that every product uses would not tell this one from the others.
    usual = {key for keys in _USUAL_KEYS.values() for key in keys.split()}
    required = sorted((key for key in always if key in shape.words), key=lambda key: _plain(key) in usual)
    layout: Layout = {"decode": shape.kind, "require": [path_step(key) for key in required[:_MOST_REQUIRED]]}
    if shape.kind == "kv":
        if shape.lead:
            layout = {"pattern": rf"{_pattern(shape.lead, first.body)}\s+%{{REST:body}}"} | layout
        if shape.delimiter != " ":
            layout["options"] = {"separator": shape.delimiter}
        layout["contains"] = [f"{key}=" for key in required[:1]]
    return layout | {"map": _mapping(records)}


def _table(body: str, delimiter: str, columns: list[str], shape: Shape | None) -> Layout:
    """Without a shape, it is a file whose `#Fields` line names the columns."""
    cells = delimited.split(body, delimiter)
    options: dict[str, Any] = {"delimiter": delimiter}
    if shape is None:
        columns_line = "#[Ff]ields:?\\s+" + r"[\s,]+".join(map(literal, columns))
        found = {"detect_header": columns_line}
        options["header"] = "true"
    else:
        kinds = [_kind(word, body, "").replace(":@", "") if word in shapes.VALUES else None for word in shape.words]
        gap = literal(delimiter)
        cell = f'(?>(?:"[^"]*+")*)[^{gap}]*+'
        pieces = [f'"?{kind}"?' if kind and "@" not in kind else cell for kind in kinds]
        runs = [(piece, len(list(same))) for piece, same in groupby(pieces[1:])]
        rest = "".join(f"(?:{gap}{piece}){{{count}}}" if count > 1 else gap + piece for piece, count in runs)
        found = {"pattern": f"(?P<body>{pieces[0]}{rest})"} | ({"detect": "true"} if {*pieces} != {cell} else {})
    if len(columns) != len(cells):
        spare = {"<time>": ["time"], "<ip>": ["src_ip", "dst_ip"], "<level>": ["level"], "<url>": ["url"]}
        words = shape.words if shape else [ANY] * len(cells)
        columns = [spare[word].pop(0) if spare.get(word) else f"column_{n}" for n, word in enumerate(words, 1)]
    mapping = _mapping([delimited.to_record(columns, cells)])
    return found | {"decode": "csv", "options": options | {"columns": columns}, "map": mapping}


def _plain(key: str) -> str:
    return re.sub(r"[^a-z0-9]", "", key.lower())


def _mapping(records: Sequence[Record]) -> dict[str, str]:
    """For each field, the path with the most usual name whose value passes the field's check."""
    values = {path: value for record in reversed(records) for path, value in leaves(record) if value}
    read_time = Sample(raw="").scope().read_time
    mapping = {}
    if read_time(f"{values.get('date')} {values.get('time')}"):
        mapping["observed_at"] = "{date} {time}"
    for field, keys in _USUAL_KEYS.items():
        check = COMMON_CHECKS.get(field) or read_time
        spellings = ((path, (_plain(path), _plain(path.rpartition(".")[2]))) for path in values)
        fitting = [(path, names) for path, names in spellings if check(values[path]) is not None]
        if path := next((path for key in keys.split() for path, names in fitting if key in names), None):
            mapping.setdefault(field, path)
    return mapping


def _text(shape: Shape, example: str) -> Layout:
    layout = {"pattern": _pattern(shape.words, example)}
    own_words = sum(bool(re.search("[A-Za-z]{2}", _PLACEHOLDER.sub("", word))) for word in shape.words)
    return layout | {"detect": "true"} if own_words and not shape.program else layout


def _shared_opening(texts: Sequence[Shape]) -> list[str]:
    opening = []
    for first, *others in zip(*(shape.words[:-1] for shape in texts), strict=False):
        if any(other != first for other in others):
            break
        opening.append(first)
    return opening if len(opening) > 1 else []


def _kind(placeholder: str, example: str, name: str) -> str:
    if placeholder != "<time>":
        return _CAPTURES[placeholder][0]
    for macro in ("ISOTIME", "CLFTIME", "CTIME", "BSDTIME"):
        if compile_regex(expand(f"%{{{macro}}}", {})).search(example):
            return f"%{{{macro}:@}}"
    spelt = r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4},? %{CLOCK}(?: [AP]M)?"
    if compile_regex(expand(spelt, {})).search(example):
        return f"(?P<@>{spelt})" if name else f"(?:{spelt})"
    return "%{EPOCH:@}"


def _pattern(words: Sequence[str], example: str) -> str:
    """A capture for each placeholder, named after its kind or the word before it."""
    pieces = _PLACEHOLDER.split(" ".join(words))
    gap = r"\s+" if re.search(r"\t|  ", example) else " "
    pattern, names = "", list[str]()
    for before, placeholder in zip(pieces[::2], [*pieces[1::2], None], strict=True):
        pattern += literal(before).replace(" ", gap)
        if placeholder:
            names.append(_name(placeholder, before, names))
            # A client chooses its user name, so the fields after it are the last that fit.
            capture = "%{REST:@}" if (names[-1], placeholder) == ("user", ANY) else _kind(placeholder, example, "@")
            if placeholder == "<number>" and not re.search(r"(?<![\d.:])\d+(?:\.\d+){1,2}(?![\d.])", example):
                capture = "%{INT:@}"
            pattern += capture.replace("@", names[-1])
    return pattern


def _name(placeholder: str, before: str, taken: Sequence[str]) -> str:
    wanted = ["observed_at"] if placeholder == "<time>" else list(_CAPTURES[placeholder][1])
    if placeholder == "<number>" and before.lower() in (":", "]:", " port ") and taken[-1:] in (["src_ip"], ["dst_ip"]):
        wanted = [taken[-1].replace("ip", "port")]
    elif placeholder in (ANY, "<text>") and _USER_FOLLOWS.search(before):
        wanted = ["user"]
    if (word := re.search(r"([A-Za-z]{3,20})[ =:#]+$", before)) and word[1].lower() not in (*COMMON_CHECKS, "body"):
        wanted.append(word[1].lower())
    return next((name for name in wanted if name not in taken), f"value_{len(taken) + 1}")
