"""The top-level group, and `--config`, which every command takes."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from logweir.ops.runtime import Runtime

_CONFIG = "logweir.config"


def _remember(context: click.Context, _option: click.Parameter, value: str | None) -> None:
    if value is not None:
        context.meta[_CONFIG] = value


def _config_option() -> click.Option:
    text = "The config file. By default LOGWEIR_CONFIG, or logweir.toml if there is one."
    return click.Option(
        ["--config"], type=click.Path(), metavar="FILE", expose_value=False, callback=_remember, help=text
    )


class Command(click.Command):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.params.append(_config_option())


class Group(Command, click.Group):
    command_class = Command
    group_class = type


@click.group(cls=Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="logweir")
def cli() -> None:
    """Security-log ingest: every event exactly once, with its original bytes as evidence."""


def config_file() -> Path | None:
    from logweir.config import loading

    return loading.find(click.get_current_context().meta.get(_CONFIG))


def load_runtime() -> "Runtime":
    from logweir.ops.runtime import Runtime

    return Runtime.load(config_file())


def load_on_primary() -> "Runtime":
    """For a command whose state is on the primary host. Anywhere else, it would answer from an empty folder."""
    from logweir.core.errors import LogweirError
    from logweir.ops.pools import may_be_primary

    runtime = load_runtime()
    if not may_be_primary(runtime):
        raise LogweirError("dead letters, the audit log and exports are kept on the primary host; run this there")
    return runtime


def checked_connector(runtime: "Runtime", name: str | None) -> str | None:
    """A connector to filter by. One whose definition is gone still counts if it has stored events."""
    if name is not None and (name := name.lower()) not in runtime.stores.connectors():
        runtime.catalogue.check_name(name)
    return name


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
