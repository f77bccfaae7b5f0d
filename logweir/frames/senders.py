"""Carries repeat numbers from one of a sender's deliveries to the next.

Each delivery numbers its identical frames from nought, which is what makes a resend a duplicate. So a real repeat on
a new connection or request would pass for one too. Here it is numbered on from the sender's last copy, unless it
stands among other lines in their old order.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice, repeat
from operator import sub
from typing import Any

from xxhash import xxh3_64_intdigest

from logweir.frames.batch import Run

# A line is remembered until its sender has sent this many frames or this long has passed, and at most twice that.
GENERATION, GENERATION_SECONDS = 65_536, 5
# Frames across all senders. Past it, the busiest forget early.
MOST_REMEMBERED = 500_000
# What a sender and a chunk weigh, in frames.
_SENDER_WEIGHT, _CHUNK_WEIGHT = 8, 1
_MOST_SHIFTED = 1024

Name = tuple[str, str]
"""A source, and the address of one of its senders."""


@dataclass(slots=True)
class _Generation:
    began: float
    highest: dict[int, int] = field(default_factory=dict)
    """Each line's highest number."""
    steps: set[int] = field(default_factory=set)
    """Which line has followed which, as the difference of their keys."""
    unread: list[list[int]] = field(default_factory=list)
    """Chunks whose steps nobody has asked for yet. In most floods, nobody does."""
    unlisted: list[tuple[list[int], dict[int, int]]] = field(default_factory=list)
    """Chunks with their numbers, not yet in `highest`. A sender's only delivery needs no look-ups."""
    weight: int = 0
    has_unanswered: bool = False

    def list_all(self) -> None:
        for keys, numbers in self.unlisted:
            self.highest.update(zip(keys, repeat(0)))
            self.highest.update({keys[index]: number for index, number in sorted(numbers.items())})
        self.unlisted.clear()

    def all_steps(self) -> set[int]:
        for keys in self.unread:
            self.steps.update(map(sub, keys[1:], keys))
        self.unread.clear()
        return self.steps

    def export(self) -> tuple[list[int], list[int], list[int], int]:
        self.list_all()
        return list(self.highest), list(self.highest.values()), list(self.all_steps()), self.weight

    @classmethod
    def restore(cls, keys: list[int], numbers: list[int], steps: list[int], weight: int) -> "_Generation":
        return cls(time.monotonic(), dict(zip(keys, numbers, strict=True)), set(steps), weight=weight)


class Sender:
    def __init__(self, now: float) -> None:
        self.current, self.previous = _Generation(now), _Generation(now)
        self._only: object = None

    @classmethod
    def having_sent(cls, highest: dict[int, int], stretches: list[list[int]]) -> "Sender":
        sender = cls(0)
        sender.current = _Generation(0, highest, unread=stretches)
        return sender

    def has_only(self, delivery: object) -> bool:
        """Whether all that is remembered came from this delivery. Ask before looking anything up."""
        if not self.current.weight + self.previous.weight:
            self._only = delivery
        elif self._only is not delivery:
            self._only = None
            self.current.list_all()
            self.previous.list_all()
        return self._only is delivery

    @property
    def weight(self) -> int:
        return self.current.weight + self.previous.weight + _SENDER_WEIGHT

    def highest(self, key: int) -> int:
        return self.current.highest.get(key, self.previous.highest.get(key, -1))

    def known(self, keys: list[int]) -> set[int]:
        known: set[int] = set()
        for lines in (self.current.highest, self.previous.highest):
            if lines and not lines.keys().isdisjoint(keys):
                known.update(filter(lines.__contains__, keys))
        return known

    def note(self, before: list[int], keys: list[int], numbers: dict[int, int], known: set[int]) -> None:
        highest = {key: self.highest(key) for key in known}
        for index, number in numbers.items():
            highest[keys[index]] = max(number, highest.get(keys[index], 0))
        if self._only:
            self.current.unlisted.append((keys, numbers))
        else:
            self.current.highest.update(zip(keys, repeat(0)))
            self.current.highest.update(highest)
        self.current.unread.append(before + keys)
        self.current.weight += len(keys) + _CHUNK_WEIGHT
        if self.current.weight >= GENERATION:
            self.turn(time.monotonic())

    def age(self, now: float) -> None:
        if (age := now - self.current.began) >= 2 * GENERATION_SECONDS:
            self.current, self.previous = _Generation(now), _Generation(now)
        elif age >= GENERATION_SECONDS:
            self.turn(self.current.began + GENERATION_SECONDS)

    def turn(self, now: float) -> None:
        self.previous, self.current = self.current, _Generation(now)


