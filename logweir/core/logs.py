"""logweir's own log, on standard error: text at a terminal, otherwise one JSON object a line.

It never holds a secret or a frame's text. Our own messages are written to that rule. Libraries' are not, so the text
that they fill in is withheld, and a traceback keeps its places but not its message.
"""

import json
import logging
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from logweir.core import clock
from logweir.core.errors import describe
from logweir.core.wording import printable

WITHHELD = "[withheld]"
_OURS = ("logweir", "tasks", "beat_schedule")
_POOL = ("multiprocessing", "billiard")
_CELERY = ("celery", "kombu", *_POOL)
_TASK_DETAILS = ("name", "id", "description")
_BEFORE_ANY_VALUE = re.compile(r"""[^:=(\[{<'"\n]*""")
log = logging.getLogger(__name__)


def set_up(role: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(role, as_json=not sys.stderr.isatty()))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("logweir").setLevel(logging.INFO)
    sys.excepthook = lambda _kind, error, _traceback: log.critical("ended by a fault", exc_info=error)
    threading.excepthook = lambda caught: log.error("a thread ended by a fault", exc_info=caught.exc_value)
    sys.unraisablehook = lambda caught: log.warning("a clean-up failed", exc_info=caught.exc_value)
    warnings.showwarning = _show_warning


def _show_warning(message: Any, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any) -> None:
    log.warning("%s at %s:%d", category.__name__, filename, lineno)


class _Formatter(logging.Formatter):
    def __init__(self, role: str, *, as_json: bool) -> None:
        super().__init__()
        self._role = role
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, Any] = {
            "time": clock.iso(int(record.created * 1000) * 1000),
            "level": record.levelname.lower(),
            "role": self._role,
            "pid": record.process,
            "logger": record.name,
            "message": _message(record),
        }
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.walk_tb(record.exc_info[2])
            entry["error"] = _describe(error)
            entry["traceback"] = [f"{each.f_code.co_filename}:{n} in {each.f_code.co_name}" for each, n in frames]
        if self._as_json:
            return json.dumps(entry)
        cause = f": {entry['error']}" if "error" in entry else ""
        line = f"{entry['time']} {self._role} {record.levelname} {entry['message']}{cause}"
        return "\n    ".join(map(printable, [line, *entry.get("traceback", ())]))


def _describe(error: BaseException) -> str:
    """Why Redis cannot be reached names only its address, and a failed import only code."""
    kind = type(error)
    is_about_redis = kind.__module__ == "redis.exceptions" and kind.__name__ in ("ConnectionError", "TimeoutError")
    if is_about_redis or isinstance(error, ImportError):
        return str(error)
    return describe(error) if isinstance(error, Exception) else kind.__name__


def _message(record: logging.LogRecord) -> str:
    origin = record.name.partition(".")[0]
    if isinstance(record.msg, BaseException):
        return _describe(record.msg)
    text = str(record.msg)
    # If this raised, `logging` would print the arguments as they are.
    with suppress(TypeError, ValueError, LookupError):
        if origin in _OURS:
            return record.getMessage()
        if isinstance(record.args, Mapping) and "%(" in text:
            named = origin == "celery"
            text %= {key: each if named and key in _TASK_DETAILS else _safe(each) for key, each in record.args.items()}
        elif record.args:
            is_exit = origin in _POOL and "exited with" in text  # it names a process and a signal
            text %= tuple(each if is_exit else _safe(each) for each in record.args)
        elif origin not in _CELERY:  # already filled in
            text = _BEFORE_ANY_VALUE.findall(text)[0]
    return text.strip().partition("\n")[0].strip()


def _safe(value: object) -> object:
    if isinstance(value, BaseException):
        return _describe(value)
    return value if isinstance(value, int | float) else WITHHELD
