"""The `logweir` command. Each public module adds its commands to `cli`, and imports the rest only when one runs."""

import os
import pkgutil
import signal
import sys
from importlib import import_module
from typing import NoReturn

import click

from logweir.cli._group import cli
from logweir.cli._output import printable
from logweir.core.errors import LogweirError
from logweir.core.processes import raise_open_file_limit


def main() -> None:
    os.umask(0o077)
    raise_open_file_limit()
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            import_module(f"{__name__}.{module.name}")
    try:
        sys.exit(cli.main(prog_name="logweir", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "logweir"
        _fail(f"{' '.join(error.format_message().split())} See `{command} --help`.", 2)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(128 + signal.SIGINT)
    except Exception as error:
        _fail(_explain(error), 1)


def _explain(error: Exception) -> str:
    """One line for a mistake or a failure around us. A bug keeps its traceback."""
    from normalizers import DefinitionError

    if isinstance(error, LogweirError | DefinitionError | click.ClickException):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    if type(error).__module__.startswith(("redis.", "kombu.")):
        return f"lost the broker: {error}"
    raise error


def _fail(message: str, status: int) -> NoReturn:
    for line in message.split("\n"):
        click.echo(f"logweir: {printable(line)}", err=True)
    sys.exit(status)
