"""Patterns for lines of text: one for the opening that they share, and a rule for each message that says something."""

import re
from collections.abc import Sequence

from normalizers.authoring.shapes import ANY, REST, Shape, shape_of
from normalizers.authoring.templates import Template
from normalizers.authoring.usual_keys import USUAL_KEYS, plain
from normalizers.engine.log_formats import Layout, literal
from normalizers.engine.patterns import compile_pattern, compile_regex, expand
from normalizers.samples import Sample
from normalizers.values import COMMON_CHECKS, COMMON_FIELDS

MOST_RULES = 8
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
_USER_FOLLOWS = re.compile(r"(?i)\b(?:user|username|account|for|by|as)[ =:]+$")

_WORD_BEFORE = re.compile(r"(?<![\w.-])([A-Za-z][\w.-]{0,30}?)([ =:#'\"(\[]+)$")
_UNIT_AFTER = re.compile(r" ?([A-Za-z]{1,20})\b")
_DURATIONS = ("ms", "s", "us", "sec", "seconds")
_SMALL_WORDS = frozenset(re.findall(r"\w+", "a an and as at by for from has in is of on or the to was with"))
_BRACKETED = re.compile(r"\[[^\[\]]+\]:?").fullmatch


def text_formats(templates: Sequence[Template[Sample]]) -> list[Layout]:
    """The templates are ranked. Messages that the frames did not show are taken too, if the product can be told."""
    examples = [shape_of(each.members[0].raw).body for each in templates]
    opening = _shared_opening([each.shape for each in templates]) if len(templates) > 1 else []
    has_tag = all(each.shape.program for each in templates)
    if not (has_tag or opening):
        pairs = zip(templates[:MOST_RULES], examples, strict=False)
        return [_whole(each.shape.words, example, has_tag=bool(each.shape.program)) for each, example in pairs]
    layout: Layout = _whole((*opening, REST), examples[0], has_tag=has_tag) if opening else {"decode": "text"}
    patterns = (
        pattern_of(each.shape.words[len(opening) :], example, taken=_names(layout.get("pattern", "")) - {"message"})
        for each, example in zip(templates, examples, strict=True)
    )
    # A rule that fills a field of the event is worth more than one that only names a number.
    telling = sorted(filter(_names, dict.fromkeys(patterns)), key=lambda each: _names(each).isdisjoint(COMMON_FIELDS))
    rules = [{"match": f"{pattern}$"} for pattern in telling[:MOST_RULES]]
    if not has_tag and "detect" not in layout:  # an opening of values alone could be any product's
        pairs = zip(templates[:MOST_RULES], examples, strict=False)
        wholes = (_whole(each.shape.words, example, has_tag=False) for each, example in pairs)
        layout["detect"] = [each["pattern"] for each in wholes if "detect" in each]
    return [layout | {"rules": rules} if rules else layout]


def _names(pattern: str) -> set[str]:
    return {capture.name for capture in compile_pattern(pattern, {}).captures}


def _has_own_words(words: Sequence[str]) -> bool:
    return any(re.search("[A-Za-z]{2}", _PLACEHOLDER.sub("", word)) for word in words)


def _whole(words: Sequence[str], example: str, *, has_tag: bool) -> Layout:
    layout = {"pattern": pattern_of(words, example)}
    return layout | {"detect": "true"} if _has_own_words(words) and not has_tag else layout


def _shared_opening(texts: Sequence[Shape]) -> list[str]:
    opening = []
    for words in zip(*(shape.words[:-1] for shape in texts), strict=False):
        if len(set(words)) == 1:
            opening.append(words[0])
        elif all(_BRACKETED(word) or word == ANY for word in words):
            opening.append(ANY)
        elif opening and set(words) == {ANY, "<level>"}:
            opening.append("<level>")
        else:
            break
    return opening if any(map(_PLACEHOLDER.search, opening)) or len(opening) > 1 else []


def capture_of(placeholder: str, example: str, name: str) -> str:
    if placeholder != "<time>":
        return _CAPTURES[placeholder][0]
    for macro in ("ISOTIME", "CLFTIME", "CTIME", "BSDTIME"):
        if compile_regex(expand(f"%{{{macro}}}", {})).search(example):
            return f"%{{{macro}:@}}"
    spelt = r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4},? %{CLOCK}(?: [AP]M)?"
    if compile_regex(expand(spelt, {})).search(example):
        return f"(?P<@>{spelt})" if name else f"(?:{spelt})"
    return "%{EPOCH:@}"


def pattern_of(words: Sequence[str], example: str, taken: set[str] | None = None) -> str:
    """A value is captured if its kind or a neighbouring word gives it a name. The others stay in the message."""
    pieces = _PLACEHOLDER.split(" ".join(words))
    gap = r"\s+" if re.search(r"\t|  ", example) else " "
    pattern, names = "", sorted(taken or ())
    for before, placeholder, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        name = _name(placeholder, before, after, names)
        # A client chooses its user name, so the fields after it are the last that fit.
        capture = "%{REST:@}" if (name, placeholder) == ("user", ANY) else capture_of(placeholder, example, "@")
        if placeholder == "<number>" and not re.search(r"(?<![\d.:])\d+(?:\.\d+){1,2}(?![\d.])", example):
            capture = "%{INT:@}"
        capture = capture.replace("@", name) if name else capture.replace(":@", "").replace("?P<@>", "?:")
        pattern += literal(before).replace(" ", gap) + capture
        names.append(name)
    return pattern + literal(pieces[-1]).replace(" ", gap)


def _name(placeholder: str, before: str, after: str, taken: Sequence[str]) -> str:
    wanted = ["observed_at"] if placeholder == "<time>" else list(_CAPTURES[placeholder][1])
    found, previous = _WORD_BEFORE.search(before), taken[-1] if taken else ""
    word = re.sub(r"\W", "_", found[1].lower()) if found else ""
    if placeholder == "<number>" and before.lower() in (":", "]:", " port ") and previous in ("src_ip", "dst_ip"):
        wanted = [previous.replace("ip", "port")]
    elif found and "=" in found[2]:
        fields = [field for field, keys in USUAL_KEYS.items() if plain(word) in keys.split()]
        wanted = [field for field in fields if placeholder in (ANY, "<text>") or field in wanted][:1]
    elif placeholder in (ANY, "<text>") and _USER_FOLLOWS.search(before):
        wanted = ["user"]
    elif placeholder == "<ip>" and word == "to":
        wanted = ["dst_ip"]
    elif placeholder == "<number>" and (unit := _UNIT_AFTER.match(after)) and unit[1].lower() not in _SMALL_WORDS:
        noun = unit[1].lower()
        wanted = [f"duration_{noun}"] if noun in _DURATIONS else [noun] if noun.endswith("s") else []
    reserved = (*COMMON_CHECKS, *_SMALL_WORDS, "body", "")
    wanted += [word] if word not in reserved else []
    return next((name for name in wanted if name not in taken), "")
