"""The stack under test. Only processes that descend from one that was started here are ever signalled."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from logweir.core.processes import die_with_parent

_ROLE_WORDS = {"--pool=ingest": "workers", "--pool=services": "services", "beat": "beat", "reader": "reader"}


class Process(NamedTuple):
    pid: int
    parent: int
    started_at: int
    """Ids are reused, so this is checked before each signal."""

    @classmethod
    def of(cls, pid: int) -> "Process | None":
        """None if it has ended."""
        try:
            state, parent, *rest = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        except (OSError, ValueError):
            return None
        return None if state == b"Z" else cls(pid, int(parent), int(rest[17]))

    def role(self) -> str | None:
        try:
            words = Path(f"/proc/{self.pid}/cmdline").read_text(errors="replace").replace("\0", " ").split()
        except OSError:
            return None
        if words and words[0].endswith("-server"):
            return "broker"
        return next((_ROLE_WORDS[word] for word in words if word in _ROLE_WORDS), None)


def send(processes: Iterable[Process], number: signal.Signals) -> int:
    """Returns how many were still there to get it."""
    reached = 0
    for process in processes:
        if (now := Process.of(process.pid)) and now.started_at == process.started_at:
            with suppress(ProcessLookupError):
                os.kill(process.pid, number)
                reached += 1
    return reached


class Stack:
    def __init__(self, folder: Path, environment: dict[str, str]) -> None:
        self._folder = folder
        self._environment = environment
        self.log = folder / "stack.log"
        self._up: subprocess.Popen[bytes] | None = None
        self._chore: subprocess.Popen[bytes] | None = None
        self._seen: set[Process] = set()

    def start(self, *arguments: str, stdout: int | None = None) -> subprocess.Popen[bytes]:
        """A logweir command, on this stack's config."""
        with self.log.open("ab") as log:
            return subprocess.Popen(
                [sys.executable, "-P", "-m", "logweir", *arguments, "--config", str(self._folder / "logweir.toml")],
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log if stdout is None else stdout,
                stderr=log,
                start_new_session=True,
                preexec_fn=die_with_parent,
            )

    def tend(self) -> None:
        """Starts `up` if it is not running, as a service manager would."""
        if self._up is None or self._up.poll() is not None:
            self._up = self.start("up")

    def is_busy(self) -> bool:
        return self._chore is not None and self._chore.poll() is None

    def offer_chore(self, *arguments: str) -> None:
        """Runs the command beside the stack, unless the last one is still running."""
        if not self.is_busy():
            self._chore = self.start(*arguments)

    def find(self, target: str) -> list[Process]:
        """`worker` gives the pool's processes; any other role, its main process and then its children."""
        everyone = [each for name in os.listdir("/proc") if name.isdigit() and (each := Process.of(int(name)))]  # noqa: PTH208

        def family(process: Process) -> list[Process]:
            return [process, *(kin for child in everyone if child.parent == process.pid for kin in family(child))]

        started = [each.pid for each in (self._up, self._chore) if each is not None and each.poll() is None]
        ours = [kin for each in everyone if each.pid in started for kin in family(each)]
        self._seen.update(ours)
        up = self._up.pid if self._up is not None else None
        if target in ("up", "everything"):
            return [each for each in ours if target == "everything" or each.pid == up]
        role = "workers" if target == "worker" else target
        found = [kin for each in ours if each.parent == up and each.role() == role for kin in family(each)]
        return [each for each in found if each.parent == found[0].pid] if target == "worker" else found

    def close(self) -> None:
        self.find("everything")
        send(self._seen, signal.SIGKILL)
        for process in (self._up, self._chore):
            if process is not None:
                process.kill()
                process.wait()
