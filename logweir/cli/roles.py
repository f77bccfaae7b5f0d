"""Running the stack, or one role of it."""

from typing import NoReturn

import click

from logweir.cli._group import cli, config_file, load_runtime
from logweir.core.errors import LogweirError


@cli.command()
def up() -> None:
    """Run the broker, reader, workers, beat and Flower.

    Restarts what dies. SIGTERM or Ctrl-C drains and stops; a second one hurries. SIGHUP applies the config.
    """
    import logging

    from logweir.core import logs
    from logweir.ops.reloading.applying import apply_on_hangup, keep_running_copy
    from logweir.ops.stack.supervisor import Supervisor

    logs.set_up("up")
    runtime = load_runtime()
    keep_running_copy(runtime.config, config_file())
    apply_on_hangup(config_file())
    supervisor = Supervisor(runtime, config_file())
    with supervisor.running():
        log = logging.getLogger("logweir")
        if not runtime.config.sources:
            log.info("no sources are configured; `logweir ingest FILE` can still feed the workers")
        if runtime.config.flower.enabled:
            log.info("Flower is at http://%s", runtime.config.flower.listen)
        click.echo("logweir ready")
        if not supervisor.stop_requested:
            supervisor.tend()


@cli.command()
@click.option(
    "--frames", default=50_000, type=click.IntRange(10, 2_000_000), show_default=True, help="How many to send."
)
@click.option("--linger", default=0.0, metavar="SECONDS", help="Stay up this long afterwards, to look at Flower.")
def demo(frames: int, linger: float) -> None:
    """Run the whole stack on generated traffic, then clean up."""
    from logweir.cli.status import print_status
    from logweir.ops.stack import demo

    demo.run(frames, linger, click.echo, print_status)


@cli.command()
@click.option("--source", "sources", multiple=True, metavar="NAME", help="Serve only this source. May be repeated.")
@click.option("--shared", is_flag=True, help="Leave out the sources that have own_reader set.")
def reader(sources: tuple[str, ...], shared: bool) -> None:
    """Run the reader alone."""
    from logweir.core import logs
    from logweir.ops.stack import reading

    logs.set_up("reader")
    reading.run(load_runtime(), config_file(), sources, shared=shared)


@cli.command()
@click.option("--connector", "connectors", multiple=True, metavar="NAME", help="Serve only this one. May be repeated.")
@click.option(
    "--pool",
    type=click.Choice(["all", "ingest", "services"]),
    default="all",
    help="Serve the ingest queues, the others (dead letters, housekeeping, polls, exports), or all.",
)
@click.option("--concurrency", type=click.IntRange(1), help="How many tasks at once. By default, `workers`.")
def worker(connectors: tuple[str, ...], pool: str, concurrency: int | None) -> None:
    """Run a Celery worker alone."""
    for name in connectors:
        load_runtime().catalogue.check_name(name)
    sized = [f"--concurrency={concurrency}"] if concurrency else []
    _become_celery("worker", f"--pool={pool}", *sized, *(f"--connector={name}" for name in connectors))


@cli.command()
def beat() -> None:
    """Run the scheduler alone."""
    _become_celery("beat")


@cli.command()
def flower() -> None:
    """Run Flower alone."""
    _become_celery("flower")


@cli.command()
def broker() -> None:
    """Run the private Redis alone."""
    from logweir.broker import private_broker
    from logweir.ops.stack import roles

    runtime = load_runtime()
    if runtime.config.broker_url is not None or runtime.broker.is_up():
        raise LogweirError("a broker is already running, or named by broker_url")
    roles.become(private_broker.command(runtime.config), runtime.config, config_file())


@cli.command()
@click.argument("role", type=click.Choice(["reader", "worker", "beat", "flower"]))
def alive(role: str) -> None:
    """Succeed if that role answers on this host. For health checks."""
    from logweir.ops.stack.liveness import is_alive

    if not is_alive(load_runtime(), role):
        raise LogweirError(f"no {role} answers on this host")


def _become_celery(*arguments: str) -> NoReturn:
    from logweir.ops.stack import roles

    roles.become(roles.celery_command(*arguments), load_runtime().config, config_file())
