"""Frames that no connector took."""

from typing import Any

import click

from logweir.cli._group import cli, json_option, load_on_primary
from logweir.cli._output import printable, progress, write_json

_TEMPLATES_SHOWN = 20
_SENDERS_SHOWN = 3
_LONGEST_LINE = 300
_LONGEST_EXAMPLE = 4000


@cli.command()
@click.option("--limit", type=click.IntRange(1), help=f"By default {_TEMPLATES_SHOWN} templates, and all in JSON.")
@click.option("--failed", is_flag=True, help="Only the parsers that failed on recent syslog that looked like theirs.")
@json_option
def unknown(limit: int | None, failed: bool, as_json: bool) -> None:
    """Group the frames that no connector took by template, most frequent first."""
    from logweir.dlq.unrecognised import RECENT_SEGMENTS, failing_parsers

    runtime = load_on_primary()
    if not failed:
        _list_templates(runtime, limit or (None if as_json else _TEMPLATES_SHOWN), as_json)
    if as_json and not failed:
        return
    rows = [
        {"parser": each.name, "count": each.count, "example": each.example[:_LONGEST_EXAMPLE], "senders": each.senders}
        for each in failing_parsers(runtime.stores)[:limit]
    ]
    if as_json:
        write_json(*rows)
    elif rows:
        click.echo(f"\nKept as syslog events and flagged parser_failed, in the last {RECENT_SEGMENTS} syslog batches:")
        for row in rows:
            _show("", str(row["parser"]), row)
    elif failed:
        click.echo("No parser has failed on recent syslog.")


def _list_templates(runtime: Any, limit: int | None, as_json: bool) -> None:
    from logweir.dlq.unrecognised import texts_of, unknown_templates

    store = runtime.dead_letters
    with progress("grouping", "letters") as advance:
        templates = unknown_templates(store, advance)
    ranked = templates.ranked()
    for number, template in enumerate(ranked[:limit], 1):
        letter = template.members[0]
        row = {
            "number": number,
            "count": template.count,
            "template": template.shape.template(),
            "format": template.shape.kind,
            "example": texts_of(store, [letter]).get(letter, "")[:_LONGEST_EXAMPLE],
            "letter": letter,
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


def _show(label: str, heading: str, row: dict[str, Any]) -> None:
    senders = sorted(row["senders"], key=lambda sender: -row["senders"][sender])
    click.echo(f"{label:<4}{row['count']:>9,}  {_line(heading)}")
    click.echo(f"{'example':>13}  {_line(row['example'])}")
    if senders:
        others = " and others" if len(senders) > _SENDERS_SHOWN else ""
        click.echo(f"{'from':>13}  {_line(', '.join(senders[:_SENDERS_SHOWN]))}{others}")


def _line(text: str) -> str:
    return printable(text[:_LONGEST_LINE]) + ("…" if len(text) > _LONGEST_LINE else "")
