"""The text that a pattern cannot match without, by which detection passes over most fingerprints unread."""

import re
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from typing import Any

# How much a character narrows the search: every log is full of some, and few have others.
_WEIGHTS = dict.fromkeys(" .:-/0123456789", 1) | dict.fromkeys("[]", 2) | dict.fromkeys('%\t@|#<>{_,="', 6)
_LETTER, _LEAST, _PLENTY = 3, 6, 30


@lru_cache(maxsize=256)
def parse_regex(pattern: str) -> Any:
    """`re` offers no public view of a parsed pattern, so a node that is not known must only yield nothing."""
    return import_module("re._parser").parse(pattern, re.ASCII)


def required_literals(pattern: str, least: int = _LEAST) -> list[str]:
    """One of these is in every match. Empty if the pattern needs nothing so definite."""
    parsed = parse_regex(pattern)
    best = set() if parsed.state.flags & re.IGNORECASE else _best(parsed)
    return sorted(best) if _worth(best)[0] >= least else []


def _worth(literals: set[str]) -> tuple[int, int]:
    weights = (sum(_WEIGHTS.get(character, _LETTER) for character in text) for text in literals)
    return min(min(weights, default=0), _PLENTY), -len(literals)


def _best(sequence: Any) -> set[str]:
    return max(_choices(sequence), key=_worth, default=set())


def _choices(sequence: Any) -> Iterator[set[str]]:
    run = ""
    for operation, argument in sequence:
        if operation.name == "LITERAL":
            run += chr(argument)
            continue
        yield {run}
        run = ""
        if operation.name == "BRANCH":
            each = [_best(alternative) for alternative in argument[1]]
            yield set().union(*each) if all(each) else set()
        elif operation.name == "SUBPATTERN" and not argument[1] & re.IGNORECASE:
            yield _best(argument[3])
        elif operation.name.endswith("_REPEAT") and argument[0] >= 1:
            yield _best(argument[2])
        elif operation.name == "ASSERT":
            yield _best(argument[1])
        elif operation.name == "ATOMIC_GROUP":
            yield _best(argument)
    yield {run}
