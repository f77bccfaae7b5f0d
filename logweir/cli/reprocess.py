"""Parsing stored evidence again."""

import click

from logweir.cli._group import checked_connector, cli, json_option, load_runtime
from logweir.cli._output import progress, write_result
from logweir.cli._times import Moment, check_order


@cli.command()
@click.option("--connector", metavar="NAME", help="Only this connector's.")
@click.option("--since", type=Moment(), help="Only batches with an event observed since this: ISO 8601, or 2h.")
@click.option("--until", type=Moment(), help="Only batches with an event observed by this time.")
@click.option("--dry-run", is_flag=True, help="Only count.")
@json_option
def reprocess(connector: str | None, since: int | None, until: int | None, dry_run: bool, as_json: bool) -> None:
    """Run today's normalizers over stored evidence.

    Each result keeps its event's id and supersedes it, even if a newer parser takes it over. The counters do not
    change and nothing is exported again. For frames that were rejected, use `logweir dlq replay`.
    """
    from collections import Counter

    from msgspec.structs import asdict

    from logweir.ingest import reprocessing
    from normalizers.catalogue import AUTO

    check_order(since, until)
    runtime = load_runtime()
    only = checked_connector(runtime, connector)
    totals = Counter(asdict(reprocessing.Tally()))
    with progress("reprocessing", "events") as advance:
        for name in runtime.stores.connectors():
            if name == AUTO or only not in (None, name):
                continue
            if only is None and not runtime.catalogue.knows(name):
                click.echo(f"{name} is skipped: its definition is gone", err=True)
                continue
            for tally in reprocessing.reprocess(
                runtime.normalizing, runtime.stores, name, since, until, dry_run=dry_run, with_moved=only is not None
            ):
                totals.update(asdict(tally))
                advance(tally.changed + tally.unchanged + tally.failed)
    if not dry_run:
        runtime.stores.audit.record("reprocessed", connector=only, **totals)
    write_result(
        as_json,
        {"dry_run": dry_run, **totals},
        f"{totals['changed']:,} events {'would change' if dry_run else 'changed'}, {totals['unchanged']:,} are the "
        f"same, {totals['failed']:,} no longer parse and stay as they were"
        + (f"; {totals['moved']:,} of the changed have another connector" if totals["moved"] else ""),
    )
