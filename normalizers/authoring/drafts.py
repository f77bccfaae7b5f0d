"""A first definition, inferred from some of a product's frames."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from normalizers.authoring import shapes
from normalizers.authoring.shapes import ANY, Shape, shape_of
from normalizers.authoring.templates import Templates
from normalizers.authoring.text_drafts import capture_of, pattern_of, text_formats
from normalizers.authoring.usual_keys import USUAL_KEYS, plain
from normalizers.decoders import Record, delimited
from normalizers.engine.log_formats import Layout, leaves, literal, path_step
from normalizers.samples import Sample
from normalizers.values import COMMON_CHECKS

_MOST_FORMATS = 12
_MOST_REQUIRED = 4


def draft(name: str, frames: Sequence[Sample]) -> tuple[dict[str, Any], list[Sample]]:
    """The definition, and a frame or two for each of its formats."""
    headings = frames[0].raw if _opens_with_headings(frames) else None
    templates = Templates[Sample]()
    for frame in frames[bool(headings) :]:
        templates.add(frame.raw, frame)
    ranked = templates.ranked()
    texts = [
        each for each in ranked if each.shape.kind == "text" and not delimited.header_columns(each.members[0].header)
    ]
    formats: list[Layout] = []
    for template in [each for each in ranked if each not in texts][:_MOST_FORMATS]:
        if (layout := _format(template.shape, template.members, headings)) not in formats:
            formats.append(layout)
    formats += text_formats(texts) if texts else []
    programs = sorted({each.shape.program.lower() for each in ranked if each.shape.program})
    if programs and formats[-1].get("decode") != "text":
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
    if shape.kind == "csv":
        named = [cell.strip() for cell in delimited.split(headings, shape.delimiter)] if headings else []
        return _table(first.body, shape.delimiter, named, shape)
    if shape.kind in ("cef", "leef"):
        return {"use": shape.kind, "require": [f"deviceVendor={shape.words[1]}", f"deviceProduct={shape.words[2]}"]}
    records = [shape_of(frame.raw).record for frame in frames]
    always = [key for key in records[0] if path_step(key) and all(each.get(key) is not None for each in records)]
    # Keys that every product uses would not tell this one from the others.
    usual = {key for keys in USUAL_KEYS.values() for key in keys.split()}
    required = sorted((key for key in always if key in shape.words), key=lambda key: plain(key) in usual)
    layout: Layout = {"decode": shape.kind, "require": [path_step(key) for key in required[:_MOST_REQUIRED]]}
    if shape.kind == "kv":
        if shape.lead:
            layout = {"pattern": rf"{pattern_of(shape.lead, first.body)}\s+%{{REST:body}}"} | layout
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
        kinds = [
            capture_of(word, body, "").replace(":@", "") if word in shapes.VALUES else None for word in shape.words
        ]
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


def _mapping(records: Sequence[Record]) -> dict[str, str]:
    """For each field, the path with the most usual name whose value passes the field's check."""
    values = {path: value for record in reversed(records) for path, value in leaves(record) if value}
    read_time = Sample(raw="").scope().read_time
    mapping = {}
    if read_time(f"{values.get('date')} {values.get('time')}"):
        mapping["observed_at"] = "{date} {time}"
    for field, keys in USUAL_KEYS.items():
        check = COMMON_CHECKS.get(field) or read_time
        spellings = ((path, (plain(path), plain(path.rpartition(".")[2]))) for path in values)
        fitting = [(path, names) for path, names in spellings if check(values[path]) is not None]
        if path := next((path for key in keys.split() for path, names in fitting if key in names), None):
            mapping.setdefault(field, path)
    return mapping
