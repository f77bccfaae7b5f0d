"""One run: traffic and faults, then quiet, then the audit."""

import random
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from redis import RedisError

from logweir.broker import private_broker
from logweir.core import clock
from logweir.core.errors import LogweirError, StoreError
from logweir.ops.faults import injection, plan
from logweir.ops.faults.audit import Audit, audit
from logweir.ops.faults.points import PACK_WRITTEN, POINTS, Chore
from logweir.ops.faults.stack import Process, Stack, send
from logweir.ops.faults.workload import FOLLOWED, LAST_TIME, MEANT, MISLED, Workload
from logweir.ops.runtime import Runtime
from logweir.storage.letters import OPEN, Selection
from logweir.transforms.suppression.state import State

PATIENCE_SECONDS = 180
"""Anything that takes longer to come back counts as stuck."""
_FAULTS_A_CHECKPOINT = 50
_CHORE_SHARE = 0.2
_MOST_ARMED = 4
_LOOK_SECONDS = 0.04
# Compaction counts back from the oldest spooled batch, so cutoffs are further apart than any batch waits.
_STEP = clock.DAY // 48
_REPLAY = ("dlq", "replay", "--connector", MISLED, "--as", MEANT)
_REPLAY_IN_VAIN = ("dlq", "replay", "--connector", "auto")
_TIDY = ("evidence", "tidy")


class _Stuck(Exception):
    """The stack did not resume unaided."""


@dataclass
class Report:
    seed: int
    fired: Counter[str] = field(default_factory=Counter)
    """How often each fault really struck a live process."""
    frames: int = 0
    seconds: float = 0
    recovery_seconds: list[float] = field(default_factory=list)
    """From killing a worker in the middle of a commit until its batch had left the spool."""
    audit: Audit | None = None
    problems: list[str] = field(default_factory=list)


