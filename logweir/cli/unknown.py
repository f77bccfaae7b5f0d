"""Frames that no connector took."""

from typing import Any

import click

from logweir.cli._group import cli, load_on_primary, load_runtime
from logweir.cli._options import (
    json_option,
)
from logweir.cli._output import printable, progress, write_json
from logweir.core.errors import LogweirError

_TEMPLATES_SHOWN = 20
_SENDERS_SHOWN = 3
_LONGEST_LINE = 300
_LONGEST_EXAMPLE = 4000


@cli.command()
@click.option("--limit", type=click.IntRange(1), help=f"By default {_TEMPLATES_SHOWN} templates, and all in JSON.")
@click.option("--failed", is_flag=True, help="Only the parsers that failed on recent syslog that looked like theirs.")
@click.option("--drift", is_flag=True, help="Only the senders whose events have lost fields that they used to have.")
@json_option
def unknown(limit: int | None, failed: bool, drift: bool, as_json: bool) -> None:
    """Group the frames that no connector took by template, most frequent first."""
    from logweir.dlq.unrecognised import RECENT_EVENTS, failing_parsers

    runtime = load_on_primary()
    if drift:
        _list_drift(as_json, say_if_none=True)
        return
    if not failed:
        _list_templates(limit or (None if as_json else _TEMPLATES_SHOWN), as_json)
    if not (failed or as_json) and runtime.broker.is_up():
        _list_drift(as_json, say_if_none=False)
    if as_json and not failed:
        return
    rows = [
        {"parser": each.name, "count": each.count, "example": each.example[:_LONGEST_EXAMPLE], "senders": each.senders}
        for each in failing_parsers(runtime.stores)[:limit]
    ]
    if as_json:
        write_json(*rows)
    elif rows:
        click.echo(f"\nKept as syslog events and flagged parser_failed, among the latest {RECENT_EVENTS:,}:")
        for row in rows:
            _show("", str(row["parser"]), row)
    elif failed:
        click.echo("No parser has failed on recent syslog.")


def _list_templates(limit: int | None, as_json: bool) -> None:
    from logweir.dlq.unrecognised import texts_of, unknown_templates
    from logweir.storage.event_ids import ID_LENGTH

    store = load_runtime().dead_letters
    with progress("grouping", "frames") as advance:
        templates = unknown_templates(store, advance)
    ranked = templates.ranked()
    examples = texts_of(store, [template.members[0] for template in ranked[:limit]], _LONGEST_EXAMPLE)
    for number, template in enumerate(ranked[:limit], 1):
        letter = template.members[0]
        row = {
            "number": number,
            "count": template.count,
            "template": template.shape.template(),
            "format": template.shape.kind,
            "example": examples.get(letter, ""),
            "letter": None if len(letter) == ID_LENGTH else letter,
            "event_id": letter if len(letter) == ID_LENGTH else None,
            "senders": dict(template.senders.most_common()),
        }
        if as_json:
            write_json(row)
        else:
            _show(f"{number}.", template.shape.template(), row)
    if rest := templates.forgotten + sum(template.count for template in ranked[limit or len(ranked) :]):
        click.echo(f"{rest:,} more frames have rarer templates.", err=True)
    if not as_json:
        advice = "`logweir connectors new NAME --unknown NUMBER` drafts a parser for a template."
        click.echo(advice if ranked else "No unknown frames are pending.")


def _list_drift(as_json: bool, *, say_if_none: bool) -> None:
    from logweir.broker import drift
    from logweir.storage.evidence import lookup

    if not (runtime := load_runtime()).broker.is_up():
        raise LogweirError("senders are tracked in Redis, which is not running; start it with `logweir up`")
    found = drift.read(runtime.broker.redis, runtime.config.monitoring)
    for each in found:
        try:
            frame = lookup.get(runtime.stores, each.example).decode(errors="replace")[:_LONGEST_EXAMPLE]
        except LogweirError as error:
            frame = str(error)
        if as_json:
            write_json(each._asdict() | {"event_id": each.example, "example": frame})
        else:
            click.echo(
                printable(f"Drift: {each.connector} events of {each.host} no longer have {', '.join(each.missing)}")
            )
            click.echo(f"{'example':>13}  {_line(frame)}")
    if say_if_none and not (found or as_json):
        click.echo("No sender has drifted.")


def _show(label: str, heading: str, row: dict[str, Any]) -> None:
    senders = sorted(row["senders"], key=lambda sender: -row["senders"][sender])
    click.echo(f"{label:<4}{row['count']:>9,}  {_line(heading)}")
    click.echo(f"{'example':>13}  {_line(row['example'])}")
    if senders:
        others = " and others" if len(senders) > _SENDERS_SHOWN else ""
        click.echo(f"{'from':>13}  {_line(', '.join(senders[:_SENDERS_SHOWN]))}{others}")


def _line(text: str) -> str:
    return printable(text[:_LONGEST_LINE]) + ("…" if len(text) > _LONGEST_LINE else "")
