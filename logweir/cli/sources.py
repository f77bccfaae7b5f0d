"""Sources."""

import click

from logweir.cli._group import cli, load_runtime
from logweir.cli._output import printable, write_ndjson
from logweir.core.errors import LogweirError


@cli.group()
def sources() -> None:
    """Try out a source."""


@sources.command("test")
@click.argument("name")
@click.option("--limit", type=click.IntRange(1, 1000), default=5, metavar="N", help="Events to show; 5 by default.")
@click.option(
    "--wait",
    type=click.FloatRange(0, 3600),
    default=0,
    metavar="SECONDS",
    help="For a listener: show what arrives in this time, without acknowledging it.",
)
def try_out(name: str, limit: int, wait: float) -> None:
    """Check a source's reach and credentials, and print a few normalized events. Stores nothing."""
    from logweir.ingest.preview import preview
    from logweir.inputs.trial import try_source

    def note(text: str) -> None:
        click.echo(f"{name}: {printable(text)}", err=True)

    runtime = load_runtime()
    if name not in runtime.config.sources:
        known = ", ".join(runtime.config.sources)
        raise LogweirError(f"no source is named {name!r}; {f'use one of {known}' if known else 'the config has none'}")
    frames = rejected = 0
    try:
        for batch in try_source(runtime.config, runtime.broker, name, limit, wait, note):
            lines = preview(runtime.normalizing, batch)
            write_ndjson(lines)
            frames += batch.count
            rejected += sum(line.startswith(b'{"rejected":') for line in lines.splitlines())
    except LogweirError as error:
        raise LogweirError(f"source {name}: {error}") from None
    if frames and rejected == frames:
        raise LogweirError(f"source {name}: it answers, but every frame shown was rejected; check `connector`")
    shown = f"{frames - rejected} normalized, {rejected} rejected" if frames else "no events to show"
    note(f"ok; {shown}; nothing was stored")
