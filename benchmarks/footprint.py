"""Memory, and the cost of doing nothing."""

import socket
import time

from benchmarks import settings, workloads
from benchmarks.measuring import cpu_seconds, fresh_site, memory_bytes, tcp_source, through_stack
from benchmarks.report import Options, Table
from tests.support.lines import text_of

IDLE_SECONDS = 15


def _peak_megabytes(count: int, times: int) -> float:
    data = text_of(workloads.frames("nginx", count))
    with fresh_site() as site:
        port, source = tcp_source("nginx", "keep")

        def send() -> None:
            with socket.create_connection(("127.0.0.1", port)) as sender:
                for year in range(times):
                    sender.sendall(data.replace(b"/2026:", b"/%d:" % (2026 + year)))

        return through_stack(site, source, count * times, send).peak_bytes / 1e6


def run(options: Options) -> Table:
    table = Table(["measure", "value"])
    with fresh_site() as site:
        port, source = tcp_source("nginx", "keep")
        site.configure(source, flower=True)
        up = site.up()
        site.send(port, text_of(workloads.frames("nginx", 1000)))
        site.settle(1000)
        before = cpu_seconds(up.pid)
        time.sleep(IDLE_SECONDS)
        table.add("idle stack", f"{(cpu_seconds(up.pid) - before) / IDLE_SECONDS:.1%} of a core")
        table.add("memory, idle", f"{memory_bytes(up.pid) / 1e6:.0f} MB")
    for times in (1, 10):
        peak = _peak_megabytes(options.frames, times)
        table.add(f"memory at full rate, {options.frames * times:,} frames", f"{peak:.0f} MB")
    three = settings.mixed(3 * options.frames, detected=False)
    staged = settings.nginx(options.frames, prepare=settings.with_stages)
    for label, measured in (("three connectors at once", three), ("the settings table's stages", staged)):
        table.add(f"memory at full rate, with {label}", f"{measured.peak_bytes / 1e6:.0f} MB")
    return table
