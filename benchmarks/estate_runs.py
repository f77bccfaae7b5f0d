"""One run of an estate: many products, each on its own connection to one `auto` port, and one file destination."""

import json
import socket
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from itertools import count
from math import inf
from pathlib import Path

from benchmarks import workloads
from benchmarks.gauges import Arrivals, SlowDisk, cpu_seconds_by_role
from benchmarks.measuring import fresh_site, memory_bytes
from logweir.ops.faults.products import Product, products
from tests.faults import venom
from tests.support.lines import text_of
from tests.support.site import LOGWEIR, Site
from tests.support.waiting import free_port

_FLOODING = "sshd"
_LINES_A_WRITE = 100
_MEMORY_EVERY_SECONDS = 2


@dataclass(frozen=True)
class Estate:
    products: int = 50
    rate: float = 150
    seconds: float = 20
    warm_up: float = 10
    beside: str | None = None
    format: str = "json"
    sync_ms: float = 2
    open_files: int = 1024
    hard_limit: bool = False
    lines_from: Path | None = None
    settings: str = ""
    patience: float = 60


@dataclass
class Result:
    delays: list[float]
    """Sorted, for the lines after the warm-up. One that never arrived took for ever."""
    seconds: float
    cpu_by_role: Counter[str]
    syncs: int
    peak_bytes: int
    faults: list[str]

    @property
    def rate(self) -> float:
        return len(self.delays) / self.seconds

    def delay(self, share: float) -> float:
        return self.delays[int(share * (len(self.delays) - 1))]


@cache
def _products(how_many: int, folder: Path | None, without: str) -> list[Product]:
    def lines_in_folder(connector: str) -> list[str]:
        path = folder / f"{connector}.jsonl"
        return [json.loads(row)["raw"] for row in path.read_bytes().splitlines() if row] if path.exists() else []

    return products(how_many, samples=lines_in_folder if folder else None, without=[without])


