"""What each setting costs, as a share of the rate without it."""

import threading
from collections.abc import Callable
from functools import partial
from itertools import chain
from statistics import median

import psutil

from benchmarks import workloads
from benchmarks.measuring import Measured, committed, fresh_site, measure, tcp_source, through_stack
from benchmarks.report import Options, Table
from tests.support.lines import text_of
from tests.support.site import Site
from tests.support.waiting import wait_until

_FILE_DESTINATION = '[destinations.archive]\ntype = "file"\npath = "out"\n'


def nginx(count: int, identical_lines: str = "collapse", prepare: Callable[[Site], str] = lambda _: "") -> Measured:
    """`prepare` may fill the folder, and gives the start of the config."""
    data = text_of(workloads.frames("nginx", count))
    with fresh_site() as site:
        port, source = tcp_source("nginx", identical_lines)

        def delivered() -> bool:
            return not any(each["backlog"] for each in site.runtime.exports.report().values())

        return through_stack(site, prepare(site) + source, count, lambda: site.send(port, data), delivered)


def mixed(count: int, *, detected: bool) -> Measured:
    streams = {connector: workloads.frames(name, count // 3) for name, connector in workloads.CONNECTORS.items()}
    total = sum(map(len, streams.values()))
    if detected:
        streams = {"auto": list(chain.from_iterable(zip(*streams.values(), strict=True)))}
    sources = {connector: tcp_source(connector) for connector in streams}
    with fresh_site() as site:
        senders = [
            threading.Thread(target=site.send, args=(sources[name][0], text_of(streams[name]))) for name in streams
        ]
        config = "".join(table for _, table in sources.values())
        return through_stack(site, config, total, lambda: [sender.start() for sender in senders])


def backlog(count: int, workers: int) -> Measured:
    """The workers are frozen until the spool holds every frame, so that they alone are timed."""
    with fresh_site() as site:
        port, source = tcp_source("nginx")
        site.configure(f'workers = {workers}\n{source}[spool]\nmax_connector_size = "128MiB"\n', flower=True)
        up = site.up()
        family = psutil.Process(up.pid).children(recursive=True)
        pool = [each for each in family if "--pool=ingest" in each.cmdline()]
        for process in pool:
            process.suspend()
        try:
            site.send(port, text_of(workloads.frames("nginx", count)))
            wait_until(lambda: sum(each.frames for each in site.runtime.broker.spool.in_flight()) == count)
        finally:
            for process in pool:
                process.resume()
        return measure(count, [up.pid], lambda: None, lambda: committed(site) >= count)


def with_stages(site: Site) -> str:
    from benchmarks.stages import full_setup

    return full_setup(site.folder) + _FILE_DESTINATION


def _with_full_ledger(ids: int, site: Site) -> str:
    from benchmarks.storage import fill_ledger

    fill_ledger(site.runtime.stores.ledger("nginx"), ids)
    return ""


def run(options: Options) -> Table:
    count, bare = options.frames, partial(nginx, options.frames)
    comparisons = {
        '`identical_lines = "keep"`, the default': (partial(nginx, count, "keep"), '`"collapse"`', bare),
        "`auto` on the three workloads mixed": (
            partial(mixed, count, detected=True),
            "connectors named",
            partial(mixed, count, detected=False),
        ),
        "two workers": (bare, "one", partial(nginx, count, prepare=lambda _: "workers = 1\n")),
        "two workers, on a backlog in the spool": (partial(backlog, count, 2), "one", partial(backlog, count, 1)),
        "a file destination": (partial(nginx, count, prepare=lambda _: _FILE_DESTINATION), "none", bare),
        "the same, with suppression, a million indicators and twenty rules": (
            partial(nginx, count, prepare=with_stages),
            "none",
            bare,
        ),
    }
    table = Table(["setting", "frames a second", "against", "frames a second", "ratio"])
    for label, (changed, other, base) in comparisons.items():
        pairs = [(changed().rate, base().rate) for _ in range(options.rounds)]
        with_it, without = (median(rates) for rates in zip(*pairs, strict=True))
        table.add(label, round(with_it, -2), other, round(without, -2), f"{with_it / without:.2f}")
    if options.ledger_ids:
        full, empty = nginx(count, prepare=partial(_with_full_ledger, options.ledger_ids)).rate, bare().rate
        table.add(
            f"{options.ledger_ids:,} ids in the ledger",
            round(full, -2),
            "none",
            round(empty, -2),
            f"{full / empty:.2f}",
        )
    return table
