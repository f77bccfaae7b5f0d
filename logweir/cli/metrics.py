"""Prometheus metrics."""

import click

from logweir.cli._group import cli, config_file, load_runtime
from logweir.core.errors import LogweirError


@cli.command()
@click.option("--serve", is_flag=True, help="Serve them at metrics.listen, as `logweir up` does.")
def metrics(serve: bool) -> None:
    """Print the whole cluster's Prometheus metrics."""
    from logweir.ops.monitoring.metrics import exposition
    from logweir.ops.monitoring.report import Reporter

    if serve:
        _serve()
    else:
        runtime = load_runtime()
        click.echo(exposition(runtime.config, Reporter().report(runtime)), nl=False)


def _serve() -> None:
    from contextlib import suppress

    from redis import RedisError

    from logweir.core import logs
    from logweir.ops.monitoring.server import MetricsServer
    from logweir.ops.reloading.following import Following
    from logweir.ops.runtime import Runtime

    logs.set_up("metrics")
    following = Following(load_runtime(), config_file())
    if (listen := following.runtime.config.metrics.listen) is None:
        raise LogweirError('metrics are off; add a [metrics] table with listen = "127.0.0.1:9464"')

    def current() -> Runtime:
        with suppress(RedisError):
            following.catch_up()
        return following.runtime

    MetricsServer(listen, current).serve_forever()
