"""logweir and each installed peer in turn, on the same bytes over one loopback connection."""

import json
import re
import shutil
from datetime import datetime
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import workloads
from benchmarks.measuring import Measured, fresh_site, measure, tcp_source, through_stack
from benchmarks.peers import PEERS, Peer
from benchmarks.report import Options, Table, draw_bars
from logweir.storage.evidence.events import stored_events
from tests.support.lines import text_of
from tests.support.waiting import free_port, is_listening

_FIRST_ADDRESS = re.compile(rb"10\.\d+\.\d+\.\d+")


class _LineCounter:
    def __init__(self, path: Path) -> None:
        self._path, self._offset, self._lines = path, 0, 0

    def count(self) -> int:
        if self._path.exists():
            with self._path.open("rb") as file:
                file.seek(self._offset)
                self._lines += file.read().count(b"\n")
                self._offset = file.tell()
        return self._lines


def _check(name: str, events: list[bytes], sent: list[bytes], time_key: str) -> None:
    """The count, and that each event has its frame's address and a time in UTC."""
    if len(events) != len(sent):
        raise AssertionError(f"{name} wrote {len(events)} events for {len(sent)} frames")
    decoded: list[dict[str, Any]] = list(map(json.loads, events))
    if sorted(event["src_ip"] for event in decoded) != sorted(_FIRST_ADDRESS.findall(f)[0].decode() for f in sent):
        raise AssertionError(f"{name} got addresses wrong")
    if any(datetime.fromisoformat(event[time_key]).utcoffset().total_seconds() for event in decoded[::100]):
        raise AssertionError(f"{name} did not convert times to UTC")


def run_logweir(workload: str, count: int, *, check: bool) -> Measured:
    data = text_of(workloads.frames(workload, count))
    with fresh_site() as site:
        port, source = tcp_source(workloads.CONNECTORS[workload])
        result = through_stack(site, source, count, lambda: site.send(port, data))
        if check:
            events = b"".join(stored_events(site.runtime.stores)).splitlines()
            _check("logweir", events, workloads.distinct(workload, count), "observed_at")
    return result


def run_peer(peer: Peer, workload: str, count: int, *, check: bool) -> Measured:
    data = text_of(workloads.frames(workload, count))
    expected = (workloads.distinct if peer.dedupes else workloads.frames)(workload, count)
    with fresh_site() as site:
        port, output = free_port(), site.folder / "events.ndjson"
        process = site.spawn([peer.program, *peer.setup(site.folder, port, workload)])
        site.wait_for(process, lambda: is_listening(port), peer.program)
        written = _LineCounter(output)
        result = measure(count, [process.pid], lambda: site.send(port, data), lambda: written.count() >= len(expected))
        if check:
            _check(peer.program, output.read_bytes().splitlines(), expected, "time")
    return result


def run(options: Options) -> Table:
    peers = {name: peer for name, peer in PEERS.items() if shutil.which(peer.program)}
    table = Table(["workload", "system", "frames a second", "wall s", "CPU s", "peak MB", "logweir's ratio"])
    rates: dict[str, dict[str, float]] = {}
    for workload in workloads.CONNECTORS:
        runs: dict[str, list[Measured]] = {name: [] for name in ("logweir", *peers)}
        for turn in range(options.rounds):
            runs["logweir"].append(run_logweir(workload, options.frames, check=not turn))
            for name, peer in peers.items():
                runs[name].append(run_peer(peer, workload, options.frames, check=not turn))
        rates[workload] = {name: median(each.rate for each in results) for name, results in runs.items()}
        for name, results in runs.items():
            table.add(
                workload,
                name,
                round(rates[workload][name], -2),
                f"{median(each.seconds for each in results):.2f}",
                f"{median(each.cpu_seconds for each in results):.2f}",
                max(each.peak_bytes for each in results) / 1e6,
                "" if name == "logweir" else f"{rates[workload]['logweir'] / rates[workload][name]:.2f}",
            )
    if options.write:
        draw_bars(rates)
    return table
