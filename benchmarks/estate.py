"""An ordinary estate, from socket to destination. Run alone, it measures one row and gives the CPU of each role."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from benchmarks.estate_runs import Estate, Result, at_full_speed, from_a_file, paced
from benchmarks.report import Options, Table

HEADINGS = ["products", "events a second", "CPU, of a core", "syncs an event", "peak MB", "median, s", "99% within, s"]
PACED = {
    "1": Estate(products=1),
    "50": Estate(),
    "50, busy": Estate(rate=5000),
    "300": Estate(products=300, rate=300),
    "50, beside a flood": Estate(beside="flood", warm_up=5, seconds=15),
    "50, beside a parser that hangs": Estate(beside="hang", seconds=40),
}


def _cells(result: Result, *, timed: bool = True, costed: bool = True) -> list[object]:
    cpu = f"{result.cpu_by_role.total() / result.seconds:.1%}" if result.cpu_by_role else ""
    costs = [cpu, f"{result.syncs / len(result.delays):.3f}"] if costed else ["", ""]
    delays = [f"{result.delay(share):.2f}" if timed else "" for share in (0.5, 0.99)]
    return [result.rate, *costs, result.peak_bytes / 1e6, *delays]


def _add_full_speed(table: Table, estate: Estate, frames: int) -> list[Result]:
    file, sockets = from_a_file(estate, frames), at_full_speed(estate, frames)
    table.add(f"{estate.products}, from a file", *_cells(file, timed=False))
    label = f"{estate.products}, at full speed: {sockets.rate / file.rate:.0%} of that"
    table.add(label, *_cells(sockets, timed=False))
    return [file, sockets]


def _stop_on_faults(*results: Result) -> None:
    if faults := [fault for result in results for fault in result.faults]:
        sys.exit("\n".join(faults))


def run(options: Options) -> Table:
    table = Table(HEADINGS)
    for label, estate in PACED.items():
        result = paced(estate)
        table.add(label, *_cells(result, costed=estate.beside is None))
        _stop_on_faults(result)
    _stop_on_faults(*_add_full_speed(table, Estate(), options.frames))
    return table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.estate", description=__doc__)
    option = parser.add_argument
    option("--products", type=int)
    option("--rate", type=float, help="lines a second, from all products together")
    option("--seconds", type=float, help="how long to measure")
    option("--warm-up", type=float, metavar="SECONDS", help="how long to send before that")
    option("--beside", choices=["flood", "hang"], help="one more product, which floods or whose parser hangs")
    option("--full-speed", type=int, metavar="FRAMES", help="compare sockets with `logweir ingest`, unpaced")
    option("--format", choices=["json", "ecs", "ocsf"], help="the destination's")
    option("--sync-ms", type=float, help="added to every sync")
    option("--open-files", type=int, help="the soft limit")
    option("--hard-limit", action="store_true", help="make that the hard limit too")
    option("--lines-from", type=Path, metavar="DIR", help="has a CONNECTOR.jsonl for each product, with lines in `raw`")
    option("--settings", metavar="TOML", help="put at the top of the config")
    option("--patience", type=float, metavar="SECONDS", help="give up when nothing has arrived for this long")
    given = {name: value for name, value in vars(parser.parse_args()).items() if value is not None}
    frames, table = given.pop("full_speed", None), Table(HEADINGS)
    estate = replace(Estate(), **given)
    if frames:
        results = _add_full_speed(table, estate, frames)
    else:
        results = [paced(estate)]
        table.add(estate.products, *_cells(results[0]))
    last = results[-1]
    roles = ", ".join(f"{role} {spent / last.seconds:.1%}" for role, spent in last.cpu_by_role.most_common())
    print(f"\n{table.markdown()}\nCPU by role: {roles}")
    _stop_on_faults(*results)


if __name__ == "__main__":
    main()
