"""Output formats. Each is a module with a table from the event to the format, and a `FORMAT` made from it."""

from importlib import import_module

from logweir.outputs.formats._format import Format

NAMES = ("ecs", "ocsf", "cef")


def format_named(name: str) -> Format:
    found: Format = import_module(f"{__name__}.{name}").FORMAT
    return found
