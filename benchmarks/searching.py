"""Searches of a lake from many products, start-up included. Run alone, it takes a folder that holds such a site."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from benchmarks import many_products
from benchmarks.measuring import fresh_site
from benchmarks.report import Options, Table
from tests.support.site import LOGWEIR

_EVENTS_A_FRAME = 40
"""The default of `--frames` makes 20 million events."""
_HEADINGS = ["search", "lines printed", "seconds", "CPU seconds", "peak MB"]


def _measured(folder: Path, *arguments: str) -> tuple[float, float, float, int]:
    started = time.perf_counter()
    with subprocess.Popen(
        [LOGWEIR, *arguments], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as child:
        lines = sum(1 for _ in child.stdout)
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{arguments} failed")
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, lines


def _add(table: Table, folder: Path, label: str, rounds: int, *arguments: str) -> None:
    seconds, cpu, megabytes, lines = min(_measured(folder, *arguments) for _ in range(rounds))
    table.add(label, lines, f"{seconds:.2f}", f"{cpu:.2f}", megabytes)


def _add_searches(table: Table, folder: Path, rounds: int) -> None:
    choice = "SELECT src_ip FROM events GROUP BY 1 ORDER BY abs(count(*) - 100), 1 LIMIT 1"
    address = json.loads(subprocess.check_output([LOGWEIR, "sql", choice], cwd=folder))["src_ip"]
    top_ten = "SELECT src_ip, count(*) FROM events GROUP BY 1 ORDER BY 2 DESC LIMIT 10"
    for label, arguments in {
        "one address, sorted": ["events", "--where", f'src_ip == "{address}"', "--sort"],
        "a /24": ["events", "--where", f'src_ip cidr "{address}/24"'],
        "a /16, counted by address": ["events", "--where", f'src_ip cidr "{address}/16"', "--count-by", "src_ip"],
        "the top ten addresses": ["events", "--count-by", "src_ip", "--limit", "10"],
        "the same in SQL": ["sql", top_ten],
        "counts by the hour": ["events", "--every", "1h"],
        "the newest 20": ["events", "--sort", "newest", "--limit", "20"],
        "SQL, every column for one address": ["sql", f"FROM events WHERE src_ip = '{address}'"],
    }.items():
        _add(table, folder, label, rounds, *arguments)
    _add(table, folder, "`--contains`", 1, "events", "--contains", f"{address} ")
    _add(table, folder, "SQL on `fields`, in every event", 1, "sql", "SELECT count(fields->>'user_agent') FROM events")


def run(options: Options) -> Table:
    table, events = Table(_HEADINGS), options.frames * _EVENTS_A_FRAME
    with fresh_site() as site:
        many_products.fill(site.runtime, events)
        seconds, cpu, megabytes, _ = _measured(site.folder, "evidence", "tidy")
        size = sum(path.stat().st_size for path in site.folder.rglob("*.parquet"))
        label = f"`evidence tidy`, which indexes all in {size / events:.1f} bytes an event"
        table.add(label, "", f"{seconds:.0f}", f"{cpu:.0f}", megabytes)
        _add_searches(table, site.folder, options.rounds)
    return table


if __name__ == "__main__":
    _add_searches(Table(_HEADINGS), Path(sys.argv[1]), rounds=3)