class _Run:
    def __init__(self, estate: Estate, site: Site) -> None:
        self.estate, self.site, self.port = estate, site, free_port()
        flooding = _FLOODING if estate.beside == "flood" else ""
        self.products = _products(estate.products, estate.lines_from, flooding)
        self.first_lines = [product.line(0, int(time.time())) for product in self.products]
        self.disk, self.arrivals = SlowDisk(site, estate.sync_ms), Arrivals(site.folder / "out", flooding)
        self.peak_bytes, self._next_look, self._next_gauge = 0, 0.0, 0.0
        source = f'[sources.estate]\ntype = "syslog"\nlisten = "127.0.0.1:{self.port}"\n'
        destination = f'[destinations.out]\ntype = "file"\npath = "out"\nformat = "{estate.format}"\n'
        config = f"{estate.settings}\n{source}{destination}"
        if estate.beside == "hang":
            venom.install(site, config, flower=True)
        else:
            site.configure(config, flower=True)

    def lines(self, how_many: int, rate: float) -> list[bytes]:
        """The products take turns."""
        now, each = time.time(), len(self.products)
        return [self.products[n % each].line(1 + n // each, int(now + n / rate)) for n in range(how_many)]

    def start(self, *arguments: object) -> subprocess.Popen:
        limit = f"ulimit {'' if self.estate.hard_limit else '-S'} -n {self.estate.open_files}"
        self.process = self.site.spawn(["sh", "-c", f'{limit} && exec "$@"', "sh", LOGWEIR, *arguments])
        return self.process

    @contextmanager
    def connected(self) -> Iterator[list[socket.socket]]:
        """A running stack, through which one line of each product has passed."""
        up = self.start("up")
        self.site.wait_for(up, lambda: "logweir ready" in up.log.read_text(), "logweir ready")
        with ExitStack() as stack:
            senders = [stack.enter_context(self.connect()) for _ in self.products]
            for sender, line in zip(senders, self.first_lines, strict=True):
                sender.sendall(line + b"\n")
            if not self.wait_for(len(senders)):
                log = up.log.read_text()[-3000:]
                raise TimeoutError(f"only {self.arrivals.count} of {len(senders)} products' first lines arrived\n{log}")
            yield senders

    def connect(self) -> socket.socket:
        sender = socket.create_connection(("127.0.0.1", self.port))
        sender.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return sender

    def watch(self, until: float) -> None:
        """Looks at the files and the memory, if either is due, and sleeps until the next look at the latest."""
        if (now := time.monotonic()) >= self._next_look:
            self.arrivals.look()
            self._next_look = now + max(0.02, len(self.products) / 5000)
        if now >= self._next_gauge and self.process.poll() is None:
            self.peak_bytes = max(self.peak_bytes, memory_bytes(self.process.pid))
            self._next_gauge = now + _MEMORY_EVERY_SECONDS
        time.sleep(max(0.001, min(until, self._next_look) - time.monotonic()))

    def wait_for(self, events: int) -> bool:
        """False if the files stop growing first."""
        seen, deadline = -1, 0.0
        while self.arrivals.count < events:
            if self.arrivals.count > seen:
                seen, deadline = self.arrivals.count, time.monotonic() + self.estate.patience
            if time.monotonic() > deadline:
                return False
            self.watch(inf)
        return True

    def audit(self, lines: list[bytes]) -> tuple[list[float], list[str]]:
        """When each line arrived, and what is wrong with the files."""
        events, sent = list(self.arrivals.events()), [*self.first_lines, *lines]
        arrived = dict(events)
        times = [arrived.get(sha256(line).hexdigest(), inf) for line in sent]
        missing = Counter(self.products[n % len(self.products)].connector for n, at in enumerate(times) if at == inf)
        faults = [f"{missing.total():,} lines never arrived: {missing.most_common(5)}"] if missing else []
        if (extra := len(events) - len(sent) + missing.total()) != 0:
            faults.append(f"{extra:,} more events than lines")
        if faults:
            faults.append(f"the end of the log:\n{self.process.log.read_text()[-2000:]}")
        return times[len(self.first_lines) :], faults


def _flood() -> Iterator[bytes]:
    frames = workloads.frames(_FLOODING, 200_000)
    pieces = [text_of(frames[start : start + 2000]) for start in range(0, len(frames), 2000)]
    return (piece.replace(b".example.net", b".n%d.example" % turn) for turn in count() for piece in pieces)


def _hanging(rate: float) -> Iterator[bytes]:
    for number in count():
        yield b"venom backtrack %d\n" % number
        time.sleep(1 / rate)


@contextmanager
def _neighbour(run: _Run) -> Iterator[None]:
    estate = run.estate
    if estate.beside is None:
        yield
        return
    pieces = _flood() if estate.beside == "flood" else _hanging(estate.rate / estate.products)

    def send() -> None:
        with suppress(OSError):
            for piece in pieces:
                sender.sendall(piece)

    with run.connect() as sender:
        thread = threading.Thread(target=send, daemon=True)
        thread.start()
        yield
        if not thread.is_alive():
            raise ConnectionError("the neighbour's connection was closed")
        sender.shutdown(socket.SHUT_RDWR)


def paced(estate: Estate) -> Result:
    """A line's delay counts from when it was due, so a sender that is held up does not hide it."""
    with fresh_site() as site:
        run = _Run(estate, site)
        with run.connected() as senders:
            warming = round(estate.warm_up * estate.rate)
            lines = run.lines(warming + round(estate.seconds * estate.rate), estate.rate)
            with _neighbour(run):
                started, readings = time.monotonic(), []
                for numbers in (range(warming), range(warming, len(lines))):
                    for number in numbers:
                        while time.monotonic() < (due := started + number / estate.rate):
                            run.watch(due)
                        senders[number % len(senders)].sendall(lines[number] + b"\n")
                    readings.append((time.monotonic(), cpu_seconds_by_role(run.process.pid), run.disk.syncs()))
            run.wait_for(len(senders) + len(lines))
        times, faults = run.audit(lines)
    delays = sorted(times[n] - started - n / estate.rate for n in range(warming, len(lines)))
    seconds, cpu, syncs = (after - before for before, after in zip(*readings, strict=True))
    return Result(delays, seconds, cpu, syncs, run.peak_bytes, faults)


def _until_delivered(run: _Run, lines: list[bytes], started: float, syncs: int) -> Result:
    run.wait_for(len(run.products) + len(lines))
    seconds, syncs = time.monotonic() - started, run.disk.syncs() - syncs
    cpu = cpu_seconds_by_role(run.process.pid) if run.process.poll() is None else Counter()
    times, faults = run.audit(lines)
    return Result(sorted(at - started for at in times), seconds, cpu, syncs, run.peak_bytes, faults)


def at_full_speed(estate: Estate, frames: int) -> Result:
    with fresh_site() as site:
        run = _Run(estate, site)
        with run.connected() as senders:
            lines, each = run.lines(frames, 50_000), len(senders)
            step = each * _LINES_A_WRITE
            writes = [
                (sender, text_of(lines[start + n : start + step : each]))
                for start in range(0, frames, step)
                for n, sender in enumerate(senders)
            ]

            def send() -> None:
                for sender, data in writes:
                    sender.sendall(data)

            cpu, syncs, started = cpu_seconds_by_role(run.process.pid), run.disk.syncs(), time.monotonic()
            threading.Thread(target=send, daemon=True).start()
            result = _until_delivered(run, lines, started, syncs)
    result.cpu_by_role -= cpu
    return result


def from_a_file(estate: Estate, frames: int) -> Result:
    """`logweir ingest` with no stack. Its start-up counts, but the ledgers exist already, as they do over sockets."""
    with fresh_site() as site:
        run = _Run(estate, site)
        site.run("ingest", site.write("first.log", text_of(run.first_lines)))
        path = site.write("estate.log", text_of(lines := run.lines(frames, 50_000)))
        syncs, started = run.disk.syncs(), time.monotonic()
        run.start("ingest", path)
        result = _until_delivered(run, lines, started, syncs)
    result.cpu_by_role = Counter()
    return result