class Harness:
    def __init__(self, folder: Path, seed: int, breakage: str | None, say: Callable[[str], None]) -> None:
        if sys.platform != "linux":
            raise LogweirError("the fault harness needs Linux; run it in the container image")
        private_broker.server_program()
        self._say = say
        self._chance = random.Random(seed)
        self._report = Report(seed)
        self._workload = Workload(folder, seed)
        (folder / "logweir.toml").write_text(self._workload.config())
        self._runtime = Runtime.load(folder / "logweir.toml")
        self._triggers = folder / "crash-points"
        self._stack = Stack(folder, injection.environment(self._triggers, breakage))
        self._cutoff = 0
        self._armed: dict[str, injection.Trigger] = {}
        self._thaws: list[threading.Timer] = []

    def run(self, frames: int, faults: int, only: Sequence[str]) -> Report:
        """The last fault, and every fiftieth, kills a worker in mid-commit and is timed."""
        report, began = self._report, time.monotonic()
        dealt = plan.deal(self._chance, faults, only)
        try:
            self._begin(compactions=sum(name.startswith("compaction") for name in dealt))
            for number, name in enumerate(dealt, 1):
                is_checkpoint = number == faults or number % _FAULTS_A_CHECKPOINT == 0
                self._workload.allowance = frames * number // faults
                elapsed = time.monotonic() - began
                self._say(f"{elapsed:.1f} s: fault {number} of {faults}: {PACK_WRITTEN if is_checkpoint else name}")
                self._checkpoint() if is_checkpoint else self._strike(name)
                self._await_traffic()
            self._workload.allowance = frames
            self._await_traffic()
            self._say("letting the stack settle")
            self._settle()
            self._say("comparing the lake with what was acknowledged")
            report.audit = audit(self._runtime, self._stack, self._workload)
            report.problems += report.audit.problems
        except _Stuck as stuck:
            report.problems.append(f"gave up after {PATIENCE_SECONDS} s of waiting for {stuck}")
        finally:
            self._workload.abandon()
            for thaw in self._thaws:
                thaw.cancel()
            self._stack.close()
        report.problems += self._workload.problems
        report.frames, report.seconds = self._workload.acknowledged, round(time.monotonic() - began, 1)
        return report

    def _begin(self, compactions: int) -> None:
        """Each crash of a compaction gets a batch of old ids to forget."""
        self._cutoff = clock.now() - (compactions + 2) * _STEP
        moments = [self._cutoff + step * _STEP for step in range(compactions + 1)]
        self._runtime.exports.register()
        self._workload.store_history(self._runtime.config.data_dir, moments)
        self._await("the stack to start", lambda: "logweir ready" in self._stack.log.read_text(errors="replace"))
        self._workload.start()

    def _strike(self, name: str) -> None:
        # All are drawn for every fault, so that one seed gives the same choices however the timing falls.
        wants_chore, delay, which, length = (self._chance.random() for _ in range(4))
        chore = self._chance.choice([_REPLAY, _REPLAY_IN_VAIN, _TIDY, self._command("compact")])
        if name in POINTS:
            self._arm(name)
            return
        if wants_chore < _CHORE_SHARE:
            self._stack.offer_chore(*chore)
        blow = plan.BLOWS[name]
        time.sleep(0.1 * delay)
        struck: list[Process] = []

        def strike() -> bool:
            struck[:] = self._stack.find(blow.target)
            if blow.target == "worker" and struck:
                struck[:] = [struck[int(which * len(struck))]]
            elif blow.signal == signal.SIGTERM and blow.target != "everything":
                del struck[1:]
            return bool(send(struck, blow.signal))

        self._await(f"a {blow.target} to strike", strike)
        self._report.fired[name] += 1
        if blow.signal == signal.SIGSTOP:
            shortest, longest = blow.frozen_seconds
            thaw = threading.Timer(shortest + length * (longest - shortest), send, [struck, signal.SIGCONT])
            thaw.start()
            self._thaws.append(thaw)

    def _arm(self, name: str) -> injection.Trigger:
        """The run goes on while a point waits to be reached, which can take as long as a dead worker's lease."""
        chore = POINTS[name].chore
        self._await_crashes(until=lambda: name not in self._armed and len(self._armed) < _MOST_ARMED)
        trigger = self._armed[name] = injection.Trigger(self._triggers, name)
        trigger.arm()
        if chore == "compact":  # its old ids must not go in a compaction that another fault ends
            self._cutoff += _STEP
            self._await_crashes(until=lambda: name not in self._armed)
        return trigger

    def _await_crashes(self, until: Callable[[], bool] = lambda: False) -> None:
        try:
            self._await("", lambda: not self._armed or until())
        except _Stuck:
            raise _Stuck(f"a process to reach {' or '.join(map(repr, self._armed))}") from None

    def _tend_crash_points(self) -> None:
        for name, trigger in list(self._armed.items()):
            if trigger.has_fired():
                self._report.fired[name] += 1
                del self._armed[name]
            elif chore := POINTS[name].chore:
                self._stack.offer_chore(*self._command(chore))

    def _command(self, chore: Chore) -> Sequence[str]:
        compact = ("dedupe-compact", "--older-than", clock.iso(self._cutoff))
        return {"replay": _REPLAY, "tidy": _TIDY, "compact": compact}[chore]

    def _checkpoint(self) -> None:
        """With no further fault to jolt it, all that the spool holds must be committed."""
        self._await_crashes()
        trigger = self._arm(PACK_WRITTEN)
        self._await_crashes()
        killed_at = time.monotonic()
        waiting: set[str] = set()
        self._await("the broker", lambda: waiting.update(self._spooled()) is None)  # type: ignore[func-returns-value]
        if batch_id := trigger.batch_id():
            self._await("a killed worker's batch", lambda: batch_id not in self._spooled())
            self._report.recovery_seconds.append(round(time.monotonic() - killed_at, 1))
        self._await("the spool to move on", lambda: waiting.isdisjoint(self._spooled()))

    def _await_traffic(self) -> None:
        workload, answers = self._workload, self._workload.answers
        while workload.answers == answers or len(workload.events) < workload.allowance:
            seen = workload.answers
            self._await("senders to be acknowledged", lambda seen=seen: workload.answers > seen)  # type: ignore[misc]

    def _settle(self) -> None:
        runtime, last_time = self._runtime, LAST_TIME.isoformat()[:19]

        def has_read_the_file() -> bool:
            return any(each.latest == last_time for each in runtime.stores.ledger(FOLLOWED).all_segments())

        def is_replayed() -> bool:
            if self._stack.is_busy() or self._spooled():
                return False
            if not runtime.dead_letters.counts(Selection(connector=MISLED, statuses=OPEN)):
                return True
            self._stack.offer_chore(*_REPLAY)
            return False

        def is_exported() -> bool:
            return not any(each["backlog"] for each in runtime.exports.report().values())

        def has_closed_its_windows() -> bool:
            measures = (State(runtime.config, runtime.broker, name).measure() for name in runtime.config.suppression)
            return not any(each.open_windows or each.closed_windows for each in measures)

        self._await("the senders' last deliveries", self._workload.stop)
        self._await("the followed file to be read", has_read_the_file)
        self._await("the spool to empty and the replays to get through", is_replayed)
        self._stack.offer_chore(*_TIDY)
        self._await("the export to catch up", is_exported)
        self._await("suppression's windows to close", has_closed_its_windows)
        self._await("the summaries to be exported", is_exported)
        self._await("the lake to be tidied", lambda: not self._stack.is_busy())

    def _spooled(self) -> set[str]:
        return {entry.batch_id for entry in self._runtime.broker.spool.in_flight()}

    def _await(self, what: str, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            self._stack.tend()
            self._tend_crash_points()
            with suppress(RedisError, StoreError):
                if condition():
                    return
            time.sleep(_LOOK_SECONDS)
        raise _Stuck(what)
