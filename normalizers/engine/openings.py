"""The characters that a pattern's matches can open with, by which most patterns are passed over untried."""

from string import ascii_letters, digits, whitespace
from typing import Any

from normalizers.engine.literals import parse_regex

_CATEGORIES = {"CATEGORY_DIGIT": digits, "CATEGORY_WORD": f"{ascii_letters}{digits}_", "CATEGORY_SPACE": whitespace}
_IGNORECASE, _UNICODE = 2, 32


def openings(pattern: str, length: int) -> list[set[str] | None]:
    """For each of a text's first places, the characters that it may have there. None allows any, or the text's end."""
    parsed = parse_regex(pattern)
    walk = _Walk(length)
    walk.open_from(walk.through(parsed, {0}, parsed.state.flags))
    return walk.allowed


class _Walk:
    """Follows the set of places at which the match can stand. What it does not understand allows anything."""

    def __init__(self, length: int) -> None:
        self.allowed: list[set[str] | None] = [set() for _ in range(length)]

    def open_from(self, places: set[int]) -> None:
        for place in range(min(places, default=len(self.allowed)), len(self.allowed)):
            self.allowed[place] = None

    def through(self, sequence: Any, places: set[int], flags: int) -> set[int]:
        for operation, argument in sequence:
            if not places:
                break
            places = self._past(operation.name, argument, places, flags)
        return places

    def _past(self, operation: str, argument: Any, places: set[int], flags: int) -> set[int]:
        if operation in ("LITERAL", "NOT_LITERAL", "IN", "ANY"):
            characters = None if flags & _UNICODE else _characters(operation, argument)
            if characters and flags & _IGNORECASE:
                characters += characters.swapcase()
            for place in places:
                before = self.allowed[place]
                self.allowed[place] = None if before is None or characters is None else before.union(characters)
            return {place + 1 for place in places if place + 1 < len(self.allowed)}
        if operation == "BRANCH":
            return set().union(*(self.through(each, places, flags) for each in argument[1]))
        if operation == "SUBPATTERN":
            return self.through(argument[3], places, flags | argument[1])
        if operation == "ATOMIC_GROUP":
            return self.through(argument, places, flags)
        if operation.endswith("_REPEAT"):
            return self._past_repeat(argument, places, flags)
        if operation in ("AT", "ASSERT", "ASSERT_NOT"):
            return places
        self.open_from(places)
        return set()

    def _past_repeat(self, repeat: tuple[int, int, Any], places: set[int], flags: int) -> set[int]:
        least, most, body = repeat
        for _ in range(min(least, len(self.allowed))):
            places = self.through(body, places, flags)
        reached = set(places)
        for _ in range(min(most - least, len(self.allowed))):
            places = self.through(body, places, flags) - reached
            reached |= places
        return reached


def _characters(operation: str, argument: Any) -> str | None:
    """None unless they are all ASCII."""
    if operation == "IN":
        members = [_characters(each.name, value) for each, value in argument]
        return None if None in members else "".join(filter(None, members))
    if operation == "CATEGORY":
        return _CATEGORIES.get(argument.name)
    if operation in ("LITERAL", "RANGE"):
        low, high = argument if operation == "RANGE" else (argument, argument)
        return "".join(map(chr, range(low, high + 1))) if high < 128 else None
    return None
