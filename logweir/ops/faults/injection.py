"""Wraps the crash points, in the harness's own children only. They load this through a `sitecustomize` module.

The harness arms a point by creating a file. The one process that manages to rename that file kills itself.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from pkgutil import resolve_name
from types import FrameType
from typing import Any

from logweir.ops.faults.points import POINTS, Point

Function = Callable[..., Any]
_TORN_BYTES = 7


class Trigger:
    def __init__(self, folder: Path, name: str) -> None:
        self._armed = folder / f"{name}.armed"
        self._fired = folder / f"{name}.fired"

    def arm(self) -> None:
        self._fired.unlink(missing_ok=True)
        self._armed.touch()

    def disarm(self) -> None:
        self._armed.unlink(missing_ok=True)

    def is_armed(self) -> bool:
        return self._armed.exists()

    def has_fired(self) -> bool:
        return self._fired.exists()

    def batch_id(self) -> str:
        """Of the batch that the process held, if it was a worker."""
        return self._fired.read_text()

    def take(self, batch_id: str) -> bool:
        try:
            self._armed.rename(self._fired)
        except FileNotFoundError:
            return False
        self._fired.write_text(batch_id)
        return True


def environment(folder: Path, breakage: str | None) -> dict[str, str]:
    """For the harness's children. None of the user's logweir settings reaches them."""
    for point in POINTS.values():  # in a child, a step that has been renamed would only print a warning
        resolve_name(point.function)
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(f"import {__name__} as it\nit.install({str(folder)!r}, {breakage!r})\n")
    variables = {name: value for name, value in os.environ.items() if not name.startswith("LOGWEIR_")}
    return variables | {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), variables.get("PYTHONPATH")]))}


def install(folder: str, breakage: str | None) -> None:
    if "logweir.broker.broker_start" in sys.orig_argv:
        return
    if breakage is not None:
        from logweir.ops.faults.breakages import BREAKAGES

        BREAKAGES[breakage]()
    for name, point in POINTS.items():
        module, _, path = point.function.partition(":")
        owner_path, _, attribute = path.rpartition(".")
        owner = resolve_name(f"{module}:{owner_path}")
        setattr(owner, attribute, _crashing(getattr(owner, attribute), point, Trigger(Path(folder), name)))


def _crashing(function: Function, point: Point, trigger: Trigger) -> Function:
    def reach(*arguments: Any) -> None:
        if not trigger.is_armed():
            return
        stack = list(_stack())
        names = [f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name}" for frame in stack]
        if not (names[0].endswith(point.caller) and any(name.startswith(point.within) for name in names)):
            return
        holding = (frame.f_locals["part"].batch.id for frame in stack if frame.f_code.co_name == "_attempt")
        if trigger.take(next(holding, "")):
            if point.when == "torn":
                os.ftruncate(arguments[0], max(os.fstat(arguments[0]).st_size - _TORN_BYTES, 0))
            os.kill(os.getpid(), signal.SIGKILL)

    def before(*arguments: Any, **settings: Any) -> Any:
        reach(*arguments)
        return function(*arguments, **settings)

    def after(*arguments: Any, **settings: Any) -> Any:
        result = function(*arguments, **settings)
        reach()
        return result

    @contextmanager
    def inside(*arguments: Any, **settings: Any) -> Iterator[Any]:
        with function(*arguments, **settings) as value:
            yield value
            reach()

    wrappers: dict[str, Function] = {"before": before, "torn": before, "after": after, "inside": inside}
    return wraps(function)(wrappers[point.when])


def _stack() -> Iterator[FrameType]:
    """Innermost first, without this module's own frames."""
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_globals is not globals():
            yield frame
        frame = frame.f_back
