"""What commands print. Log text is hostile, so nothing in it may act on a terminal."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from logweir.core.wording import printable as printable

# JSON escapes the C0 controls, but not DEL, the C1 controls or the marks that reorder text.
_ACTIVE_IN_JSON = re.compile(rb"\x7f|\xc2[\x80-\x9f]|\xe2\x80[\xa8-\xae]|\xe2\x81[\xa6-\xa9]")
_QUIET_SECONDS = 2
_LOG_SECONDS = 10


def write_ndjson(lines: bytes) -> None:
    if not lines.isascii() or b"\x7f" in lines:
        lines = _ACTIVE_IN_JSON.sub(lambda match: b"\\u%04x" % ord(match[0].decode()), lines)
    sys.stdout.buffer.write(lines)
    sys.stdout.buffer.flush()


def write_json(*values: Any) -> None:
    """One line a value."""
    import msgspec

    write_ndjson(msgspec.json.Encoder().encode_lines(values))


def write_result(as_json: bool, value: Any, sentence: str) -> None:
    if as_json:
        write_json(value)
    else:
        click.echo(sentence)


@contextmanager
def until_the_pipe_closes() -> Iterator[None]:
    """A reader that has had enough, such as `head`, is no failure."""
    try:
        yield
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_table(headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    table = [list(row) for row in rows]
    numeric = [any(isinstance(row[column], int | float) for row in table) for column in range(len(headings))]
    cells = [list(headings), *([_cell(value) for value in row] for row in table)]
    widths = [max(len(row[column]) for row in cells) for column in range(len(headings))]
    for row in cells:
        padded = (
            text.rjust(w) if right else text.ljust(w) for text, w, right in zip(row, widths, numeric, strict=True)
        )
        click.echo("  ".join(padded).rstrip())


def _cell(value: Any) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
    return "" if value is None else printable(str(value))


@contextmanager
def progress(doing: str, unit: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to count work with. Short work prints nothing; long work shows its count on standard error."""
    started = time.monotonic()
    done, next_at, live = 0, started + _QUIET_SECONDS, sys.stderr.isatty()

    def advance(amount: int) -> None:
        nonlocal done, next_at
        done += amount
        if (now := time.monotonic()) >= next_at:
            next_at = now + (0.2 if live else _LOG_SECONDS)
            line = f"{doing}: {done:,} {unit}, {done / (now - started):,.0f} a second"
            click.echo(f"\r\x1b[K{line}" if live else line, err=True, nl=not live)

    try:
        yield advance
    finally:
        if live and next_at > started + _QUIET_SECONDS:
            click.echo("\r\x1b[K", err=True, nl=False)
