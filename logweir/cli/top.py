"""The live screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from logweir.cli._group import cli, load_runtime


@cli.command()
@click.option(
    "--interval", type=click.FloatRange(0.1, 60), default=1, metavar="SECONDS", help="Between updates. By default 1."
)
@click.option("--once", is_flag=True, help="Print one screen and end, as it does when the output is not a terminal.")
def top(interval: float, once: bool) -> None:
    """Watch rates, backlogs and problems. Press q to leave."""
    import time

    from rich.console import Console
    from rich.live import Live

    from logweir.ops.monitoring.report import Reporter
    from logweir.ops.monitoring.screen import Screen

    runtime, console, reporter, screen = load_runtime(), Console(), Reporter(), Screen()

    def look() -> None:
        screen.add(time.monotonic(), reporter.report(runtime))

    look()
    if once or not console.is_terminal or console.is_dumb_terminal:
        time.sleep(interval)  # a rate takes two looks
        look()
        console.print(screen.draw(console.width, 1000))
        return
    with _keyboard() as wait_for_key, Live(console=console, screen=True, auto_refresh=False) as live:
        next_look = time.monotonic() + interval
        while True:
            live.update(screen.draw(*console.size), refresh=True)
            if wait_for_key(max(next_look - time.monotonic(), 0)) in (b"q", b"Q"):
                return
            if time.monotonic() >= next_look:
                next_look = time.monotonic() + interval
                look()


@contextmanager
def _keyboard() -> Iterator[Callable[[float], bytes]]:
    """Gives a function that waits up to so many seconds for a key. A terminal that has gone away presses q."""
    import os
    import select
    import signal
    import termios
    import tty

    keys = [0] if os.isatty(0) else []
    before = termios.tcgetattr(0) if keys else None
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the terminal is put back
    try:
        if before:
            tty.setcbreak(0)
        yield lambda seconds: (os.read(0, 1) or b"q") if select.select(keys, [], [], seconds)[0] else b""
    finally:
        if before:
            termios.tcsetattr(0, termios.TCSADRAIN, before)
