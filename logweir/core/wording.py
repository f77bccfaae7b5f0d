"""Values as people read them."""

_UNITS = (("d", 86_400), ("h", 3600), ("min", 60))


def printable(text: str) -> str:
    """Log text is hostile, so nothing in it may act on a terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def duration(seconds: float) -> str:
    unit, size = next(((unit, size) for unit, size in _UNITS if seconds >= size), ("s", 1))
    amount = seconds / size
    return f"{round(amount, 1):g} {unit}" if amount < 10 else f"{amount:,.0f} {unit}"


def ago(time: str | None) -> str:
    from logweir.core import clock

    return f"{duration(max(clock.now() - clock.from_iso(time), 0) // clock.SECOND)} ago" if time else "never"