class Senders:
    """What a process's senders have sent lately. While `is_held_up`, gaps between copies are our doing."""

    def __init__(self, is_held_up: Callable[[], bool] = bool) -> None:
        self._is_held_up = is_held_up
        self._senders: dict[Name, Sender] = {}
        self._since_check = 0
        self.heard: set[str] = set()
        """The sources that have had frames, until somebody clears it."""

    def __len__(self) -> int:
        return sum(sender.weight for sender in self._senders.values())

    def hear(self, name: Name, frames: int) -> Sender:
        self.heard.add(name[0])
        self._since_check += frames + _SENDER_WEIGHT
        if self._since_check >= GENERATION:
            self._since_check = 0
            self._keep_within_budget()
        now = time.monotonic()
        known = self._senders.pop(name, None)
        sender = self._senders[name] = known or Sender(now)
        if self._is_held_up():
            sender.current.began = now
        sender.age(now)
        return sender

    def export(self, source: str, most: int = 2 * MOST_REMEMBERED) -> dict[str, Any]:
        """As JSON can hold it: the senders heard last, as far as they weigh no more than `most` together."""
        exported, now = {}, time.monotonic()
        for (its_source, peer), sender in islice(reversed(self._senders.items()), most // _SENDER_WEIGHT):
            if not self._is_held_up():
                sender.age(now)
            will_retry = sender.current.has_unanswered or sender.previous.has_unanswered
            if its_source == source and _SENDER_WEIGHT < sender.weight <= most and not will_retry:
                most -= sender.weight
                exported[peer] = sender.current.export(), sender.previous.export()
        return exported

    def restore(self, source: str, exported: dict[str, Any]) -> None:
        for peer, generations in exported.items():
            sender = Sender(time.monotonic())
            sender.current, sender.previous = (_Generation.restore(*each) for each in generations)
            self._senders[source, peer] = sender

    def _keep_within_budget(self) -> None:
        for name in list(islice(self._senders, max(len(self._senders) - MOST_REMEMBERED // _SENDER_WEIGHT // 2, 0))):
            del self._senders[name]  # silent longest
        now, excess = time.monotonic(), len(self) - MOST_REMEMBERED
        for sender in 2 * sorted(self._senders.values(), key=lambda each: -each.weight) if excess > 0 else ():
            if excess > 0:
                excess -= sender.previous.weight
                sender.turn(now)


class Shifter:
    """Decides what is added to the numbers of one delivery's lines."""

    def __init__(self, shifts: dict[int, int]) -> None:
        self.shifts = shifts
        self.last: list[int] = []
        """The key of the line before, if there was one."""
        self._is_resending = False

    def shift(self, sender: Sender, keys: list[int], numbers: dict[int, int], known: set[int]) -> dict[int, int]:
        was_resending, self._is_resending = self._is_resending, False
        if not (wanted := known | (self.shifts.keys() & keys) if self.shifts else known):
            return {}
        shifts, end, is_resent = {}, 0, False
        for index in [index for index, key in enumerate(keys) if key in wanted]:
            key = keys[index]
            needed = sender.highest(key) + 1 - numbers.get(index, 0)
            if needed > self.shifts.get(key, 0):
                if index >= end:
                    end, is_resent = self._judge(sender, keys, index, was_resending)
                    self._is_resending = is_resent and end == len(keys)
                if not is_resent:
                    self.shifts[key] = needed
            if key in self.shifts:
                shifts[index] = self.shifts[key]
        if len(self.shifts) > _MOST_SHIFTED:
            self.shifts = dict(list(self.shifts.items())[-_MOST_SHIFTED // 2 :])
        return shifts

    def _judge(self, sender: Sender, keys: list[int], index: int, was_resending: bool) -> tuple[int, bool]:
        """Where the stretch of lines in their old order around this one ends, and whether it is a resend."""
        steps, older_steps = sender.current.all_steps(), sender.previous.all_steps()

        def follows(before: int, key: int) -> bool:
            return key == before or key - before in steps or key - before in older_steps

        start, end = index, index + 1
        while start and follows(keys[start - 1], keys[start]):
            start -= 1
        while end < len(keys) and follows(keys[end - 1], keys[end]):
            end += 1
        before = self.last if not start and self.last and follows(self.last[0], keys[0]) else []
        if before and was_resending:
            return end, True
        copies = Counter(before + keys[start:end])
        if len(copies) < 2:
            return end, False
        if end - start == len(keys) and all(count <= sender.highest(key) + 1 for key, count in copies.items()):
            return end, True
        # Lines that take turns in a burst are in their old order too, so it takes one that has never repeated.
        next_line = keys[end : end + 1]
        return end, any(n == 1 and sender.highest(key) <= 0 and [key] != next_line for key, n in copies.items())


class Carrier:
    """Serves one connection or request of the sender with this name."""

    def __init__(self, senders: Senders, name: Name) -> None:
        self._senders, self._name = senders, name
        self._shifter = Shifter({})
        self._token = object()

    def is_in_doubt(self, runs: Sequence[Run]) -> bool:
        """Whether these open the delivery with one line that was sent before, so that the next would tell."""
        keys = [] if self._shifter.last else _keys(runs)
        sender = self._senders.hear(self._name, 0)
        return len(set(keys)) == 1 and not sender.has_only(self._token) and sender.highest(keys[0]) >= 0

    def expect_again(self) -> None:
        """It got no answer. Only this process knows which numbers its retry must have, so none are handed over."""
        self._senders.hear(self._name, 0).current.has_unanswered = True

    def carry(self, runs: Sequence[Run], shifts: dict[int, int] | None = None) -> dict[int, int]:
        """Sets `carried` on numbered runs that came together. Returns what is added to each frame's number, by its
        index among them all; to number the same frames in the same way again, pass that as `shifts`."""
        if not (keys := _keys(runs)):
            return {}
        sender, numbers, first = self._senders.hear(self._name, len(keys)), {}, 0
        for run in runs:
            numbers.update({first + index: number for index, number in run.repeats.items()})
            first += len(run.frames)
        known = set() if sender.has_only(self._token) else sender.known(keys)
        if shifts is None:
            shifts = self._shifter.shift(sender, keys, numbers, known)
        numbers.update({index: numbers.get(index, 0) + shift for index, shift in shifts.items()})
        sender.note(self._shifter.last, keys, numbers, known)
        self._shifter.last, first = keys[-1:], 0
        for run in runs if shifts else ():
            run.carried = {at: shifts[first + at] for at in range(len(run.frames)) if first + at in shifts}
            first += len(run.frames)
        return shifts


def _keys(runs: Iterable[Run]) -> list[int]:
    """Each host and file behind a shipper has lines of its own."""
    keys: list[int] = []
    for run in runs:
        context = run.context
        stream = xxh3_64_intdigest(f"{context.host} {context.sender}".encode(errors="replace"))
        frames = [context.fingerprint.encode()] if context.fingerprint else run.frames
        keys += map(xxh3_64_intdigest, frames, repeat(stream))
    return keys
