"""Chooses among a list's rules by one look-up, where they test the same value or match the same text.

The look-up gives a number with a bit for each alternative that may apply. The rules keep their order, so the first
that applies is the one that trying each in turn would find.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from operator import or_

from normalizers.engine.definition import Rule
from normalizers.engine.openings import openings
from normalizers.engine.paths import Condition
from normalizers.engine.patterns import compile_pattern
from normalizers.engine.source_code import SourceCode

_FEWEST = 4
_BRANCHES = 4

Selector = tuple[str, ...]
"""The paths whose value is compared, or `BY_MESSAGE`."""
BY_MESSAGE: Selector = ()


@dataclass
class Choice:
    """A rule, and the bits that say whether to try it: one for its condition, or one for each of its patterns."""

    number: int
    rule: Rule
    bits: Sequence[int] = ()
    settled: str | None = None
    """The condition that the look-up has already tested."""


@dataclass
class Stretch:
    """Consecutive rules. With a `table`, it gives the bits for a value, and `otherwise` those for any other."""

    choices: list[Choice]
    selector: Selector = BY_MESSAGE
    table: dict[str, int] | None = None
    otherwise: int = 0


def stretches(rules: list[Rule], macros: dict[str, str]) -> Iterator[Stretch]:
    comparisons = [_comparisons(rule) for rule in rules]
    telling = Counter(paths for paths, _ in {(paths, text) for each in comparisons for paths, text in each.items()})
    selectors: list[Selector | None] = []
    for rule, compared in zip(rules, comparisons, strict=True):
        by_message = BY_MESSAGE if rule.match and rule.source == "$message" else None
        selectors.append(max(compared, key=telling.__getitem__) if compared else by_message)
    # A rule that decodes can change the record and then not apply, so the look-up is made again after it.
    for (selector, _), numbers in groupby(
        range(len(rules)), lambda at: (selectors[at], sum(bool(each.decode) for each in rules[:at]))
    ):
        choices = [Choice(number, rules[number]) for number in numbers]
        stretch = Stretch(choices)
        if selector and len(choices) >= _FEWEST:
            stretch = _by_value(choices, selector, [comparisons[each.number][selector] for each in choices])
        elif selector == BY_MESSAGE and sum(len(each.rule.match) for each in choices) >= _FEWEST:
            with suppress(ValueError):  # compiling the rule will say which pattern is wrong
                stretch = _by_first_character(choices, macros)
        yield stretch


def write_tree(code: SourceCode, choices: list[Choice], mask: str, write: Callable[[Choice], None]) -> None:
    """Nested tests of the bits in the variable `mask`, so that each passes over many rules."""
    size = -(-len(choices) // _BRANCHES)
    for start in range(0, len(choices), size):
        branch = choices[start : start + size]
        with code.block(f"if {mask} & {reduce(or_, (bit for each in branch for bit in each.bits)):#x}"):
            if len(branch) == 1:
                write(branch[0])
            else:
                write_tree(code, branch, mask, write)


def _comparisons(rule: Rule) -> dict[Selector, str]:
    found = {}
    for text in rule.when:
        with suppress(ValueError):
            if (condition := Condition.parse(text)).values is not None and not condition.negated:
                found[condition.paths] = text
    return found


def _by_value(choices: list[Choice], selector: Selector, conditions: list[str]) -> Stretch:
    table: dict[str, int] = {}
    for place, (choice, text) in enumerate(zip(choices, conditions, strict=True)):
        choice.bits, choice.settled = [1 << place], text
        for value in Condition.parse(text).values or ():
            table[value] = table.get(value, 0) | 1 << place
    return Stretch(choices, selector, table)


def _by_first_character(choices: list[Choice], macros: dict[str, str]) -> Stretch:
    table: dict[str, int] = {}
    marked, always, bit = [], 0, 1
    for choice in choices:
        bits = []
        for source in choice.rule.match:
            (characters,) = openings(compile_pattern(source, macros).regex.pattern, 1)
            always |= bit if characters is None else 0
            for character in characters or ():
                table[character] = table.get(character, 0) | bit
            bits.append(bit)
            bit <<= 1
        marked.append(Choice(choice.number, choice.rule, bits))
    if not table:
        return Stretch(choices)
    return Stretch(marked, BY_MESSAGE, {character: bits | always for character, bits in table.items()}, always)
