"""What a check says."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "warn", "fail"]
    """`fail` means that logweir will not start, or can lose what it has acknowledged."""
    check: str
    message: str
    remedy: str | None = None
