"""Carries repeat numbers from one of a sender's deliveries to the next.

Each delivery numbers its identical frames from nought, which is what makes a resend a duplicate. So a real repeat on
a new connection or request would pass for one too. Here it is numbered on from the sender's last copy, unless it
stands among other lines in their old order.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, repeat
from operator import sub

# A line is remembered until its sender has sent this many frames or this long has passed, and at most twice that.
GENERATION, GENERATION_SECONDS = 65_536, 5
# Frames across a source's senders. Past it, the busiest forget early.
MOST_REMEMBERED = 500_000
# What a sender and a chunk weigh, in frames.
_SENDER_WEIGHT, _CHUNK_WEIGHT = 8, 4
_MOST_SHIFTED = 1024
# Senders that were made to wait may take this long to come back.
_COMING_BACK_SECONDS = 60


@dataclass(slots=True)
class _Generation:
    began: float
    highest: dict[int, int] = field(default_factory=dict)
    """Each line's highest number."""
    steps: set[int] = field(default_factory=set)
    """Which line has followed which, as the difference of their keys."""
    unread: list[Sequence[int]] = field(default_factory=list)
    """Chunks whose steps nobody has asked for yet. In most floods, nobody does."""
    unlisted: list[tuple[Sequence[int], dict[int, int]]] = field(default_factory=list)
    """Chunks with their numbers, not yet in `highest`. A sender's only delivery needs no look-ups."""
    weight: int = 0
    shifters: dict[int, "Shifter"] = field(default_factory=dict)
    """Those of other readers' deliveries."""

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


class Sender:
    def __init__(self, now: float) -> None:
        self.current, self.previous = _Generation(now), _Generation(now)
        self.hold_ups = 0
        """How many there had been when it was last heard."""
        self._only: int | None = None

    @classmethod
    def having_sent(cls, highest: dict[int, int], stretches: list[list[int]]) -> "Sender":
        sender = cls(0)
        sender.current = _Generation(0, highest, unread=[*stretches])
        return sender

    def has_only(self, delivery: int) -> bool:
        """Whether all that is remembered came from this delivery. Ask before looking anything up."""
        if not self.current.weight + self.previous.weight:
            self._only = delivery
        elif self._only != delivery:
            self._only = None
            self.current.list_all()
            self.previous.list_all()
        return self._only == delivery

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
            self.current.unlisted.append((array("Q", keys), numbers))
        else:
            self.current.highest.update(zip(keys, repeat(0)))
            self.current.highest.update(highest)
        self.current.unread.append(array("Q", before + keys))
        self.current.weight += len(keys) + _CHUNK_WEIGHT

    def reach(self, highest: dict[int, int]) -> None:
        self.has_only(0)
        self.current.weight += len(highest)
        self.current.highest.update({key: max(number, self.highest(key)) for key, number in highest.items()})

    def age(self, now: float) -> None:
        if (age := now - self.current.began) >= 2 * GENERATION_SECONDS:
            self.current, self.previous = _Generation(now), _Generation(now)
        elif age >= GENERATION_SECONDS:
            self.turn(self.current.began + GENERATION_SECONDS)

    def turn(self, now: float) -> None:
        self.previous, self.current = self.current, _Generation(now)


class Senders:
    """What a source's senders have sent lately."""

    def __init__(self) -> None:
        self._senders: dict[str, Sender] = {}
        self._since_check = 0
        self._hold_ups, self._held_up_at = 0, 0.0
        self.now = 0.0
        """It stands still while senders are held up, since gaps between copies are then our doing."""

    def __len__(self) -> int:
        return sum(sender.weight for sender in self._senders.values())

    def advance(self, seconds: float | None) -> None:
        """None if they have been held up."""
        if seconds is None:
            self._hold_ups, self._held_up_at = self._hold_ups + 1, self.now
        else:
            self.now += seconds

    def carry(
        self,
        peer: str,
        delivery: int,
        keys: list[int],
        numbers: dict[int, int],
        *,
        shifter: "Shifter | None" = None,
        shifts: dict[int, int] | None = None,
    ) -> dict[int, int]:
        """What is added to each line's number, by its index. For a retry, pass what it was given as `shifts`."""
        if not keys:
            return {}
        sender = self.hear(peer, len(keys))
        if shifter is None:
            shifter = sender.current.shifters.get(delivery) or sender.previous.shifters.get(delivery) or Shifter({})
            sender.current.shifters[delivery] = shifter
        known = set() if sender.has_only(delivery) else sender.known(keys)
        if shifts is None:
            shifts = shifter.shift(sender, keys, numbers, known)
        shifted = {index: numbers.get(index, 0) + shift for index, shift in shifts.items()}
        sender.note(shifter.last, keys, numbers | shifted, known)
        shifter.last = keys[-1:]
        if sender.current.weight >= GENERATION:
            sender.turn(self.now)
        return shifts

    def hear(self, peer: str, frames: int) -> Sender:
        self._since_check += frames + _SENDER_WEIGHT
        if self._since_check >= GENERATION:
            self._since_check = 0
            self._keep_within_budget()
        known = self._senders.pop(peer, None)
        sender = self._senders[peer] = known or Sender(self.now)
        if sender.hold_ups != self._hold_ups and self.now - self._held_up_at < _COMING_BACK_SECONDS:
            sender.age(self._held_up_at)
            sender.current.began = self.now
        sender.age(self.now)
        sender.hold_ups = self._hold_ups
        return sender

    def _keep_within_budget(self) -> None:
        for name in list(islice(self._senders, max(len(self._senders) - MOST_REMEMBERED // _SENDER_WEIGHT // 2, 0))):
            del self._senders[name]  # silent longest
        excess = len(self) - MOST_REMEMBERED
        for sender in 2 * sorted(self._senders.values(), key=lambda each: -each.weight) if excess > 0 else ():
            if excess > 0:
                excess -= sender.previous.weight
                sender.turn(self.now)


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
