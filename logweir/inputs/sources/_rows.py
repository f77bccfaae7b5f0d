"""Rows of a SQL result as JSON records."""

import json
from collections.abc import Sequence

from logweir.core.web import json_parts

WAIT_SECONDS = 1
"""Between looks at a statement that is still running."""
_encode = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def row_records(columns: Sequence[str], rows: bytes) -> list[bytes]:
    """A row's bytes do not depend on how its chunk was written, or on new columns that are null in it."""
    try:
        named = (zip(columns, row, strict=True) for row in json_parts.loads(rows))
        return [_encode({name: cell for name, cell in cells if cell is not None}).encode() for cells in named]
    except (TypeError, ValueError):
        raise json_parts.ShapeError(f"rows of {len(columns)} columns") from None
