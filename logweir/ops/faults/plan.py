"""Every fault, and the seeded order in which a run deals them."""

import random
from collections.abc import Sequence
from signal import SIGKILL, SIGSTOP, SIGTERM, Signals
from typing import NamedTuple

from logweir.broker.spool import LEASE_SECONDS
from logweir.config.redis import TIMEOUT_SECONDS
from logweir.core.errors import LogweirError
from logweir.ops.faults.points import POINTS


class Blow(NamedTuple):
    signal: Signals
    target: str
    frozen_seconds: tuple[float, float] = (0.2, 2)


_TARGETS = ("reader", "worker", "workers", "services", "beat", "broker", "up", "everything")
_VERBS = {"kill": SIGKILL, "freeze": SIGSTOP, "restart": SIGTERM}
BLOWS = {f"{verb} {target}": Blow(number, target) for verb, number in _VERBS.items() for target in _TARGETS} | {
    "freeze worker past its lease": Blow(SIGSTOP, "worker", (LEASE_SECONDS + 2, LEASE_SECONDS + 12)),
    "freeze broker past the timeout": Blow(SIGSTOP, "broker", (TIMEOUT_SECONDS + 1, TIMEOUT_SECONDS + 3)),
}
NAMES = [*BLOWS, *POINTS]


def deal(chance: random.Random, faults: int, only: Sequence[str]) -> list[str]:
    """Like cards, so that each fault comes once before any comes twice."""
    for wanted in only:
        if not any(wanted in name for name in NAMES):
            raise LogweirError(f"no fault's name holds {wanted!r}; `logweir faults --list` shows them")
    deck = [name for name in NAMES if not only or any(wanted in name for wanted in only)]
    dealt: list[str] = []
    while len(dealt) < faults:
        dealt += chance.sample(deck, len(deck))
    return dealt[:faults]
