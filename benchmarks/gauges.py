"""What a stack spends, and when its events reach a file destination."""

import os
import re
import subprocess
import sys
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil

from benchmarks.measuring import cpu_seconds
from tests.support.site import Site

_ROLE = re.compile(r"redis|\bflower\b|\bbeat\b|\breader\b|(?<=--pool=)\w+|\bworker\b")


class SlowDisk:
    """Delays and counts the syncs of every process that the site starts from now on."""

    def __init__(self, site: Site, milliseconds: float) -> None:
        self._counter, library = site.write("syncs", bytes(8)), site.folder / "slow_sync.so"
        delay, source = f"-DDELAY_MICROSECONDS={round(milliseconds * 1000)}", Path(__file__).with_name("slow_sync.c")
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", delay, "-o", library, source], check=True)
        site.environment |= {"LD_PRELOAD": str(library), "SYNC_COUNTER": str(self._counter)}

    def syncs(self) -> int:
        return int.from_bytes(self._counter.read_bytes(), sys.byteorder)


def cpu_seconds_by_role(up: int) -> Counter[str]:
    """`up` itself is charged with the roles that have ended."""
    supervisor = psutil.Process(up)
    spent = Counter({"up": sum(supervisor.cpu_times()[:4])})
    for child in supervisor.children():
        with suppress(psutil.NoSuchProcess):
            program, *arguments = child.cmdline() or [""]
            roles = _ROLE.findall(" ".join([child.name(), *arguments])) or _ROLE.findall(program) or ["other"]
            spent["redis" if child.name().startswith("redis") else roles[-1]] += cpu_seconds(child.pid)
    return spent


class Arrivals:
    """While the clock runs, it notes only how the files grow. Their events are decoded afterwards."""

    def __init__(self, folder: Path, ignored_connector: str = "") -> None:
        folder.mkdir(exist_ok=True)
        self.count = 0
        self._folder, self._ignored = folder, (".", f"{ignored_connector}-")
        self._sizes: dict[str, list[int]] = defaultdict(lambda: [0])
        self._times: dict[str, list[float]] = defaultdict(lambda: [0.0])

    def look(self) -> int:
        for entry in list(os.scandir(self._folder)):
            if entry.name.startswith(self._ignored):
                continue
            sizes = self._sizes[entry.path]
            if (size := entry.stat().st_size) > sizes[-1]:
                self._times[entry.path].append(time.monotonic())
                with Path(entry).open("rb", buffering=0) as file:
                    self.count += os.pread(file.fileno(), size - sizes[-1], sizes[-1]).count(b"\n")
                sizes.append(size)
        return self.count

    def events(self) -> Iterator[tuple[str, float]]:
        """Each event's `raw_sha256`, and when it was first seen whole."""
        for path, sizes in self._sizes.items():
            end = 0
            with Path(path).open("rb") as file:
                for line in file:
                    if (end := end + len(line)) > sizes[-1]:
                        break
                    event = msgspec.json.decode(line)
                    digest = event.get("unmapped", event).get("raw_sha256") or event["event"]["hash"]
                    yield digest, self._times[path][bisect_left(sizes, end)]
