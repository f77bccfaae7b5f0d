"""The Python functions that a definition names."""

from collections.abc import Callable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from normalizers.engine.definition import FAMILIES


def find_hook(reference: str, definition: Path) -> Callable[..., Any]:
    """`function` in the .py file beside the definition, or `family.function` in a family's."""
    family, _, function = reference.rpartition(".")
    path = FAMILIES / f"{family}.py" if family else definition.with_suffix(".py")
    found: Callable[..., Any] | None = getattr(_python_beside(path), function, None)
    if not callable(found):
        raise ValueError(f"{path.name} has no function {function}")
    return found


@cache
def _python_beside(path: Path) -> Any:
    spec = spec_from_file_location(f"normalizers.hooks.{path.stem}", path)
    if spec is None or spec.loader is None or not path.exists():
        raise ValueError(f"{path.name} is missing")
    module = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise ValueError(f"{path.name} does not load: {error!r}") from None
    return module
