"""Runs a destination's `transform` in a child process, so that one that raises, hangs or dies costs one event."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

import msgspec

from logweir.core.errors import LogweirError
from logweir.ingest.sandbox import ChildLost, Sandbox, shared_number
from logweir.ingest.watchdog import heartbeat
from logweir.outputs.contract import Head
from logweir.outputs.formats._values import time_text
from logweir.transforms.intel.feeds import file_version
from normalizers.event import fields_of_kind

EVENT_SECONDS = 2.0
_IMPORT_SECONDS = 30.0
_MOST_BYTES = 16 << 20
_TRIES = 3
_OBJECTS = fields_of_kind("object")

Outcome = bytes | str | None
"""The changed event, or why there is none, or None if the function leaves it out."""


class OwnFunction:
    def __init__(self, name: str, folder: Path) -> None:
        self._name = name
        self._folder = folder
        self._calling = threading.Lock()
        self._owner = 0
        self._file: Path | None = None
        self._version: object = None

    def load(self) -> None:
        """Imports it in a new child. Raises if that fails, which is no event's fault."""
        self._file, self._owner, self._progress = None, os.getpid(), shared_number()
        self._sandbox = Sandbox[Any](_Child(self._name, self._folder, self._progress))
        self._sandbox.stall_seconds = _IMPORT_SECONDS
        try:
            file = Path(self._sandbox.call(None))
        except ChildLost:
            raise LogweirError(f"transform {self._name}: importing it hangs, or ends its process") from None
        self._file, self._version, self._sandbox.stall_seconds = file, file_version(file), EVENT_SECONDS

    def apply(self, lines: list[bytes]) -> list[Outcome]:
        outcomes: list[Outcome] = [None] * len(lines)
        todo, blameless = [(0, len(lines))], 0
        with self._calling:
            while todo:
                start, end = todo.pop()
                if start == end:
                    continue
                if not self._file or self._owner != os.getpid() or file_version(self._file) != self._version:
                    self.load()
                self._progress[0] = 0
                try:
                    outcomes[start:end] = self._sandbox.call(lines[start:end])
                except ChildLost:
                    self._file = None
                    if self._progress[0]:
                        guilty = start + self._progress[0] - 1
                        outcomes[guilty] = f"transform {self._name} took over {EVENT_SECONDS:g} s, or ended its process"
                        todo += [(guilty + 1, end), (start, guilty)]
                    elif (blameless := blameless + 1) < _TRIES:  # a child also ends with the thread that forked it
                        todo.append((start, end))
                    else:
                        raise LogweirError(f"transform {self._name}: its process keeps ending") from None
        return outcomes


class _Child:
    def __init__(self, name: str, folder: Path, progress: memoryview) -> None:
        self._name, self._folder, self._progress = name, folder, progress
        self._function: Callable[[Any], Any] = dict

    def __call__(self, lines: list[bytes] | None) -> Any:
        try:
            return self._import() if lines is None else [self._run(*each) for each in enumerate(lines, 1)]
        finally:
            self._progress[0] = 0
            heartbeat.rest()

    def _import(self) -> str:
        heartbeat.beat()
        sys.stdout, sys.dont_write_bytecode = sys.stderr, True  # `preview` prints events there
        sys.path.insert(0, str(self._folder))
        invalidate_caches()
        module_name, _, function_name = self._name.partition(":")
        try:
            module = import_module(module_name)
            self._function = getattr(module, function_name)
        except BaseException as error:
            raise LogweirError(f"transform {self._name} cannot be imported: {_described(error)}") from None
        if not callable(self._function):
            raise LogweirError(f"transform {self._name} is not a function")
        return module.__file__ or os.devnull

    def _run(self, number: int, line: bytes) -> Outcome:
        self._progress[0] = number
        heartbeat.beat()
        event = msgspec.json.decode(line)
        identity = {name: event[name] for name in ("event_id", "source_connector")}
        observed_at = event["observed_at"]
        try:
            changed = self._function(event)
        except BaseException as error:
            return f"transform {self._name} raised {_described(error)}"
        try:
            return None if changed is None else _checked(changed, identity, observed_at)
        except Exception as error:
            return f"transform {self._name} returned what cannot be sent: {error}"


def _checked(changed: Any, identity: dict[str, str], observed_at: str) -> bytes:
    if not isinstance(changed, dict):
        raise TypeError(f"a {type(changed).__name__}, not the event or None")
    event = identity | {"observed_at": observed_at} | {k: v for k, v in changed.items() if v is not None} | identity
    msgspec.convert(event, Head)
    if not time_text(event["observed_at"]):
        raise ValueError("observed_at is not an ISO 8601 time with a zone")
    for name, kind in (*((name, dict) for name in _OBJECTS), ("source", str), ("raw_sha256", str)):
        if name in event and not isinstance(event[name], kind):
            raise TypeError(f"{name} is not a {kind.__name__}")
    if len(line := msgspec.json.encode(event)) > _MOST_BYTES:
        raise ValueError(f"it is over {_MOST_BYTES >> 20} MiB")
    return line


def _described(error: BaseException) -> str:
    with suppress(Exception):
        return f"{type(error).__name__}: {error}".encode(errors="replace").decode()
    return type(error).__name__
