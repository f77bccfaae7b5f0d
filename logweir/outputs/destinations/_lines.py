"""Events as text."""

from logweir.outputs.contract import TEXT_FORMATS
from logweir.outputs.lines import Lines


def one_line_each(bodies: Lines, body_format: str) -> Lines:
    """A line break inside a raw frame is written as `\\n`, so that it cannot start a forged record."""
    if body_format != "raw":
        return bodies
    return Lines(body.replace(b"\n", b"\\n").replace(b"\r", b"\\r") for body in bodies)


def as_lines(bodies: Lines, body_format: str) -> bytes:
    return one_line_each(bodies, body_format).text()


def suffix(body_format: str) -> str:
    return "log" if body_format in TEXT_FORMATS else "ndjson"
