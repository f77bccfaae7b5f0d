"""One connector's latency, alone and while another is in trouble."""

import socket
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache
from itertools import count
from statistics import median, quantiles

from benchmarks import workloads
from benchmarks.measuring import fresh_site, tcp_source
from benchmarks.report import Options, Table
from tests.faults import venom
from tests.support.lines import text_of
from tests.support.site import Site

RATE = 1000
SECONDS = 10
_PIECE = 2000

Trouble = Callable[[Site], Iterator[bytes]]
"""Gives what the other connector is sent, as fast as the spool takes it."""


def _latencies(site: Site, port: int) -> list[float]:
    """From each frame's write to the socket until the ledger shows it, watched every millisecond."""
    lines, sent_at, delays = workloads.distinct("nginx", 2 * RATE * SECONDS)[: RATE * SECONDS], [], []
    with socket.create_connection(("127.0.0.1", port)) as sender:
        sender.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        started = time.perf_counter()
        while len(delays) < len(lines):
            if time.perf_counter() - started > 10 * SECONDS:
                raise TimeoutError("the frames did not all arrive")
            due = min(int((time.perf_counter() - started) * RATE) + 1, len(lines))
            sender.sendall(text_of(lines[len(sent_at) : due]))
            sent_at += [time.perf_counter()] * (due - len(sent_at))
            arrived, now = site.runtime.stores.ledger("nginx").counters()[0].received, time.perf_counter()
            delays += [now - at for at in sent_at[len(delays) : arrived]]
            time.sleep(0.001)
    return delays[RATE:]  # the first second loads the connector and creates its ledger


def _nothing(_site: Site) -> Iterator[bytes]:
    yield from ()


def _flood(_site: Site) -> Iterator[bytes]:
    """In pieces, since rewriting all of it at once would hold up the thread that keeps the time."""
    for year in count(2026):
        for piece in _logins():
            yield piece.replace(b" 2026-", b" %d-" % year)


@cache
def _logins() -> list[bytes]:
    frames = workloads.frames("sshd", 500_000)
    return [text_of(frames[start : start + _PIECE]) for start in range(0, len(frames), _PIECE)]


def _hang(_site: Site) -> Iterator[bytes]:
    for number in count():
        yield b"venom backtrack %d\n" % number
        time.sleep(1 / RATE)


def _after_a_while(site: Site) -> Iterator[bytes]:
    """The flood's first seconds, so that what follows strikes a working ledger while the clock runs."""
    ends_at = time.monotonic() + 2
    for piece in _flood(site):
        yield piece
        if time.monotonic() > ends_at:
            return


def _lost_ledger(site: Site) -> Iterator[bytes]:
    yield from _after_a_while(site)
    for path in site.runtime.stores.ledger_folder.glob("sshd.sqlite*"):
        path.unlink()
    yield from _flood(site)


def _locked_ledger(site: Site) -> Iterator[bytes]:
    yield from _after_a_while(site)
    with closing(sqlite3.connect(site.runtime.stores.ledger_folder / "sshd.sqlite")) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield from _flood(site)


def _beside(connector: str, failure: Trouble, settings: str) -> list[float]:
    done = threading.Event()
    with fresh_site() as site:
        (port, quiet), (other_port, other) = tcp_source("nginx", "keep"), tcp_source(connector, "keep")
        venom.install(site, other + quiet + settings, flower=True)
        site.up()

        def make_trouble() -> None:
            with (
                suppress(OSError),
                socket.create_connection(("127.0.0.1", other_port)) as sender,
                closing(failure(site)) as pieces,
            ):
                for piece in pieces:
                    sender.sendall(piece)
                    if done.is_set():
                        return

        threading.Thread(target=make_trouble, daemon=True).start()
        delays = _latencies(site, port)
        done.set()
        if failure in (_lost_ledger, _locked_ledger) and not site.runtime.broker.membership.errors_by_part():
            raise AssertionError("the other connector's ledger went on working")
        return delays


CASES: dict[str, tuple[str, Trouble, str]] = {
    "is silent": ("sshd", _nothing, ""),
    "floods": ("sshd", _flood, ""),
    "floods, and the first is set apart": ("sshd", _flood, "own_reader = true\n[connectors.nginx]\nworkers = 1\n"),
    "hangs its parser on every frame": ("venom", _hang, ""),
    "floods, and its ledger is deleted": ("sshd", _lost_ledger, ""),
    "floods, and its ledger is locked": ("sshd", _locked_ledger, ""),
}


def run(options: Options) -> Table:
    table, usual = Table(["while the other connector", "median, ms", "99th percentile, ms", "times the usual"]), None
    _logins()
    for label, case in CASES.items():
        runs = [quantiles(_beside(*case), n=100) for _ in range(options.rounds)]
        middle, tail = (median(cuts[percent - 1] for cuts in runs) * 1000 for percent in (50, 99))
        usual = usual or (middle, tail)
        table.add(label, middle, tail, f"{middle / usual[0]:.1f}, {tail / usual[1]:.1f}")
    return table
