"""Each command and the Python interface, on a small input and a large one. Commands include their start-up."""

import subprocess
import time
from collections.abc import Iterator

from benchmarks import workloads
from benchmarks.measuring import fresh_site
from benchmarks.report import Options, Table
from logweir import IngestPipeline
from tests.support.lines import text_of
from tests.support.site import LOGWEIR, Site

_ONE_AT_A_TIME = 2000


def _seconds(site: Site, *arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run(
        [LOGWEIR, *arguments], cwd=site.folder, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    return time.perf_counter() - started


def _timings(lines: list[bytes]) -> Iterator[tuple[str, float, int]]:
    with fresh_site() as site:
        site.write("in.log", text_of(lines))
        for command in (
            "--help",
            "normalize --connector nginx in.log",
            "normalize in.log",
            "ingest --connector nginx in.log",
            "events",
            "evidence verify",
            "status",
            "dedupe-compact --max-age-days 0",
            "ingest --connector sudo in.log",
            "dlq replay --all --as nginx",
        ):
            label = "`ingest`, all rejected" if "sudo" in command else f"`{command.removesuffix(' in.log')}`"
            yield label, _seconds(site, *command.split()), 0 if command in ("--help", "status") else len(lines)
        pipeline = IngestPipeline.open("nginx", site.folder / "library")
        few, rest = lines[:_ONE_AT_A_TIME], lines[_ONE_AT_A_TIME : len(lines) // 5] or lines
        started = time.perf_counter()
        for line in few:
            assert pipeline.process(line).event
        yield f"`process()`, {_ONE_AT_A_TIME:,} frames at most", time.perf_counter() - started, len(few)
        started = time.perf_counter()
        for start in range(0, len(rest), 2000):
            assert all(result.event for result in pipeline.process_many(rest[start : start + 2000]))
        yield "`process_many()`, a fifth of the frames", time.perf_counter() - started, len(rest)


def run(options: Options) -> Table:
    large = workloads.distinct("nginx", options.frames)
    small = [list(_timings(large[:1])) for _ in range(options.rounds)]
    table = Table(["interface", "one frame, s", f"{len(large):,} frames, s", "frames a second"])
    for *ones, (label, seconds, frames) in zip(*small, _timings(large), strict=True):
        quickest = min(each[1] for each in ones)
        table.add(label, f"{quickest:.3f}", f"{seconds:.2f}", round(frames / seconds, -2) if frames else "")
    return table
