"""Starts one Celery role: `python -P -m tasks.run worker|beat|flower [options]`, from an empty folder."""

import argparse
import logging
import os
import socket
import sys
import warnings
from contextlib import suppress
from functools import partial
from typing import Any

from celery import signals
from celery.exceptions import SecurityWarning
from kombu.utils.functional import retry_over_time
from redis.exceptions import BusyLoadingError, ConnectionError, RedisError

from logweir.broker import names
from logweir.core import logs
from logweir.core.errors import LogweirError
from logweir.ops import pools
from logweir.ops.runtime import Runtime

# Each destination and poll takes one thread at most, so none can hold up another.
SPARE_THREADS = 16
log = logging.getLogger("logweir")


def _pause_if_unreachable(error: Exception, *_: object) -> float:
    if type(error) not in (ConnectionError, BusyLoadingError):  # a refused password is a connection error too
        raise error
    return 0.5


def services_here(runtime: Runtime, *, claim: bool) -> list[str]:
    """A worker on another host leaves the queues that need the home folder to the workers there."""
    ask = partial(pools.is_primary, runtime, claim=claim)
    if runtime.config.broker_url is None or retry_over_time(ask, ConnectionError, errback=_pause_if_unreachable):
        if runtime.config.destinations:
            runtime.exports.register()
        return pools.service_queues(runtime)
    log.warning("another data folder keeps dead letters and exports; to move them here, run with --pool services")
    return pools.poll_queues(runtime)


def worker_options(runtime: Runtime, options: argparse.Namespace) -> dict[str, Any]:
    if options.connector:
        name, queues = "+".join(options.connector), [names.ingest_queue(each) for each in options.connector]
    else:
        apart = {names.ingest_queue(connector) for connector in options.without}
        ingest = [queue for queue in pools.ingest_queues(runtime) if queue not in apart]
        ingest.append(pools.transform_queue(runtime))
        services = [] if options.pool == "ingest" else services_here(runtime, claim=options.pool == "services")
        name, queues = options.pool, {"ingest": ingest, "services": services, "all": services + ingest}[options.pool]
    if not queues:
        sys.exit("logweir: a live worker with another data folder already serves dead letters and exports")
    pool, size = ("threads", SPARE_THREADS + len(queues)) if name == "services" else ("prefork", runtime.config.workers)
    return {
        "hostname": f"{name}-{os.getpid()}@{socket.gethostname()}",
        "queues": queues,
        "pool_cls": pool,
        "concurrency": options.concurrency or size,
        "without_mingle": True,
        "without_gossip": True,
        "heartbeat_interval": 5,
    }


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("role", choices=["worker", "beat", "flower"])
    parser.add_argument("--pool", choices=["all", "ingest", "services"], default="all")
    parser.add_argument("--connector", action="append", default=[])
    parser.add_argument("--without", action="append", default=[])
    parser.add_argument("--concurrency", type=int)
    options = parser.parse_args()

    def set_up_logging(**_: Any) -> None:
        logs.set_up(options.role)
        logging.getLogger("flower").setLevel(logging.WARNING)

    set_up_logging()
    signals.setup_logging.connect(set_up_logging, weak=False)
    warnings.filterwarnings("ignore", category=SecurityWarning)  # it is about root and pickle, which is not accepted
    try:
        from tasks.application import following, runtime
        from tasks.registry import FLOWER_CONFIG, app
    except LogweirError as error:
        sys.exit(f"logweir: {error}")
    with suppress(RedisError):
        following.catch_up()
    # Celery's own command line imports Flower and its web server, so only Flower is started through it.
    if options.role == "worker":
        worker = app.Worker(quiet=True, **worker_options(runtime(), options))
        worker.start()
        sys.exit(worker.exitcode)
    if options.role == "beat":
        app.Beat(quiet=True).run()
    else:
        app.start(["--quiet", "--skip-checks", "flower", "--logging=warning", f"--conf={FLOWER_CONFIG}"])


if __name__ == "__main__":
    main()
