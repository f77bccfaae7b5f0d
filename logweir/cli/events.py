"""Events, stored and live."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import click

from logweir.cli._group import checked_connector, cli, load_runtime
from logweir.cli._output import progress, until_the_pipe_closes
from logweir.cli._times import Moment, Span, check_order

if TYPE_CHECKING:
    from logweir.storage.evidence.tailing import Tail

_LOOK_MILLISECONDS = 200
_SHARED_OPTIONS = (
    click.option("--connector", metavar="NAME", help="Only this connector's."),
    click.option("--where", metavar="RULE", help="""Only those that meet a rule, such as 'user == "root"'."""),
    click.option("--limit", type=click.IntRange(0), metavar="N", help="Stop after this many."),
    click.option(
        "--format",
        "form",
        type=click.Choice(["ndjson", "table", "csv"], case_sensitive=False),
        help="By default ndjson, but counts at a terminal are a table with bars.",
    ),
    click.option("--fields", metavar="A,B,…", help="Only these, such as observed_at,user,fields.user_agent."),
)


def _shared_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SHARED_OPTIONS):
        command = option(command)
    return command


@cli.command()
@click.option("--since", type=Moment(), help="Observed at or after this: ISO 8601, or a span back such as 2h or 7d.")
@click.option("--until", type=Moment(), help="Observed before this.")
@_shared_options
@click.option("--contains", metavar="TEXT", help="Only those with this text in any value.")
@click.option(
    "--sort",
    type=click.Choice(["oldest", "newest"], case_sensitive=False),
    is_flag=False,
    flag_value="oldest",
    help="By time across connectors, with these first. Alone, it means oldest.",
)
@click.option("--count-by", metavar="A,B,…", help="Count the events for each value of these fields, the largest first.")
@click.option("--every", type=Span(), help="Count the events in each period of this length, such as 5m or 1h.")
def events(
    connector: str | None,
    limit: int | None,
    form: str | None,
    fields: str | None,
    sort: str | None,
    count_by: str | None,
    every: int | None,
    **search: Any,
) -> None:
    """Print or count stored events. Unless sorted, they come connector by connector in the order of their arrival."""
    from logweir.cli._event_output import field_names, write_counts, writer
    from logweir.storage.evidence.counting import counts
    from logweir.storage.evidence.events import Scan, Selection
    from logweir.storage.evidence.ordering import by_time
    from logweir.storage.evidence.search import first

    check_order(search["since"], search["until"])
    is_counting, counted = count_by is not None or every is not None, field_names(count_by)
    if is_counting and (fields or sort):
        raise click.UsageError("--fields and --sort are for events, and --count-by and --every print counts.")
    if count_by is not None and not counted:
        raise click.UsageError("--count-by needs a field, such as src_ip.")
    runtime, write = load_runtime(), writer(form or "ndjson", fields)
    selection = Selection(checked_connector(runtime, connector), **search)
    with (
        until_the_pipe_closes(),
        progress("searching", "events") as advance,
        Scan(runtime.stores, selection, advance) as scan,
    ):
        if is_counting:
            write_counts(form, counted, every, counts(scan, counted, every, limit))
        else:
            write(by_time(scan, newest_first=sort == "newest", limit=limit) if sort else first(scan.lines(), limit))


@cli.command()
@_shared_options
def tap(connector: str | None, where: str | None, limit: int | None, form: str | None, fields: str | None) -> None:
    """Print events as they are committed, until Ctrl-C."""
    from logweir.cli._event_output import writer
    from logweir.storage.evidence.search import Search, first
    from logweir.storage.evidence.tailing import Tail

    runtime = load_runtime()
    tail = Tail(runtime.stores, checked_connector(runtime, connector))
    remark = "" if runtime.broker.is_up() else "; the stack is not running, so only `logweir ingest` will bring any"
    search, write = Search(where), writer(form or "ndjson", fields, is_live=True)
    with until_the_pipe_closes():
        write(first(map(search.matches, _follow(tail, f"waiting for events{remark}")), limit))


def _follow(tail: "Tail", greeting: str) -> Iterator[bytes]:
    import select
    import sys

    click.echo(greeting, err=True)
    # Asking for nothing still reports that the pipe has closed, so `tap | head` ends without another event.
    output = select.poll()
    output.register(sys.stdout, 0)
    is_behind = False
    while not output.poll(0 if is_behind else _LOOK_MILLISECONDS):
        is_behind = False
        for chunk in tail.fresh():
            is_behind = True
            yield chunk
