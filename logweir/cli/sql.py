"""SQL over the stored events."""

import sys

import click

from logweir.cli._group import checked_connector, cli, load_runtime
from logweir.cli._output import progress, until_the_pipe_closes
from logweir.cli._times import Moment, check_order


@cli.command()
@click.argument("statement", metavar="QUERY")
@click.option("--since", type=Moment(), help="Only events observed at or after this: ISO 8601, or a span such as 2h.")
@click.option("--until", type=Moment(), help="Only events observed before this time.")
@click.option("--connector", metavar="NAME", help="Only this connector's events.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "ndjson", "csv"], case_sensitive=False),
    help="By default a table at a terminal, and otherwise ndjson.",
)
def sql(statement: str, since: int | None, until: int | None, connector: str | None, form: str | None) -> None:
    """Run one SELECT, in DuckDB's dialect, over the table `events`. A QUERY of - is read from standard input.

    The table has every committed event in its latest form. `DESCRIBE events` lists its columns.
    """
    from logweir.cli._event_output import write_rows
    from logweir.storage.evidence.events import Scan, Selection
    from logweir.storage.evidence.querying import query

    check_order(since, until)
    runtime = load_runtime()
    text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape") if statement == "-" else statement
    selection = Selection(checked_connector(runtime, connector), since, until)
    with (
        until_the_pipe_closes(),
        progress("reading", "events") as reading,
        progress("querying", "per cent") as querying,
        Scan(runtime.stores, selection, reading) as scan,
    ):
        write_rows(form or ("table" if sys.stdout.isatty() else "ndjson"), *query(scan, text, querying))
