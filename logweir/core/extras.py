"""Optional dependencies."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager

from logweir.core.errors import LogweirError


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wraps the imports of an extra's packages, so that a missing one names its install command."""
    try:
        yield
    except ImportError as error:
        command = shlex.join(["pip", "install", *_packages_of(extra)])
        raise LogweirError(f"{error.name} is not installed; to add logweir[{extra}], run: {command}") from None


def _packages_of(extra: str) -> list[str]:
    """Naming them works however logweir was installed: from a checkout, a wheel or a git URL."""
    from importlib.metadata import requires  # slow to import

    declared = (each.partition(";") for each in requires("logweir") or ())
    return [package.strip() for package, _, marker in declared if extra in shlex.split(marker)]
