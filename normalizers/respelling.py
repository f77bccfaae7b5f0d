"""Rewrites a regular expression for Python's engine."""

import re

_GROUPING = re.compile(
    r"\\.|\[\^?\]?(?:[^\]\\]|\\.)*\]|(?P<open>\((?:\?:)?)|\)(?P<times>[*+?]|\{\d*,?\d*\})?(?P<manner>[+?])?|.",
    re.DOTALL,
)


def respelt(source: str) -> str:
    """The same pattern, spelt as Python's engine runs it best.

    `(?:a|)` needs no allocation, as `(?:a)?` does. A possessive group becomes an atomic one, since before 3.11.5
    Python can match the former wrongly.
    """
    pieces: list[str] = []
    opened: list[int] = []
    for token in _GROUPING.finditer(source):
        text = token[0]
        if token["open"]:
            opened.append(len(pieces))
        elif text.startswith(")") and opened:
            start = opened.pop()
            if token["times"] == "?" and token["manner"] != "?" and pieces[start] == "(?:":
                text = f"|){token['manner'] or ''}"
            if token["manner"] == "+":
                pieces[start], text = f"(?>{pieces[start]}", f"{text[:-1]})"
        pieces.append(text)
    return "".join(pieces)
