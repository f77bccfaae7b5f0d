"""Narrows hundreds of fingerprints to the few that a frame may fit. A set of them is a number, with a bit for each."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from ahocorasick_rs import AhoCorasick, Implementation
from propcache import cached_property

from normalizers.decoders import Record
from normalizers.engine.paths import Step, look_up, parse_path
from normalizers.engine.patterns import compile_regex
from normalizers.fingerprints import OPENING, Fingerprint, shape
from normalizers.values import to_key

Ranked = list[tuple[str, Fingerprint]]
"""Connectors' names with their fingerprints, in the order in which they are tried."""
_First = tuple[str, Callable[[str], object], list[str]]

_REMEMBERED = 4096


def _bits(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in set(ranks))


def _ranks(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class TextFingerprints:
    """Only those that allow the line's opening, and whose literals it has, are compiled and tried."""

    def __init__(self, ranked: Ranked, begin: Callable[[str], None]) -> None:
        self._begin = begin
        # The commonest formats, and the user's own before them, are quicker tried than looked for.
        first = max((rank + 1 for rank, (_, each) in enumerate(ranked) if each.priority > 0), default=0)
        self._first = ranked[:first]
        self._first_matchers = [compile_regex(each.pattern).match for _, each in self._first]
        self._ranked = ranked[first:]
        self._having: dict[str, int] = {}
        self._without_literals = 0
        for rank, (_, each) in enumerate(self._ranked):
            for literal in each.contains or each.hints:
                self._having[literal] = self._having.get(literal, 0) | 1 << rank
            self._without_literals |= (not (each.contains or each.hints)) << rank
        # A single character is in a line many times over, so finding the first is quicker than listing them all.
        self._short = [(literal, bits) for literal, bits in self._having.items() if len(literal) <= 1]
        self._allowing = lru_cache(maxsize=None)(self._allowing_at)
        self._by_opening = lru_cache(_REMEMBERED)(self._opening_candidates)
        self._listed = lru_cache(_REMEMBERED)(self._list)
        self._matchers: list[Callable[[str], object] | None] = [None] * len(self._ranked)

    @cached_property
    def _finder(self) -> AhoCorasick:
        long = [literal for literal in self._having if len(literal) > 1]
        return AhoCorasick(long, store_patterns=True, implementation=Implementation.DFA)

    def having_literals(self, text: str) -> int:
        """Those that need no literal, and those whose long literals the text has."""
        found, having = self._without_literals, self._having
        for literal in self._finder.find_matches_as_strings(text, True):
            found |= having[literal]
        return found

    def candidates(self, text: str, around: int | None = None) -> Iterator[str]:
        """`around` is `having_literals` of a line that has this text in it, which spares searching again."""
        first, possible, short = self._by_opening(shape(text[:OPENING]))
        for name, matches, contains in first:
            if contains:
                if not any(map(text.__contains__, contains)):
                    continue
                self._begin(name)
            if matches(text):
                yield name
        found = self.having_literals(text) if around is None else around
        for literal, bits in short:
            if literal in text:
                found |= bits
        for name, rank, contains in self._listed(found & possible):
            self._begin(name)
            if (self._matchers[rank] or self._compile(rank))(text) and (
                around is None or not contains or any(map(text.__contains__, contains))
            ):
                yield name

    def _list(self, bits: int) -> list[tuple[str, int, list[str]]]:
        return [(self._ranked[rank][0], rank, self._ranked[rank][1].contains) for rank in _ranks(bits)]

    def _compile(self, rank: int) -> Callable[[str], object]:
        matches = self._matchers[rank] = compile_regex(self._ranked[rank][1].pattern).match
        return matches

    def _allowing_at(self, place: int, symbol: str) -> int:
        allowed = ("".join(each.opens[place : place + 1]) for _, each in self._ranked)
        return _bits(rank for rank, symbols in enumerate(allowed) if not symbols or symbol in symbols)

    def _opening_candidates(self, opening: bytes) -> tuple[list[_First], int, list[tuple[str, int]]]:
        """Those to try first, the others, and the short literals that any of the others needs."""
        first: list[_First] = [
            (name, self._first_matchers[rank], each.contains)
            for rank, (name, each) in enumerate(self._first)
            if all(
                not symbols or symbol in symbols for symbol, symbols in zip(opening.decode(), each.opens, strict=False)
            )
        ]
        possible = (1 << len(self._ranked)) - 1
        for place, symbol in enumerate(opening.decode()):
            possible &= self._allowing(place, symbol)
        return first, possible, [each for each in self._short if each[1] & possible]


_Comparison = tuple[str, tuple[Step, ...], dict[str | None, int], int]
"""A path, the fingerprints that allow each value there, and those that allow any."""


class RecordFingerprints:
    """Those of one structured format. Each path that they compare is read once."""

    def __init__(self, ranked: Ranked) -> None:
        self._ranked = ranked
        self._needing: dict[str, int] = defaultdict(int)
        for rank, (_, each) in enumerate(ranked):
            for key in min(each.keys, key=len, default=()):
                self._needing[key] |= 1 << rank
        self._without_keys = _bits(rank for rank, (_, each) in enumerate(ranked) if not each.keys)
        self._known = frozenset(key for _, each in ranked for keys in each.keys for key in keys)
        self._by_keys = lru_cache(1024)(lambda keys: self._by_known_keys(self._known.intersection(keys)))
        self._by_known_keys = lru_cache(1024)(self._key_candidates)
        self._comparisons = lru_cache(1024)(self._comparisons_of)
        self._listed = lru_cache(1024)(lambda bits: [ranked[rank][0] for rank in _ranks(bits)])

    def candidates(self, record: Record) -> list[str]:
        possible, comparisons = self._by_keys(tuple(record))
        for path, steps, allowing, indifferent in comparisons:
            possible &= allowing.get(to_key(look_up(record, path, steps)), indifferent)
        return self._listed(possible)

    def _key_candidates(self, keys: frozenset[str]) -> tuple[int, list[_Comparison]]:
        near = self._without_keys
        for key in keys:
            near |= self._needing.get(key, 0)
        possible = _bits(rank for rank in _ranks(near) if not any(map(keys.isdisjoint, self._ranked[rank][1].keys)))
        return possible, self._comparisons(possible)

    def _comparisons_of(self, possible: int) -> list[_Comparison]:
        equals = {rank: self._ranked[rank][1].equals for rank in _ranks(possible)}
        comparisons = []
        for path in dict.fromkeys(path for paths in equals.values() for path in paths):
            indifferent = _bits(rank for rank, paths in equals.items() if path not in paths)
            allowing: dict[str | None, int] = {}
            for rank, paths in equals.items():
                for value in paths.get(path, ()):
                    allowing[value] = allowing.get(value, indifferent) | 1 << rank
            comparisons.append((path, parse_path(path), allowing, indifferent))
        return comparisons
