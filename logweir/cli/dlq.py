"""Dead letters."""

import re
from base64 import b64encode
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from logweir.cli._group import cli, load_on_primary
from logweir.cli._options import (
    connector_option,
    json_option,
    period_options,
    together,
)
from logweir.cli._output import printable, progress, write_json, write_result, write_table
from logweir.core.errors import LogweirError

if TYPE_CHECKING:
    from logweir.dlq.store import DeadLetters
    from logweir.storage.letters import Selection

_TABLE_ROWS = 50
_PREVIEW_BYTES = 80


@cli.group()
def dlq() -> None:
    """Inspect, replay and purge dead letters."""


_filters = together(
    click.option("--reason", help="Only those with this reason, such as parse_failed."),
    connector_option,
    period_options("those received"),
    click.option("--source", metavar="NAME", help="Only those that this source received."),
    click.option("--sender", metavar="ADDRESS", help="Only those from this address, network or file."),
    click.option("--destination", metavar="NAME", help="Only events that this destination missed."),
)


def _spelled_sender(sender: str) -> str:
    """As letters record it. A mistyped network would otherwise be taken for a file, and choose nothing."""
    from ipaddress import ip_network

    from normalizers.values import to_address

    if address := to_address(sender):
        return address
    if Path(sender).exists():
        return str(Path(sender).absolute())
    if re.fullmatch(r"([\d.]+|[\da-fA-F.]*:[\da-fA-F:.]*)/[\d.]*", sender):
        try:
            ip_network(sender, strict=False)
        except ValueError:
            raise LogweirError(f"{sender!r} is not a network; write one such as 192.0.2.0/24") from None
    return sender


def _open(reason: str | None = None, **rest: Any) -> tuple["DeadLetters", "Selection"]:
    from logweir.storage.letters import Selection
    from normalizers import Reason

    if reason is not None and (reason := reason.lower()) not in list(Reason):
        raise LogweirError(f"there is no reason {reason!r}; use one of {', '.join(Reason)}")
    if sender := rest.get("sender"):
        rest["sender"] = _spelled_sender(sender)
    store = load_on_primary().dead_letters
    ids = [store.get(each).id for each in rest.pop("ids", ())]
    return store, Selection(ids=ids, reason=reason, **rest)


@dlq.command("list")
@_filters
@click.option("--all", "everything", is_flag=True, help="Include those that a replay has got through.")
@click.option("--limit", type=click.IntRange(1), help=f"By default {_TABLE_ROWS} in a table, and all in JSON.")
@json_option
def list_letters(everything: bool, limit: int | None, as_json: bool, **filters: Any) -> None:
    """List dead letters, newest first."""
    from logweir.storage.letters import OPEN

    store, selection = _open(statuses=() if everything else OPEN, **filters)
    letters = store.letters(selection, newest_first=True)
    if as_json:
        chosen = islice(letters, limit)
        while page := list(islice(chosen, 1000)):
            write_json(*(letter.describe() for letter in page))
        return
    rows = [
        (each.id, each.status, each.connector, each.reason, raw[:_PREVIEW_BYTES].decode(errors="replace"))
        for each, raw in store.with_bytes(islice(letters, limit or _TABLE_ROWS))
    ]
    write_table(["id", "status", "connector", "reason", "frame"], rows)
    if next(letters, None):
        click.echo("There are more; see --limit, or `logweir dlq stats`.", err=True)


@dlq.command()
@click.argument("letter_id", metavar="ID")
@json_option
def show(letter_id: str, as_json: bool) -> None:
    """Show one dead letter. `evidence get` on its key gives the exact bytes."""
    store, _ = _open()
    letter = store.get(letter_id)
    raw = store.raw(letter)
    described: dict[str, Any] = letter.describe() | {"raw": raw.decode(errors="backslashreplace")}
    if as_json:
        write_json(described | {"raw_b64": b64encode(raw).decode()})
    else:
        for key, value in (described.pop("context") | described).items():
            click.echo(f"{key + ':':<13} {printable(str(value))}")


@dlq.command()
@json_option
def stats(as_json: bool) -> None:
    """Count dead letters by connector, reason and status."""
    store, selection = _open()
    rows = store.counts(selection)
    if not as_json:
        write_table(["connector", "reason", "status", "count"], rows)
        return
    statuses = Counter[str](pending=0, replaying=0, replayed=0)
    reasons, connectors = Counter[str](), Counter[str]()
    for connector, reason, status, count in rows:
        statuses[status] += count
        if status != "replayed":
            reasons[reason] += count
            connectors[connector] += count
    write_json({**statuses, "by_reason": dict(reasons), "by_connector": dict(connectors)})


@dlq.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--all", "everything", is_flag=True, help="Every pending letter.")
@_filters
@click.option("--as", "as_connector", metavar="CONNECTOR", help="Give them to this connector instead.")
@json_option
def replay(everything: bool, as_connector: str | None, as_json: bool, **filters: Any) -> None:
    """Send dead letters through the pipeline again. Safe to repeat."""
    from logweir.core.processes import tune_for_batches

    if not everything and not any(filters.values()):
        raise click.UsageError("Say which: ids, --all, or a filter such as --reason or --source.")
    store, selection = _open(**filters)
    tune_for_batches()
    with progress("replaying", "letters") as advance:
        count = store.replay(selection, as_connector and as_connector.lower(), advance)
    write_result(as_json, {"replayed": count}, f"{count:,} sent again; any that fail again stay in `logweir dlq list`")


@dlq.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
@_filters
@click.option("--pending", is_flag=True, help="Also give up on letters that no replay has got through.")
@json_option
def purge(pending: bool, as_json: bool, **filters: Any) -> None:
    """Remove replayed letters, or those named, from the list. Their bytes stay in the lake."""
    from msgspec.structs import replace

    store, selection = _open(statuses=["replayed", "pending"] if pending or filters["ids"] else ["replayed"], **filters)
    count = store.purge(selection)
    left = sum(row[-1] for row in store.counts(replace(selection, statuses=["pending"])))
    hint = f"; {left:,} pending stay, unless you add --pending" if left else ""
    write_result(as_json, {"purged": count}, f"{count:,} purged{hint}")
