"""Events, stored and live."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

import click

from logweir.cli._group import checked_connector, cli, load_runtime
from logweir.cli._output import until_the_pipe_closes
from logweir.cli._times import Moment, check_order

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
        default="ndjson",
        show_default=True,
    ),
    click.option("--fields", metavar="A,B,…", help="Only these, such as observed_at,user,fields.user_agent."),
)


def _shared_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SHARED_OPTIONS):
        command = option(command)
    return command


def _show(chunks: Iterable[bytes], where: str | None, limit: int | None, form: str, fields: str | None) -> None:
    from logweir.cli._event_output import writer
    from logweir.storage.evidence.search import Search, first

    search, write = Search(where), writer(form, fields)
    with until_the_pipe_closes():
        write(first(map(search.matches, chunks), limit))


@cli.command()
@click.option("--since", type=Moment(), help="Observed at or after this: ISO 8601, or a span back such as 2h or 7d.")
@click.option("--until", type=Moment(), help="Observed before this.")
@_shared_options
def events(since: int | None, until: int | None, connector: str | None, **showing: Any) -> None:
    """Print stored events, connector by connector in the order of their arrival."""
    from logweir.storage.evidence.events import stored_events

    check_order(since, until)
    runtime = load_runtime()
    _show(stored_events(runtime.stores, checked_connector(runtime, connector), since, until), **showing)


@cli.command()
@_shared_options
def tap(connector: str | None, **showing: Any) -> None:
    """Print events as they are committed, until Ctrl-C."""
    from logweir.storage.evidence.tailing import Tail

    runtime = load_runtime()
    tail = Tail(runtime.stores, checked_connector(runtime, connector))
    remark = "" if runtime.broker.is_up() else "; the stack is not running, so only `logweir ingest` will bring any"
    _show(_follow(tail, f"waiting for events{remark}"), **showing)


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
